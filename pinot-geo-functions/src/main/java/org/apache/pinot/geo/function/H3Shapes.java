package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.h3.Cells.isCell;
import static org.apache.pinot.geo.sql.GeoFunction.Geography.SPHERICAL;
import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.h3.Cells;
import org.apache.pinot.geo.h3.Cover;
import org.apache.pinot.geo.h3.Outlines;
import org.apache.pinot.geo.h3.Tessellation;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** From cells to shapes, and from shapes to cells. */
public final class H3Shapes {
  private H3Shapes() {}

  @GeoFunction(
      names = {"h3_cell_to_latlng", "h3_cell_to_geography"},
      summary = "A cell's centre, as a geography point.",
      example = "roundDecimal(ST_X(h3_cell_to_latlng(613036919474880511)), 4)",
      result = "13.3958")
  public static @Nullable Shape center(long cell) {
    return isCell(cell) ? Outlines.point(H3_CORE.cellToLatLng(cell), true) : null;
  }

  @GeoFunction(
      names = "h3_cell_to_geometry",
      summary = "A cell's centre, as a planar point.",
      example = "roundDecimal(ST_Y(h3_cell_to_geometry(613036919474880511)), 4)",
      result = "52.5003")
  public static @Nullable Shape planarCenter(long cell) {
    return isCell(cell) ? Outlines.point(H3_CORE.cellToLatLng(cell), false) : null;
  }

  @GeoFunction(
      names = {"h3_cell_to_boundary", "h3_cell_to_boundary_geography"},
      summary = "A cell, as a geography polygon.",
      example = "ST_GeometryType(h3_cell_to_boundary(613036919474880511))",
      result = "Polygon")
  public static @Nullable Shape boundary(long cell) {
    return isCell(cell) ? Outlines.geography(cell) : null;
  }

  @GeoFunction(
      names = "h3_cell_to_boundary_geometry",
      summary = "A cell as planar geometry, cut at the 180th meridian and closed at a pole.",
      example = "ST_GeometryType(h3_cell_to_boundary_geometry(geoToH3(180, 0, 2)))",
      result = "MultiPolygon")
  public static @Nullable Geometry planarBoundary(long cell) {
    return isCell(cell) ? Outlines.planar(cell) : null;
  }

  @GeoFunction(
      names = {"h3_cells_to_multi_polygon", "h3_cells_to_multi_polygon_geography"},
      summary = "The outline of cells of one resolution, as geography.",
      example = "ST_GeometryType(h3_cells_to_multi_polygon(h3_grid_disk(613036919474880511, 1)))",
      result = "MultiPolygon")
  public static Shape outline(long[] cells) {
    return Outlines.geography(Cells.ofOneResolution(cells));
  }

  @GeoFunction(
      names = "h3_cells_to_multi_polygon_geometry",
      summary = "The outline of cells of one resolution, as planar geometry.",
      example =
          "ST_GeometryType(h3_cells_to_multi_polygon_geometry(h3_grid_ring(613036919474880511, 1)))",
      result = "MultiPolygon")
  public static Geometry planarOutline(long[] cells) {
    return Outlines.planar(Cells.ofOneResolution(cells));
  }

  @GeoFunction(
      names = "h3_coverage",
      summary = "Every cell that a point, line or polygon touches. It misses nothing.",
      geography = SPHERICAL,
      example =
          "arrayLength(h3_coverage(ST_GeomFromText('POLYGON((10 50, 11 50, 11 50.0001, 10 50))'), 6))",
      result = "15")
  public static long[] coverage(Shape shape, int resolution) {
    return Cover.cells(shape, resolution, Cover.Mode.OVERLAPPING);
  }

  @GeoFunction(
      names = "h3_polygon_to_cells",
      summary = "The cells whose centres lie in a polygon; there may be none.",
      geography = SPHERICAL,
      example =
          "arrayLength(h3_polygon_to_cells(ST_GeomFromText('POLYGON((10 50, 11 50, 11 50.0001, 10 50))'), 6))",
      result = "0")
  public static long[] polygonToCells(Shape polygon, int resolution) {
    return Cover.cells(polygon, resolution, Cover.Mode.CENTER);
  }

  @GeoFunction(
      names = "h3_polygon_to_cells_experimental",
      summary = "A shape's cells by 'center', 'full', 'overlapping' or 'overlapping_bbox'.",
      geography = SPHERICAL,
      example =
          "arrayLength(h3_polygon_to_cells_experimental(ST_GeomFromText('POLYGON((13.3 52.5, 13.4 52.5, 13.4 52.6, 13.3 52.5))'), 8, 'full'))",
      result = "36")
  public static long[] polygonToCells(Shape shape, int resolution, String mode) {
    return Cover.cells(shape, resolution, Cover.Mode.named(mode));
  }

  @GeoFunction(
      names = "h3_tessellate",
      summary = "A shape cut up by cells: for each, JSON of its cellid, core flag and chip in WKT.",
      example =
          "arrayLength(h3_tessellate(ST_GeomFromText('POLYGON((10 50, 11 50, 11 50.0001, 10 50))'), 6))",
      result = "15")
  public static String[] tessellate(Shape shape, int resolution) {
    return Tessellation.chips(shape, resolution);
  }
}
