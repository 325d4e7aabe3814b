package org.apache.pinot.geo.sphere;

import org.apache.pinot.geo.geometry.GeoException;

/** Stock Pinot's Earth. Angles are degrees, longitude first. */
public final class Sphere {
  public static final double RADIUS_METERS = 6_371_010;

  private Sphere() {}

  public static boolean isValid(double longitude, double latitude) {
    return Math.abs(longitude) <= 180 && Math.abs(latitude) <= 90;
  }

  public static void requireValid(double longitude, double latitude) {
    if (!isValid(longitude, latitude)) {
      throw new GeoException(
          "the geography point (%s %s) is not within longitude -180 to 180 and latitude -90 to 90"
              .formatted(longitude, latitude));
    }
  }

  /**
   * Great-circle metres, by Vincenty's formula for the sphere. The order of operations is fixed:
   * the broker still calls stock's function, and the two must agree to the last bit.
   */
  public static double distance(double lonA, double latA, double lonB, double latB) {
    requireValid(lonA, latA);
    requireValid(lonB, latB);
    double sinA = Math.sin(Math.toRadians(latA));
    double cosA = Math.cos(Math.toRadians(latA));
    double sinB = Math.sin(Math.toRadians(latB));
    double cosB = Math.cos(Math.toRadians(latB));
    double apart = Math.toRadians(lonA) - Math.toRadians(lonB);
    double cosApart = Math.cos(apart);
    double east = cosB * Math.sin(apart);
    double north = cosA * sinB - sinA * cosB * cosApart;
    double along = sinA * sinB + cosA * cosB * cosApart;
    return Math.atan2(Math.sqrt(east * east + north * north), along) * RADIUS_METERS;
  }
}
