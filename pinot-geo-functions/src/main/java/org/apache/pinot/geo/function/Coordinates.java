package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Point;

/** The coordinates of a point. */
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
    if (!point.isPoint() && !(point.geometry() instanceof Point)) {
      throw new GeoException("needs a point, not a " + point.geometry().getGeometryType());
    }
    return point.isPoint();
  }
}
