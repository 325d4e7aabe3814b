package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2Point;
import org.locationtech.jts.geom.Coordinate;

/** Places as unit vectors. Every spelling of a pole, or of the 180th meridian, gives the same. */
public final class UnitVectors {
  private UnitVectors() {}

  public static S2Point of(double longitude, double latitude) {
    Sphere.requireValid(longitude, latitude);
    double fromAxis = Trig.cos(latitude);
    return new S2Point(
        fromAxis * Trig.cos(longitude), fromAxis * Trig.sin(longitude), Trig.sin(latitude));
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
}
