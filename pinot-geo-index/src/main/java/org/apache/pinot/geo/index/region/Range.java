package org.apache.pinot.geo.index.region;

/** The numbers that a comparison accepts. */
public record Range(double min, boolean includesMin, double max, boolean includesMax) {
  public static Range atMost(double max) {
    return new Range(Double.NEGATIVE_INFINITY, true, max, true);
  }

  public boolean contains(double value) {
    return !isAbove(value) && !isBelow(value);
  }

  /** Whether the whole range lies above the value. Also true if either is NaN. */
  boolean isAbove(double value) {
    return !(value > min || (includesMin && value == min));
  }

  /** Whether the whole range lies below the value. Also true if either is NaN. */
  boolean isBelow(double value) {
    return !(value < max || (includesMax && value == max));
  }
}
