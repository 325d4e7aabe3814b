package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2Point;
import org.apache.pinot.geo.geometry.GeoException;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Angle;
import org.locationtech.jts.geom.Coordinate;

/** Stock Pinot's Earth. Angles are degrees, longitude first. */
public final class Sphere {
  public static final double RADIUS_METERS = 6_371_010;

  /** What a distance needs of a place, which a constant keeps. */
  record Place(double radiansEast, double sinLatitude, double cosLatitude) {
    static Place of(double longitude, double latitude) {
      requireValid(longitude, latitude);
      double north = Math.toRadians(latitude);
      return new Place(Math.toRadians(longitude), Math.sin(north), Math.cos(north));
    }
  }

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
    return distance(Place.of(lonA, latA), Place.of(lonB, latB));
  }

  static double distance(Place a, Place b) {
    double sinA = a.sinLatitude;
    double cosA = a.cosLatitude;
    double sinB = b.sinLatitude;
    double cosB = b.cosLatitude;
    double apart = a.radiansEast - b.radiansEast;
    double cosApart = Math.cos(apart);
    double east = cosB * Math.sin(apart);
    double north = cosA * sinB - sinA * cosB * cosApart;
    double along = sinA * sinB + cosA * cosB * cosApart;
    return Math.atan2(Math.sqrt(east * east + north * north), along) * RADIUS_METERS;
  }

  /**
   * Radians clockwise from north at which the great circle leaves a; null if b is the same place.
   */
  public static @Nullable Double azimuth(double lonA, double latA, double lonB, double latB) {
    S2Point from = UnitVectors.of(lonA, latA);
    S2Point step = UnitVectors.of(lonB, latB).sub(from);
    if (step.norm2() == 0) {
      return null;
    }
    S2Point east = east(lonA);
    return Angle.normalizePositive(
        Math.atan2(step.dotProd(east) + 0.0, step.dotProd(from.crossProd(east))));
  }

  /** Where a great circle leads from a place, leaving at an azimuth in radians. */
  public static Coordinate travel(
      double longitude, double latitude, double meters, double azimuth) {
    S2Point from = UnitVectors.of(longitude, latitude);
    S2Point east = east(longitude);
    S2Point heading = east.mul(Math.sin(azimuth)).add(from.crossProd(east).mul(Math.cos(azimuth)));
    return meters == 0
        ? new Coordinate(longitude, latitude)
        : UnitVectors.place(Arcs.travel(from, heading, meters));
  }

  /** The place that is a share of the way along the great circle from a to b. */
  public static Coordinate along(Coordinate a, Coordinate b, double share) {
    S2Point from = UnitVectors.of(a);
    S2Point to = UnitVectors.of(b);
    if (Arcs.areOpposite(from, to)) {
      throw Outline.opposite(a.x, a.y, b.x, b.y);
    }
    return UnitVectors.place(Arcs.along(from, to, share));
  }

  /** At a pole, the stated longitude says which way is east. */
  static S2Point east(double longitude) {
    return new S2Point(-Trig.sin(longitude), Trig.cos(longitude), 0);
  }
}
