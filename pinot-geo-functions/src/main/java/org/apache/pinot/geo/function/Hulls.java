package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.MinimumAreaRectangle;
import org.locationtech.jts.algorithm.MinimumBoundingCircle;
import org.locationtech.jts.algorithm.construct.MaximumInscribedCircle;
import org.locationtech.jts.algorithm.hull.ConcaveHull;
import org.locationtech.jts.algorithm.hull.ConcaveHullOfPolygons;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygonal;
import org.locationtech.jts.simplify.PolygonHullSimplifier;

/** Shapes that fit round or within another. */
public final class Hulls {
  private static final String DENTED = "ST_GeomFromText('POLYGON((0 0, 0 4, 4 4, 3 2, 4 0, 0 0))')";
  private static final int SEGMENTS_PER_QUARTER = 48;

  private Hulls() {}

  @GeoFunction(
      names = "ST_ConvexHull",
      summary = "The smallest convex shape that holds a shape.",
      example = "ST_ConvexHull(" + DENTED + ")",
      result = "POLYGON((0 0,0 4,4 4,4 0,0 0))")
  public static Geometry convex(Geometry shape) {
    return shape.isEmpty() ? shape : Members.unshared(shape).convexHull();
  }

  @GeoFunction(
      names = "ST_ConcaveHull",
      summary =
          "A polygon round a shape's vertices. A fraction of 1 gives the convex hull, and 0"
              + " the tightest.",
      example =
          "ST_Area(ST_ConcaveHull(ST_GeomFromText('MULTIPOINT(0 0, 0 4, 4 4, 4 0, 3 2)'), 1))",
      result = "16.0")
  public static Geometry concave(Geometry shape, double fraction) {
    return concave(shape, fraction, false);
  }

  @GeoFunction(
      names = "ST_ConcaveHull",
      summary = "The same, with holes if they are allowed.",
      example =
          "ST_Area(ST_ConcaveHull(ST_GeomFromText('MULTIPOINT(0 0, 0 4, 4 4, 4 0, 3 2)'), 1,"
              + " true))",
      result = "16.0")
  public static Geometry concave(Geometry shape, double fraction, boolean allowHoles) {
    Require.fraction(fraction);
    // Normalized, since the vertex that JTS starts from changes from run to run.
    return (shape instanceof Polygonal && !shape.isEmpty())
        ? ConcaveHullOfPolygons.concaveHullByLengthRatio(shape, fraction, false, allowHoles).norm()
        : ConcaveHull.concaveHullByLengthRatio(shape, fraction, allowHoles);
  }

  @GeoFunction(
      names = "ST_SimplifyPolygonHull",
      summary = "Polygons that hold the given ones and keep a fraction of their vertices.",
      example = "ST_NPoints(ST_SimplifyPolygonHull(" + DENTED + ", 0.1))",
      result = "5")
  public static Geometry polygonHull(Geometry polygons, double fraction) {
    return polygonHull(polygons, fraction, true);
  }

  @GeoFunction(
      names = "ST_SimplifyPolygonHull",
      summary = "The same if outer, else polygons that lie within the given ones.",
      example = "ST_NPoints(ST_SimplifyPolygonHull(" + DENTED + ", 0.1, false))",
      result = "4")
  public static Geometry polygonHull(Geometry polygons, double fraction, boolean outer) {
    return Require.polygonal(polygons).isEmpty()
        ? polygons
        : PolygonHullSimplifier.hull(polygons, outer, Require.fraction(fraction));
  }

  @GeoFunction(
      names = "ST_OrientedEnvelope",
      summary = "The rectangle of least area, at any angle, that holds a shape.",
      example = "ST_Area(ST_OrientedEnvelope(ST_GeomFromText('MULTIPOINT(0 1, 1 0, 3 2, 2 3)')))",
      result = "4.0")
  public static Geometry orientedEnvelope(Geometry shape) {
    return MinimumAreaRectangle.getMinimumRectangle(Members.unshared(shape));
  }

  @GeoFunction(
      names = "ST_MinimumBoundingCircle",
      summary = "A polygon of 192 sides round the smallest circle that holds a shape.",
      example = "ST_NPoints(ST_MinimumBoundingCircle(" + DENTED + "))",
      result = "193")
  public static Geometry boundingCircle(Geometry shape) {
    return boundingCircle(shape, SEGMENTS_PER_QUARTER);
  }

  @GeoFunction(
      names = "ST_MinimumBoundingCircle",
      summary = "The same, with so many sides to a quarter circle.",
      example = "ST_NPoints(ST_MinimumBoundingCircle(" + DENTED + ", 2))",
      result = "9")
  public static Geometry boundingCircle(Geometry shape, int segmentsPerQuarter) {
    int sides =
        4 * Require.between(segmentsPerQuarter, 1, Require.MAX_CREATED / 4, "number of segments");
    MinimumBoundingCircle circle = new MinimumBoundingCircle(Members.unshared(shape));
    Coordinate center = circle.getCentre();
    if (circle.getRadius() == 0) {
      return FACTORY.createPoint(center);
    }
    // The sides, not the corners, touch the circle, so that the polygon holds all of it.
    double radius = circle.getRadius() / Math.cos(Math.PI / sides);
    Coordinate[] ring = new Coordinate[sides + 1];
    for (int i = 0; i <= sides; i++) {
      double angle = 2 * Math.PI * (i % sides) / sides;
      ring[i] =
          new Coordinate(center.x + radius * Math.sin(angle), center.y + radius * Math.cos(angle));
    }
    return FACTORY.createPolygon(ring);
  }

  @GeoFunction(
      names = "ST_MinimumBoundingRadius",
      summary =
          "JSON with the center (as WKT) and radius of the smallest circle that holds a"
              + " shape; null if it is empty.",
      example = "ST_MinimumBoundingRadius(ST_GeomFromText('LINESTRING(0 0, 6 8)'))",
      result = "{\"center\":\"POINT(3 4)\",\"radius\":5.0}")
  public static @Nullable String boundingRadius(Geometry shape) {
    if (shape.isEmpty()) {
      return null;
    }
    MinimumBoundingCircle circle = new MinimumBoundingCircle(Members.unshared(shape));
    return "{"
        + member("center", FACTORY.createPoint(circle.getCentre()))
        + "\"radius\":"
        + circle.getRadius()
        + "}";
  }

  @GeoFunction(
      names = "ST_MaximumInscribedCircle",
      summary =
          "JSON with the center, nearest boundary point and radius of the largest circle"
              + " within polygons, to a thousandth of their size; null if they are empty.",
      example = "ST_MaximumInscribedCircle(ST_GeomFromText('POLYGON((0 0, 0 4, 4 4, 4 0, 0 0))'))",
      result = "{\"center\":\"POINT(2 2)\",\"nearest\":\"POINT(0 2)\",\"radius\":2.0}")
  public static @Nullable String inscribedCircle(Geometry polygons) {
    if (Require.polygonal(polygons).isEmpty()) {
      return null;
    }
    double tolerance = polygons.getEnvelopeInternal().maxExtent() / 1000;
    LineString radius = MaximumInscribedCircle.getRadiusLine(polygons, tolerance);
    return "{"
        + member("center", radius.getStartPoint())
        + member("nearest", radius.getEndPoint())
        + "\"radius\":"
        + radius.getLength()
        + "}";
  }

  private static String member(String name, Geometry point) {
    return "\"" + name + "\":\"" + Outputs.text(point) + "\",";
  }
}
