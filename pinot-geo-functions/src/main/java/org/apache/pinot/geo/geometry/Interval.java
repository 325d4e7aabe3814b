package org.apache.pinot.geo.geometry;

/** How far the numbers from {@code low} to {@code high} are from zero. */
public final class Interval {
  private Interval() {}

  public static double nearest(double low, double high) {
    return Math.max(0, Math.max(low, -high));
  }

  public static double farthest(double low, double high) {
    return Math.max(-low, high);
  }
}
