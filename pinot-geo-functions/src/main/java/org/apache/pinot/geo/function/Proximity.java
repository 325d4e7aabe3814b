package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.plane.VertexDistances;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** Where two shapes are nearest or farthest, and how alike they are. Null if either is empty. */
public final class Proximity {
  private static final String PAIR = "ST_GeomFromText('LINESTRING(0 0, 4 0)'), ST_Point(0, 3)";
  private static final String LINES =
      "ST_GeomFromText('LINESTRING(0 0, 4 0)'), ST_GeomFromText('LINESTRING(4 3, 0 3)')";

  private Proximity() {}

  @GeoFunction(
      names = "ST_ClosestPoint",
      summary = "The point of a that is nearest to b.",
      example = "ST_ClosestPoint(" + PAIR + ")",
      result = "POINT(0 0)")
  public static @Nullable Geometry closestPoint(Shape a, Shape b) {
    return eitherIsEmpty(a, b) ? null : FACTORY.createPoint(VertexDistances.nearest(a, b)[0]);
  }

  @GeoFunction(
      names = "ST_ShortestLine",
      summary = "The shortest line from a to b.",
      example = "ST_ShortestLine(" + PAIR + ")",
      result = "LINESTRING(0 0,0 3)")
  public static @Nullable Geometry shortestLine(Shape a, Shape b) {
    return eitherIsEmpty(a, b) ? null : FACTORY.createLineString(VertexDistances.nearest(a, b));
  }

  @GeoFunction(
      names = "geometry_nearest_points",
      summary = "The ends of the shortest line from a to b, as an array of shapes.",
      example = "geometry_nearest_points(" + PAIR + ")",
      result = "[POINT(0 0), POINT(0 3)]")
  public static String @Nullable [] nearestPoints(Shape a, Shape b) {
    Geometry line = shortestLine(a, b);
    return line == null ? null : ShapeArrays.write(Members.direct(Parts.points(line)), false);
  }

  @GeoFunction(
      names = "ST_LongestLine",
      summary = "The longest line from a to b.",
      example = "ST_LongestLine(" + PAIR + ")",
      result = "LINESTRING(4 0,0 3)")
  public static @Nullable Geometry longestLine(Shape a, Shape b) {
    return eitherIsEmpty(a, b) ? null : FACTORY.createLineString(VertexDistances.farthest(a, b));
  }

  @GeoFunction(
      names = "ST_MaxDistance",
      summary = "The greatest distance between two shapes.",
      example = "ST_MaxDistance(" + PAIR + ")",
      result = "5.0")
  public static @Nullable Double maxDistance(Shape a, Shape b) {
    Geometry line = longestLine(a, b);
    return line == null ? null : line.getLength();
  }

  @GeoFunction(
      names = "ST_HausdorffDistance",
      summary = "The greatest distance from a vertex of either shape to the edges of the other.",
      example = "ST_HausdorffDistance(" + LINES + ")",
      result = "3.0")
  public static @Nullable Double hausdorff(Shape a, Shape b) {
    return eitherIsEmpty(a, b) ? null : VertexDistances.hausdorff(a, b, 1);
  }

  @GeoFunction(
      names = "ST_HausdorffDistance",
      summary = "The same, also from points at every multiple of a fraction along each edge.",
      example = "ST_HausdorffDistance(" + LINES + ", 0.5)",
      result = "3.0")
  public static @Nullable Double hausdorff(Shape a, Shape b, double fraction) {
    double steps = Math.rint(1 / Require.fraction(fraction));
    Require.withinLimit((steps - 1) * (Properties.vertices(a) + Properties.vertices(b)), "points");
    return eitherIsEmpty(a, b) ? null : VertexDistances.hausdorff(a, b, (int) steps);
  }

  @GeoFunction(
      names = "ST_FrechetDistance",
      summary =
          "The shortest leash with which two walkers can step through the vertices of two"
              + " shapes in order.",
      example = "ST_FrechetDistance(" + LINES + ")",
      result = "5.0")
  public static @Nullable Double frechet(Geometry a, Geometry b) {
    Require.fewPairs(a, b);
    return (a.isEmpty() || b.isEmpty())
        ? null
        : VertexDistances.frechet(a.getCoordinates(), b.getCoordinates());
  }

  private static boolean eitherIsEmpty(Shape a, Shape b) {
    return a.isEmpty() || b.isEmpty();
  }
}
