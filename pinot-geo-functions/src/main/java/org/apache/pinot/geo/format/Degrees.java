package org.apache.pinot.geo.format;

import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.geo.geometry.GeoException;
import org.jspecify.annotations.Nullable;

/** Latitudes and longitudes as sources send them: numbers or numeric text, possibly missing. */
public final class Degrees {
  private Degrees() {}

  /**
   * True for null, blank text, and the values that Pinot stores for a null dimension. A reload
   * hands those to a transform in place of null.
   */
  public static boolean isMissing(@Nullable Object value) {
    if (value instanceof Number number) {
      double degrees = number.doubleValue();
      return degrees <= Integer.MIN_VALUE
          && (degrees == Double.NEGATIVE_INFINITY
              || degrees == Integer.MIN_VALUE
              || degrees == (double) Long.MIN_VALUE);
    }
    if (value instanceof CharSequence text) {
      return StringUtils.isBlank(text) || text.toString().equalsIgnoreCase("null");
    }
    return value == null;
  }

  public static double latitude(Object value) {
    return latitude(number("latitude", value));
  }

  public static double latitude(double degrees) {
    if (Math.abs(degrees) <= 90) {
      return degrees;
    }
    throw outOfRange("latitude", degrees, "-90 to 90; latitude and longitude may be swapped");
  }

  /** From -180 to 180. Longitudes above 180 and up to 360 wrap. */
  public static double longitude(Object value) {
    return longitude(number("longitude", value));
  }

  public static double longitude(double degrees) {
    if (Math.abs(degrees) <= 180) {
      return degrees;
    }
    if (degrees > 180 && degrees <= 360) {
      return degrees - 360;
    }
    throw outOfRange("longitude", degrees, "-180 to 360; the coordinates may not be in degrees");
  }

  /** A finite number, of any size. {@code what} names it in errors. */
  public static double number(String what, @Nullable Object value) {
    double number = value instanceof Number given ? given.doubleValue() : parse(value);
    if (Double.isFinite(number)) {
      return number;
    }
    throw new GeoException(what + " " + Excerpt.of(value) + " is not a number");
  }

  private static double parse(@Nullable Object value) {
    String text = value instanceof CharSequence ? value.toString().strip() : "";
    return Decimals.parse(text, 0, text.length());
  }

  private static GeoException outOfRange(String what, double degrees, String range) {
    return new GeoException(
        what
            + " "
            + degrees
            + (Double.isNaN(degrees) ? " is not a number" : " is outside " + range));
  }
}
