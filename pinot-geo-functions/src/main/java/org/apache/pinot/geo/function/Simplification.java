package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;
import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.plane.Thinning;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.MultiPoint;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.operation.overlay.snap.GeometrySnapper;
import org.locationtech.jts.precision.GeometryPrecisionReducer;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/** Fewer or rounder vertices. */
public final class Simplification {
  private static final String LINE = "ST_GeomFromText('LINESTRING(0 0, 2 0.1, 4 0, 4 4)')";

  private Simplification() {}

  @GeoFunction(
      names = "ST_Simplify",
      summary =
          "Drops vertices within a distance of the result (Douglas-Peucker). Polygons may"
              + " become invalid; null if nothing is left.",
      example = "ST_Simplify(" + LINE + ", 0.5)",
      result = "LINESTRING(0 0,4 0,4 4)")
  public static @Nullable Geometry simplify(Geometry shape, double tolerance) {
    Require.nonNegative(tolerance, "tolerance");
    Geometry simple =
        Members.editPaths(
            shape,
            (path, ring) -> {
              Coordinate[] kept = Thinning.byDistance(path, tolerance);
              return (kept.length == 2 && kept[0].equals2D(kept[1])) ? new Coordinate[0] : kept;
            });
    return (simple.isEmpty() && !shape.isEmpty()) ? null : simple;
  }

  @GeoFunction(
      names = {"ST_SimplifyPreserveTopology", "simplify_geometry"},
      summary =
          "Drops vertices within a distance of the result, but no ring, and lets no edges"
              + " cross.",
      example = "ST_SimplifyPreserveTopology(" + LINE + ", 0.5)",
      result = "LINESTRING(0 0,4 0,4 4)")
  public static Geometry preservingTopology(Geometry shape, double tolerance) {
    return TopologyPreservingSimplifier.simplify(
        shape, Require.nonNegative(tolerance, "tolerance"));
  }

  @GeoFunction(
      names = "ST_SimplifyVW",
      summary =
          "Drops vertices whose triangle with their neighbours is below an area"
              + " (Visvalingam-Whyatt).",
      example = "ST_SimplifyVW(" + LINE + ", 0.5)",
      result = "LINESTRING(0 0,4 0,4 4)")
  public static Geometry byArea(Geometry shape, double area) {
    Require.nonNegative(area, "area");
    return Members.editPaths(
        shape, (path, ring) -> Thinning.byArea(path, area, Thinning.fewestVertices(ring)));
  }

  @GeoFunction(
      names = "ST_RemoveRepeatedPoints",
      summary = "Drops each vertex that repeats the one before it, and a multipoint's repeats.",
      geography = AS_STORED,
      example = "ST_RemoveRepeatedPoints(ST_GeomFromText('LINESTRING(0 0, 0 0, 1 1)'))",
      result = "LINESTRING(0 0,1 1)")
  public static Geometry withoutRepeats(Geometry shape) {
    return withoutRepeats(shape, 0);
  }

  @GeoFunction(
      names = "ST_RemoveRepeatedPoints",
      summary = "The same, taking vertices within a distance as repeats.",
      example = "ST_RemoveRepeatedPoints(ST_GeomFromText('LINESTRING(0 0, 0.1 0, 1 1)'), 0.5)",
      result = "LINESTRING(0 0,1 1)")
  public static Geometry withoutRepeats(Geometry shape, double tolerance) {
    Require.nonNegative(tolerance, "tolerance");
    if (Members.isMixed(shape)) {
      return Members.collection(
          Members.direct(shape).stream().map(each -> withoutRepeats(each, tolerance)).toList());
    }
    return shape instanceof MultiPoint
        ? FACTORY.createMultiPointFromCoords(Thinning.distinct(shape.getCoordinates(), tolerance))
        : Members.editPaths(
            shape,
            (path, ring) ->
                Thinning.withoutRepeats(path, tolerance, Thinning.fewestVertices(ring)));
  }

  @GeoFunction(
      names = "ST_SnapToGrid",
      summary =
          "Rounds each vertex to a grid, and drops repeats and what collapses. Polygons may"
              + " become invalid.",
      example = "ST_SnapToGrid(ST_Point(1.26, 3.9), 0.5)",
      result = "POINT(1.5 4)")
  public static Geometry snapToGrid(Shape shape, double size) {
    return snapToGrid(shape, size, size);
  }

  @GeoFunction(
      names = "ST_SnapToGrid",
      summary =
          "The same, with one size in x and another in y. A size of 0 leaves that axis alone.",
      example = "ST_SnapToGrid(ST_Point(1.26, 3.9), 0, 1)",
      result = "POINT(1.26 4)")
  public static Geometry snapToGrid(Shape shape, double xSize, double ySize) {
    Require.nonNegative(xSize, "size");
    Require.nonNegative(ySize, "size");
    Geometry rounded =
        Members.moved(
            shape,
            vertex -> {
              vertex.x = rounded(vertex.x, xSize);
              vertex.y = rounded(vertex.y, ySize);
            });
    return Members.editPaths(rounded, (path, ring) -> CoordinateArrays.removeRepeatedPoints(path));
  }

  /** Adding zero clears a negative zero, which would make a group of its own. */
  private static double rounded(double value, double size) {
    return size == 0 ? value : Math.rint(value / size) * size + 0.0;
  }

  @GeoFunction(
      names = "ST_ReducePrecision",
      summary = "Rounds each vertex to a grid of the given size, and keeps the shape valid.",
      example = "ST_ReducePrecision(ST_Point(1.26, 3.9), 0.5)",
      result = "POINT(1.5 4)")
  public static Geometry reducePrecision(Geometry shape, double gridSize) {
    return Require.nonNegative(gridSize, "grid size") == 0
        ? shape
        : GeometryPrecisionReducer.reduce(shape, new PrecisionModel(1 / gridSize));
  }

  @GeoFunction(
      names = "ST_Snap",
      summary =
          "Moves a shape's vertices and edges to those vertices of another that are within a"
              + " distance.",
      example = "ST_Snap(ST_GeomFromText('LINESTRING(0 0, 3.9 0)'), ST_Point(4, 0), 0.5)",
      result = "LINESTRING(0 0,4 0)")
  public static Geometry snap(Geometry shape, Geometry target, double tolerance) {
    Require.fewPairs(shape, target);
    return shape.isEmpty()
        ? shape
        : new GeometrySnapper(shape).snapTo(target, Require.nonNegative(tolerance, "tolerance"));
  }
}
