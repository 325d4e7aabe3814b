package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2Point;
import org.locationtech.jts.geom.Coordinate;

/**
 * Places as unit vectors. Sines come from a table of whole degrees and a short series, which is
 * several times faster than {@link Math#sin} and exact at right angles: every spelling of a pole,
 * or of the 180th meridian, gives the same vector.
 */
public final class UnitVectors {
  /** From -180 to 270 degrees, so that a cosine is the sine 90 entries on. */
  private static final double[] SINES = new double[451];

  static {
    for (int degrees = -180; degrees <= 270; degrees++) {
      int fromZeroCrossing = Math.min(Math.floorMod(degrees, 180), Math.floorMod(-degrees, 180));
      double size = StrictMath.sin(Math.toRadians(fromZeroCrossing));
      SINES[degrees + 180] = degrees < 0 || degrees > 180 ? -size : size;
    }
  }

  private UnitVectors() {}

  public static S2Point of(double longitude, double latitude) {
    Sphere.requireValid(longitude, latitude);
    double fromAxis = sine(latitude, 90);
    return new S2Point(
        fromAxis * sine(longitude, 90), fromAxis * sine(longitude, 0), sine(latitude, 0));
  }

  public static S2Point of(Coordinate place) {
    return of(place.x, place.y);
  }

  /** The vector need not be of unit length. */
  public static Coordinate place(S2Point vector) {
    double fromAxis = Math.sqrt(vector.getX() * vector.getX() + vector.getY() * vector.getY());
    return new Coordinate(
        Math.toDegrees(Math.atan2(vector.getY() + 0.0, vector.getX() + 0.0)),
        Math.toDegrees(Math.atan2(vector.getZ() + 0.0, fromAxis)));
  }

  /** The sine of an angle from -180 to 180, plus a shift of 0 or 90. */
  static double sine(double degrees, int shift) {
    double whole = Math.rint(degrees);
    int at = (int) whole + 180;
    double sin = SINES[at + shift];
    double cos = shift == 0 ? SINES[at + 90] : -SINES[at];
    // The rest is at most 0.0088 radians, so the terms left out are below 1e-18.
    double rest = Math.toRadians(degrees - whole);
    double square = rest * rest;
    double sinRest = rest - rest * square * (1.0 / 6 - square * (1.0 / 120));
    double versine = square * (0.5 - square * (1.0 / 24 - square * (1.0 / 720)));
    return sin + (cos * sinRest - sin * versine);
  }
}
