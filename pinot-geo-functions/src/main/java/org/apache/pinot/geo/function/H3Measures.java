package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.h3.Cells.isCell;
import static org.apache.pinot.geo.h3.Cells.isEdge;
import static org.apache.pinot.geo.sql.GeoFunction.Geography.SPHERICAL;
import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import com.uber.h3core.AreaUnit;
import com.uber.h3core.LengthUnit;
import com.uber.h3core.util.LatLng;
import java.util.Locale;
import org.apache.pinot.geo.format.Degrees;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.h3.Cells;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;

/** Sizes on H3's own sphere, whose radius is 6,371,007.18 m. */
public final class H3Measures {
  private H3Measures() {}

  @GeoFunction(
      names = "h3_cell_area",
      summary = "The area of this very cell, in 'km^2', 'm^2' or 'rads^2'.",
      example = "roundDecimal(h3_cell_area(613036919474880511, 'm^2'))",
      result = "656438.0")
  public static @Nullable Double cellArea(long cell, String unit) {
    return isCell(cell) ? H3_CORE.cellArea(cell, areaUnit(unit)) : null;
  }

  @GeoFunction(
      names = "h3_cell_area",
      summary = "The same in square kilometres.",
      example = "roundDecimal(h3_cell_area(613036919474880511), 3)",
      result = "0.656")
  public static @Nullable Double cellArea(long cell) {
    return cellArea(cell, "km2");
  }

  @GeoFunction(
      names = "h3_edge_length",
      summary = "The length of a directed edge, in 'km', 'm' or 'rads'.",
      example =
          "roundDecimal(h3_edge_length(h3_cells_to_directed_edge(613036919474880511, h3_string_to_h3('881f1d48b5fffff')), 'm'))",
      result = "495.0")
  public static @Nullable Double edgeLength(long edge, String unit) {
    return isEdge(edge) ? H3_CORE.edgeLength(edge, lengthUnit(unit)) : null;
  }

  @GeoFunction(
      names = "h3_edge_length",
      summary = "The same in kilometres.",
      example =
          "roundDecimal(h3_edge_length(h3_cells_to_directed_edge(613036919474880511, h3_string_to_h3('881f1d48b5fffff'))), 3)",
      result = "0.495")
  public static @Nullable Double edgeLength(long edge) {
    return edgeLength(edge, "km");
  }

  @GeoFunction(
      names = "h3_get_hexagon_area_avg",
      summary = "The mean area of a resolution's hexagons, in 'km^2' or 'm^2'.",
      example = "roundDecimal(h3_get_hexagon_area_avg(8, 'm^2'))",
      result = "737328.0")
  public static double meanArea(int resolution, String unit) {
    return H3_CORE.getHexagonAreaAvg(Cells.resolution(resolution), areaUnit(unit));
  }

  @GeoFunction(
      names = "h3_get_hexagon_area_avg",
      summary = "The same in square kilometres.",
      example = "roundDecimal(h3_get_hexagon_area_avg(8), 3)",
      result = "0.737")
  public static double meanArea(int resolution) {
    return meanArea(resolution, "km2");
  }

  @GeoFunction(
      names = "h3_get_hexagon_edge_length_avg",
      summary = "The mean edge of a resolution's hexagons, in 'km' or 'm'. It is not a bound.",
      example = "roundDecimal(h3_get_hexagon_edge_length_avg(8, 'm'))",
      result = "531.0")
  public static double meanEdge(int resolution, String unit) {
    return H3_CORE.getHexagonEdgeLengthAvg(Cells.resolution(resolution), lengthUnit(unit));
  }

  @GeoFunction(
      names = "h3_get_hexagon_edge_length_avg",
      summary = "The same in kilometres.",
      example = "roundDecimal(h3_get_hexagon_edge_length_avg(8), 3)",
      result = "0.531")
  public static double meanEdge(int resolution) {
    return meanEdge(resolution, "km");
  }

  @GeoFunction(
      names = "h3_great_circle_distance",
      summary = "The distance between two points, in 'km', 'm' or 'rads'; null if either is empty.",
      geography = SPHERICAL,
      allowsMixedKinds = true,
      example = "roundDecimal(h3_great_circle_distance(ST_Point(0, 0), ST_Point(1, 0), 'm'))",
      result = "111195.0")
  public static @Nullable Double distance(Shape a, Shape b, String unit) {
    LatLng from = place(a);
    LatLng to = place(b);
    return from == null || to == null
        ? null
        : H3_CORE.greatCircleDistance(from, to, lengthUnit(unit));
  }

  @GeoFunction(
      names = "h3_great_circle_distance",
      summary = "The same in kilometres.",
      geography = SPHERICAL,
      allowsMixedKinds = true,
      example = "roundDecimal(h3_great_circle_distance(ST_Point(0, 0), ST_Point(1, 0)), 1)",
      result = "111.2")
  public static @Nullable Double distance(Shape a, Shape b) {
    return distance(a, b, "km");
  }

  @GeoFunction(
      names = "h3_degs_to_rads",
      summary = "Degrees as radians.",
      example = "h3_degs_to_rads(180)",
      result = "3.141592653589793")
  public static double toRadians(double degrees) {
    return Math.toRadians(degrees);
  }

  @GeoFunction(
      names = "h3_rads_to_degs",
      summary = "Radians as degrees.",
      example = "h3_rads_to_degs(3.141592653589793)",
      result = "180.0")
  public static double toDegrees(double radians) {
    return Math.toDegrees(radians);
  }

  private static @Nullable LatLng place(Shape point) {
    Double x = Coordinates.x(point);
    return x == null ? null : new LatLng(Degrees.latitude(point.y()), Degrees.longitude(point.x()));
  }

  private static LengthUnit lengthUnit(String unit) {
    return switch (unit.toLowerCase(Locale.ROOT)) {
      case "km" -> LengthUnit.km;
      case "m" -> LengthUnit.m;
      case "rads" -> LengthUnit.rads;
      default -> throw new GeoException("the unit " + Excerpt.of(unit) + " is not km, m or rads");
    };
  }

  private static AreaUnit areaUnit(String unit) {
    return switch (unit.toLowerCase(Locale.ROOT)) {
      case "km^2", "km2" -> AreaUnit.km2;
      case "m^2", "m2" -> AreaUnit.m2;
      case "rads^2", "rads2" -> AreaUnit.rads2;
      default ->
          throw new GeoException("the unit " + Excerpt.of(unit) + " is not km^2, m^2 or rads^2");
    };
  }
}
