package org.apache.pinot.geo.sphere;

/**
 * Sine and cosine of -180 to 180 degrees, from a table of whole degrees and a short series. That is
 * several times faster than {@link Math}'s, and exact at right angles. The table holds each zero,
 * and elsewhere the series takes off at most half of an entry, so a result is within 1e-14 of
 * itself.
 */
public final class Trig {
  /** From -180 to 270 degrees, so that a cosine is the sine 90 entries on. */
  private static final double[] SINES = new double[451];

  static {
    for (int degrees = -180; degrees <= 270; degrees++) {
      int fromZeroCrossing = Math.min(Math.floorMod(degrees, 180), Math.floorMod(-degrees, 180));
      double size = StrictMath.sin(Math.toRadians(fromZeroCrossing));
      SINES[degrees + 180] = degrees < 0 || degrees > 180 ? -size : size;
    }
  }

  private Trig() {}

  public static double sin(double degrees) {
    double whole = Math.rint(degrees);
    int at = (int) whole + 180;
    return turned(SINES[at], SINES[at + 90], degrees - whole);
  }

  public static double cos(double degrees) {
    double whole = Math.rint(degrees);
    int at = (int) whole + 180;
    return turned(SINES[at + 90], -SINES[at], degrees - whole);
  }

  /** The rest is at most 0.0088 radians, so the terms left out are below 1e-18. */
  private static double turned(double value, double slope, double degrees) {
    double rest = Math.toRadians(degrees);
    double square = rest * rest;
    double sinRest = rest - rest * square * (1.0 / 6 - square * (1.0 / 120));
    double versine = square * (0.5 - square * (1.0 / 24 - square * (1.0 / 720)));
    return value + (slope * sinRest - value * versine);
  }
}
