package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import java.util.Collections;
import java.util.List;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryCollection;

/** Moving, turning and reordering the vertices of a shape. Angles are radians. */
public final class Moves {
  private Moves() {}

  @GeoFunction(
      names = "ST_Affine",
      summary = "Moves each vertex to (a x + b y + dx, d x + e y + dy).",
      example = "ST_Affine(ST_Point(1, 2), 2, 0, 0, 3, 10, 20)",
      result = "POINT(12 26)")
  public static Geometry affine(
      Shape shape, double a, double b, double d, double e, double dx, double dy) {
    return Members.moved(
        shape,
        vertex -> {
          double x = vertex.x;
          vertex.x = a * x + b * vertex.y + dx;
          vertex.y = d * x + e * vertex.y + dy;
        });
  }

  @GeoFunction(
      names = "ST_Translate",
      summary = "Adds to each x and y.",
      example = "ST_Translate(ST_Point(1, 2), 10, 20)",
      result = "POINT(11 22)")
  public static Geometry translate(Shape shape, double dx, double dy) {
    return affine(shape, 1, 0, 0, 1, dx, dy);
  }

  @GeoFunction(
      names = "ST_Scale",
      summary = "Multiplies each x and y.",
      example = "ST_Scale(ST_Point(1, 2), 2, 3)",
      result = "POINT(2 6)")
  public static Geometry scale(Shape shape, double xFactor, double yFactor) {
    return affine(shape, xFactor, 0, 0, yFactor, 0, 0);
  }

  @GeoFunction(
      names = "ST_Rotate",
      summary = "Turns a shape counter-clockwise about (0, 0).",
      example = "ST_Rotate(ST_Point(1, 0), RADIANS(90))",
      result = "POINT(0 1)")
  public static Geometry rotate(Shape shape, double angle) {
    return rotate(shape, angle, 0, 0);
  }

  @GeoFunction(
      names = "ST_Rotate",
      summary = "The same about a point.",
      example = "ST_Rotate(ST_Point(2, 1), RADIANS(180), ST_Point(1, 1))",
      result = "POINT(0 1)")
  public static Geometry rotate(Shape shape, double angle, Geometry origin) {
    Coordinate center = Require.point(origin);
    return rotate(shape, angle, center.x, center.y);
  }

  @GeoFunction(
      names = "ST_Rotate",
      summary = "The same about (x, y).",
      example = "ST_Rotate(ST_Point(2, 1), RADIANS(180), 1, 1)",
      result = "POINT(0 1)")
  public static Geometry rotate(Shape shape, double angle, double x, double y) {
    double sin = Math.sin(angle);
    double cos = Math.cos(angle);
    return affine(shape, cos, -sin, sin, cos, x - x * cos + y * sin, y - x * sin - y * cos);
  }

  @GeoFunction(
      names = "ST_FlipCoordinates",
      summary = "Swaps each x and y.",
      geography = AS_STORED,
      example = "ST_FlipCoordinates(ST_Point(52.5, 13.4))",
      result = "POINT(13.4 52.5)")
  public static Geometry flip(Shape shape) {
    return affine(shape, 0, 1, 1, 0, 0, 0);
  }

  @GeoFunction(
      names = "ST_ShiftLongitude",
      summary = "Adds 360 to each x below 0, and takes 360 from each above 180.",
      example = "ST_ShiftLongitude(ST_Point(-170, 10))",
      result = "POINT(190 10)")
  public static Geometry shiftLongitude(Shape shape) {
    return Members.moved(
        shape,
        vertex -> {
          if (vertex.x < 0 || vertex.x > 180) {
            vertex.x -= Math.copySign(360, vertex.x);
          }
        });
  }

  @GeoFunction(
      names = "ST_Normalize",
      summary = "The shape with its members and vertices in a standard order.",
      geography = AS_STORED,
      example = "ST_Normalize(ST_GeomFromText('LINESTRING(3 4, 1 2)'))",
      result = "LINESTRING(1 2,3 4)")
  public static Geometry normalize(Geometry shape) {
    Geometry normal = shape.norm();
    return normal instanceof GeometryCollection ? descending(normal) : normal;
  }

  /** PostGIS lists members from the greatest down, and JTS from the least up. */
  private static Geometry descending(Geometry collection) {
    List<Geometry> members = Members.direct(collection);
    members.replaceAll(
        member -> member instanceof GeometryCollection ? descending(member) : member);
    Collections.reverse(members);
    return Members.isMixed(collection)
        ? Members.collection(members)
        : Members.ofDimension(Members.collection(members), collection.getDimension());
  }
}
