package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;
import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import java.util.List;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryCollection;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.MultiPoint;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Puntal;

/** Shapes from coordinates and from other shapes. */
public final class Builders {
  private Builders() {}

  @GeoFunction(
      names = {"ST_Point", "ST_MakePoint"},
      summary = "A geometry point.",
      geography = AS_STORED,
      replacesStock = true,
      example = "ST_Point(1, 2)",
      result = "POINT(1 2)")
  public static Shape point(double x, double y) {
    return point(x, y, false);
  }

  @GeoFunction(
      names = "ST_Point",
      summary =
          "A point that is geography, longitude first, if the flag is 1 or true. The flag is"
              + " not an SRID.",
      geography = AS_STORED,
      replacesStock = true,
      example = "ST_Point(13.4, 52.5, 1)",
      result = "SRID=4326;POINT(13.4 52.5)")
  public static Shape point(double x, double y, boolean geography) {
    return Shape.point(x, y, geography);
  }

  @GeoFunction(
      names = {"ST_MakeLine", "ST_LineString"},
      summary = "The line through an array of points and lines, in order.",
      geography = AS_STORED,
      example = "ST_MakeLine(ARRAY['POINT(1 2)', 'POINT(3 4)'])",
      result = "LINESTRING(1 2,3 4)")
  public static @Nullable Shape line(String[] shapes) {
    return ShapeArrays.combine(shapes, true, Builders::joined);
  }

  @GeoFunction(
      names = "ST_MakeLine",
      summary = "The line through two points or lines, in order.",
      geography = AS_STORED,
      example = "ST_MakeLine(ST_Point(1, 2), ST_Point(3, 4))",
      result = "LINESTRING(1 2,3 4)")
  public static Geometry line(Geometry a, Geometry b) {
    return joined(List.of(a, b));
  }

  @GeoFunction(
      names = "ST_LineFromMultiPoint",
      summary = "The line through the points of a multipoint, in order.",
      geography = AS_STORED,
      example = "ST_LineFromMultiPoint(ST_GeomFromText('MULTIPOINT(1 2, 3 4)'))",
      result = "LINESTRING(1 2,3 4)")
  public static Geometry lineThrough(Geometry points) {
    return through(Require.type(points, MultiPoint.class).getCoordinates());
  }

  private static Geometry joined(List<Geometry> shapes) {
    CoordinateList path = new CoordinateList();
    for (Geometry shape : shapes) {
      if (!(shape instanceof Puntal || shape instanceof LineString)) {
        throw Require.wrongType(shape, "a Point, MultiPoint or LineString");
      }
      Coordinate[] vertices = shape.getCoordinates();
      for (int i = 0; i < vertices.length; i++) {
        // A line that starts where the path ends does not repeat that vertex.
        path.add(vertices[i], i > 0 || shape instanceof Puntal);
      }
    }
    return through(path.toCoordinateArray());
  }

  /** One vertex gives a line of no length, so that a group of one row is no error. */
  static Geometry through(Coordinate[] vertices) {
    return FACTORY.createLineString(
        vertices.length == 1 ? new Coordinate[] {vertices[0], vertices[0]} : vertices);
  }

  @GeoFunction(
      names = "ST_MakePolygon",
      summary = "The polygon that a closed line encloses.",
      geography = AS_STORED,
      example = "ST_MakePolygon(ST_GeomFromText('LINESTRING(0 0, 0 1, 1 1, 0 0)'))",
      result = "POLYGON((0 0,0 1,1 1,0 0))")
  public static Geometry polygon(Geometry shell) {
    return FACTORY.createPolygon(ring(shell));
  }

  @GeoFunction(
      names = "ST_MakePolygon",
      summary = "The same, with an array of closed lines as holes.",
      geography = AS_STORED,
      example =
          "ST_MakePolygon(ST_GeomFromText('LINESTRING(0 0, 0 9, 9 0, 0 0)'),"
              + " ARRAY['LINESTRING(1 1, 2 1, 1 2, 1 1)'])",
      result = "POLYGON((0 0,0 9,9 0,0 0),(1 1,2 1,1 2,1 1))")
  public static Geometry polygon(Geometry shell, String[] holes) {
    Shape lines = ShapeArrays.combine(holes, true, Members::collection);
    List<Geometry> rings = lines == null ? List.of() : Members.direct(lines.geometry());
    return FACTORY.createPolygon(
        ring(shell), rings.stream().map(Builders::ring).toArray(LinearRing[]::new));
  }

  private static LinearRing ring(Geometry geometry) {
    LineString line = Require.type(geometry, LineString.class);
    if (!line.isClosed() || line.getNumPoints() < 4) {
      throw new GeoException(
          "a ring must be closed and have at least 4 points, unlike " + Excerpt.of(line));
    }
    return FACTORY.createLinearRing(line.getCoordinateSequence());
  }

  @GeoFunction(
      names = "ST_Collect",
      summary = "An array of shapes as one: a multi-geometry if they are alike, else a collection.",
      geography = AS_STORED,
      example = "ST_Collect(ARRAY['POINT(1 2)', 'POINT(3 4)'])",
      result = "MULTIPOINT(1 2,3 4)")
  public static @Nullable Shape collect(String[] shapes) {
    return ShapeArrays.combine(shapes, true, Members::multi);
  }

  @GeoFunction(
      names = "ST_Collect",
      summary = "The same for two shapes.",
      geography = AS_STORED,
      example = "ST_Collect(ST_Point(1, 2), ST_Point(3, 4))",
      result = "MULTIPOINT(1 2,3 4)")
  public static Geometry collect(Geometry a, Geometry b) {
    return Members.multi(List.of(a, b));
  }

  @GeoFunction(
      names = "ST_MultiPoint",
      summary = "An array of points as a multipoint.",
      geography = AS_STORED,
      example = "ST_MultiPoint(ARRAY['POINT(1 2)', 'POINT(3 4)'])",
      result = "MULTIPOINT(1 2,3 4)")
  public static @Nullable Shape multiPoint(String[] points) {
    return ShapeArrays.combine(
        points,
        true,
        all -> Members.multi(all.stream().map(each -> Require.type(each, Point.class)).toList()));
  }

  @GeoFunction(
      names = "ST_Multi",
      summary = "A single shape as a multi-geometry of one member. Any other stays as it is.",
      geography = AS_STORED,
      example = "ST_Multi(ST_Point(1, 2))",
      result = "MULTIPOINT(1 2)")
  public static Geometry multi(Geometry shape) {
    return shape instanceof GeometryCollection
        ? shape
        : Members.ofDimension(shape, shape.getDimension());
  }

  @GeoFunction(
      names = "ST_ForceCollection",
      summary = "A shape's members as a geometry collection.",
      geography = AS_STORED,
      example = "ST_ForceCollection(ST_GeomFromText('MULTIPOINT(1 2, 3 4)'))",
      result = "GEOMETRYCOLLECTION(POINT(1 2),POINT(3 4))")
  public static Geometry collection(Geometry shape) {
    return Members.collection(Members.direct(shape));
  }
}
