package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.util.Arrays;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.plane.Plane;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.linearref.LengthIndexedLine;
import org.locationtech.jts.operation.buffer.OffsetCurve;

/** Places along a line, given as fractions of its length. */
public final class LineReferencing {
  private static final String LINE = "ST_GeomFromText('LINESTRING(0 0, 4 0, 4 4)')";

  private LineReferencing() {}

  @GeoFunction(
      names = {"ST_LineInterpolatePoint", "line_interpolate_point"},
      summary = "The point at a fraction of the way along a line string; empty if it is.",
      example = "ST_LineInterpolatePoint(" + LINE + ", 0.75)",
      result = "POINT(4 2)")
  public static Geometry interpolate(Shape line, double fraction) {
    Require.fraction(fraction);
    return FACTORY.createPoint(
        Require.type(line.geometry(), LineString.class).isEmpty()
            ? null
            : MeasuredLine.of(line).at(fraction));
  }

  @GeoFunction(
      names = "ST_LineInterpolatePoints",
      summary =
          "The points at every multiple of a fraction along a line string; a point if there"
              + " is just one.",
      example = "ST_LineInterpolatePoints(" + LINE + ", 0.5)",
      result = "MULTIPOINT(4 0,4 4)")
  public static Geometry interpolateAll(Shape line, double fraction) {
    if (Require.fraction(fraction) == 0
        || fraction > 0.5
        || !(line.geometry() instanceof LineString)
        || line.isEmpty()) {
      return interpolate(line, fraction);
    }
    Require.withinLimit(1 / fraction, "points");
    MeasuredLine measured = MeasuredLine.of(line);
    Coordinate[] points = new Coordinate[(int) (1 / fraction)];
    Arrays.setAll(points, i -> measured.at((i + 1) * fraction));
    return FACTORY.createMultiPointFromCoords(points);
  }

  @GeoFunction(
      names = "line_interpolate_points",
      summary = "The same as an array of shapes, or null if the line is empty.",
      example = "line_interpolate_points(" + LINE + ", 0.5)",
      result = "[POINT(4 0), POINT(4 4)]")
  public static String @Nullable [] interpolateAsArray(Shape line, double fraction) {
    Geometry points = interpolateAll(line, fraction);
    return points.isEmpty() ? null : ShapeArrays.write(Members.direct(points), false);
  }

  @GeoFunction(
      names = {"ST_LineLocatePoint", "line_locate_point"},
      summary =
          "The fraction of the way along a line at which it is nearest to a point, or null if"
              + " either is empty.",
      example = "ST_LineLocatePoint(" + LINE + ", ST_Point(5, 2))",
      result = "0.75")
  public static @Nullable Double locate(Geometry line, Geometry point) {
    if (Require.lineal(line).isEmpty() || Require.type(point, Point.class).isEmpty()) {
      return null;
    }
    double length = line.getLength();
    return length == 0
        ? 0
        : Math.min(1, new LengthIndexedLine(line).project(point.getCoordinate()) / length);
  }

  @GeoFunction(
      names = "ST_LineSubstring",
      summary =
          "The part of a line between two fractions of its length: a point if they are equal,"
              + " and null if it is empty.",
      example = "ST_LineSubstring(" + LINE + ", 0.25, 0.75)",
      result = "LINESTRING(2 0,4 0,4 2)")
  public static @Nullable Geometry substring(Geometry line, double from, double to) {
    Require.between(to, Require.fraction(from), 1.0, "second fraction");
    if (Require.lineal(line).isEmpty()) {
      return null;
    }
    double length = line.getLength();
    LengthIndexedLine indexed = new LengthIndexedLine(line);
    return from == to
        ? FACTORY.createPoint(indexed.extractPoint(from * length))
        : indexed.extractLine(from * length, to * length);
  }

  @GeoFunction(
      names = "ST_OffsetCurve",
      summary =
          "The line at a distance to the left of a line, or to the right if the distance is"
              + " negative.",
      example = "ST_OffsetCurve(" + LINE + ", 1)",
      result = "LINESTRING(0 1,3 1,3 4)")
  public static Geometry offset(Geometry line, double distance) {
    Require.nonNegative(Math.abs(distance), "size of the distance");
    return Require.lineal(line).isEmpty() ? line : OffsetCurve.getCurve(line, distance);
  }

  /** A line string with the length up to each vertex, so that a place on it is a binary search. */
  private static final class MeasuredLine {
    private final Coordinate[] vertices;
    private final double[] lengthTo;

    private MeasuredLine(Shape line) {
      vertices = line.geometry().getCoordinates();
      lengthTo = new double[vertices.length];
      for (int i = 1; i < vertices.length; i++) {
        lengthTo[i] =
            lengthTo[i - 1] + Math.sqrt(Plane.squaredDistance(vertices[i], vertices[i - 1]));
      }
    }

    static MeasuredLine of(Shape line) {
      return line.prepared(MeasuredLine.class, MeasuredLine::new);
    }

    Coordinate at(double fraction) {
      double along = Math.min(1, fraction) * lengthTo[lengthTo.length - 1];
      int found = Arrays.binarySearch(lengthTo, along);
      if (found >= 0) {
        return vertices[found];
      }
      int end = ~found;
      double share = (along - lengthTo[end - 1]) / (lengthTo[end] - lengthTo[end - 1]);
      return new LineSegment(vertices[end - 1], vertices[end]).pointAlong(share);
    }
  }
}
