package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.SPHERICAL;

import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sphere.Sphere;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Angle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;

/** Directions between points, in radians clockwise from north. */
public final class Bearings {
  private Bearings() {}

  @GeoFunction(
      names = "ST_Azimuth",
      summary = "Radians clockwise from north, from one point to another; null if they are equal.",
      geography = SPHERICAL,
      example = "degrees(ST_Azimuth(ST_Point(0, 0), ST_Point(1, 0)))",
      result = "90.0")
  public static @Nullable Double azimuth(Shape from, Shape to) {
    if (isEmptyPoint(from) || isEmptyPoint(to)) {
      return null;
    }
    if (from.isGeography()) {
      return Sphere.azimuth(from.x(), from.y(), to.x(), to.y());
    }
    double east = to.x() - from.x() + 0.0;
    double north = to.y() - from.y();
    return east == 0 && north == 0 ? null : Angle.normalizePositive(Math.atan2(east, north));
  }

  @GeoFunction(
      names = "ST_Project",
      summary = "The point at a distance and an azimuth from another; null if that is empty.",
      geography = SPHERICAL,
      example = "ST_Project(ST_Point(1, 1), 2, 0)",
      result = "POINT(1 3)")
  public static @Nullable Geometry project(Shape from, double distance, double azimuth) {
    if (!Double.isFinite(distance) || !Double.isFinite(azimuth)) {
      throw new GeoException(
          "the distance " + distance + " and the azimuth " + azimuth + " must both be finite");
    }
    if (isEmptyPoint(from)) {
      return null;
    }
    return GeometryBytes.FACTORY.createPoint(
        from.isGeography()
            ? Sphere.travel(from.x(), from.y(), distance, azimuth)
            : new Coordinate(
                from.x() + distance * Math.sin(azimuth), from.y() + distance * Math.cos(azimuth)));
  }

  private static boolean isEmptyPoint(Shape point) {
    return !point.isPoint() && Require.type(point.geometry(), Point.class).isEmpty();
  }
}
