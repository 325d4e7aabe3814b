package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.SPHERICAL;

import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.plane.Plane;
import org.apache.pinot.geo.sphere.Sphere;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;

/** How far apart two shapes are. */
public final class Distances {
  private Distances() {}

  @GeoFunction(
      names = "ST_Distance",
      summary = "The least distance between two shapes, or null if either is empty.",
      geography = SPHERICAL,
      replacesStock = true,
      example = "ST_Distance(ST_Point(0, 0), ST_Point(3, 4))",
      result = "5.0")
  public static @Nullable Double distance(Shape a, Shape b) {
    if (a.isEmpty() || b.isEmpty()) {
      return null;
    }
    if (!a.isGeography()) {
      return Plane.distance(a, b);
    }
    if (!a.isPoint() || !b.isPoint()) {
      throw new GeoException("needs points for geography");
    }
    return Sphere.distance(a.x(), a.y(), b.x(), b.y());
  }

  @GeoFunction(
      names = "ST_DWithin",
      summary = "Whether two shapes are at most a distance apart; false if either is empty.",
      geography = SPHERICAL,
      example = "ST_DWithin(ST_Point(13.4, 52.5, 1), ST_Point(13.41, 52.5, 1), 700)",
      result = "true")
  public static boolean within(Shape a, Shape b, double distance) {
    Double apart = distance(a, b);
    return apart != null && apart <= distance;
  }
}
