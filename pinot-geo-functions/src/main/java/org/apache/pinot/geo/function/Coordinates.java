package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Point;

/** The coordinates of a point, and the extremes of any shape's vertices. */
public final class Coordinates {
  private Coordinates() {}

  @GeoFunction(
      names = "ST_X",
      summary = "The x (longitude) of a point, or null if it is empty.",
      geography = AS_STORED,
      example = "ST_X(ST_Point(13.4, 52.5))",
      result = "13.4")
  public static @Nullable Double x(Shape point) {
    return hasCoordinates(point) ? point.x() : null;
  }

  @GeoFunction(
      names = "ST_Y",
      summary = "The y (latitude) of a point, or null if it is empty.",
      geography = AS_STORED,
      example = "ST_Y(ST_Point(13.4, 52.5))",
      result = "52.5")
  public static @Nullable Double y(Shape point) {
    return hasCoordinates(point) ? point.y() : null;
  }

  private static boolean hasCoordinates(Shape point) {
    return point.isPoint() || !Require.type(point.geometry(), Point.class).isEmpty();
  }

  @GeoFunction(
      names = "ST_XMin",
      summary = "The least x of the vertices, or null if the shape is empty.",
      geography = AS_STORED,
      example = "ST_XMin(ST_GeomFromText('LINESTRING(1 2, 3 4)'))",
      result = "1.0")
  public static @Nullable Double minX(Shape shape) {
    Envelope box = shape.envelope();
    return box.isNull() ? null : box.getMinX();
  }

  @GeoFunction(
      names = "ST_XMax",
      summary = "The greatest x of the vertices, or null if the shape is empty.",
      geography = AS_STORED,
      example = "ST_XMax(ST_GeomFromText('LINESTRING(1 2, 3 4)'))",
      result = "3.0")
  public static @Nullable Double maxX(Shape shape) {
    Envelope box = shape.envelope();
    return box.isNull() ? null : box.getMaxX();
  }

  @GeoFunction(
      names = "ST_YMin",
      summary = "The least y of the vertices, or null if the shape is empty.",
      geography = AS_STORED,
      example = "ST_YMin(ST_GeomFromText('LINESTRING(1 2, 3 4)'))",
      result = "2.0")
  public static @Nullable Double minY(Shape shape) {
    Envelope box = shape.envelope();
    return box.isNull() ? null : box.getMinY();
  }

  @GeoFunction(
      names = "ST_YMax",
      summary = "The greatest y of the vertices, or null if the shape is empty.",
      geography = AS_STORED,
      example = "ST_YMax(ST_GeomFromText('LINESTRING(1 2, 3 4)'))",
      result = "4.0")
  public static @Nullable Double maxY(Shape shape) {
    Envelope box = shape.envelope();
    return box.isNull() ? null : box.getMaxY();
  }
}
