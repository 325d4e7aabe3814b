package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;
import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import org.apache.pinot.geo.format.Degrees;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.h3.Cells;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** From a place to its H3 cell. */
public final class H3Indexing {
  private H3Indexing() {}

  @GeoFunction(
      names = "geoToH3",
      summary = "The cell of a point, or of another shape's first vertex; null if it is empty.",
      geography = AS_STORED,
      replacesStock = true,
      example = "geoToH3(ST_Point(13.4, 52.5), 8)",
      result = "613036919474880511")
  public static @Nullable Long geoToH3(Shape point, int resolution) {
    if (point.isPoint()) {
      return geoToH3(point.x(), point.y(), resolution);
    }
    Coordinate first = point.geometry().getCoordinate();
    return first == null ? null : geoToH3(first.x, first.y, resolution);
  }

  @GeoFunction(
      names = "geoToH3",
      summary = "The cell of a longitude and a latitude, or null if either is missing.",
      replacesStock = true,
      example = "geoToH3(13.4, 52.5, 8)",
      result = "613036919474880511")
  public static @Nullable Long geoToH3(double longitude, double latitude, int resolution) {
    Cells.resolution(resolution);
    return isMissing(longitude) || isMissing(latitude)
        ? null
        : H3_CORE.latLngToCell(latitude, longitude, resolution);
  }

  @GeoFunction(
      names = "h3_latlng_to_cell",
      summary = "The cell of a latitude and a longitude, in that order; null if either is missing.",
      example = "h3_latlng_to_cell(52.5, 13.4, 8)",
      result = "613036919474880511")
  public static @Nullable Long latLngToCell(Object latitude, Object longitude, int resolution) {
    return isMissing(latitude) || isMissing(longitude)
        ? null
        : Cells.at(Degrees.longitude(longitude), Degrees.latitude(latitude), resolution);
  }

  @GeoFunction(
      names = "h3_point_to_cell",
      summary = "The cell of a point, or null if it is empty.",
      geography = AS_STORED,
      example = "h3_point_to_cell(ST_Point(13.4, 52.5), 8)",
      result = "613036919474880511")
  public static @Nullable Long pointToCell(Shape point, int resolution) {
    if (point.isPoint()) {
      return Cells.at(point.x(), point.y(), resolution);
    }
    if (point.isEmpty()) {
      return null;
    }
    throw new GeoException(
        "needs a point, not a " + point.geometry().getGeometryType() + "; use h3_coverage");
  }

  private static boolean isMissing(double degrees) {
    // Boxed only where it could be Pinot's stand-in for null.
    return !(Math.abs(degrees) <= 360) && isMissing((Object) degrees);
  }

  /** With null handling off, a function's null DOUBLE is NaN. */
  private static boolean isMissing(Object degrees) {
    return Degrees.isMissing(degrees) || (degrees instanceof Double number && number.isNaN());
  }
}
