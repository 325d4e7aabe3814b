package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;
import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import java.util.List;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryCollection;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.Puntal;

/** The members, rings and vertices of a shape. Positions count from 1. */
public final class Parts {
  private static final String HOLED =
      "ST_GeomFromText('POLYGON((0 0, 0 9, 9 0, 0 0), (1 1, 2 1, 1 2, 1 1))')";

  private Parts() {}

  @GeoFunction(
      names = "ST_GeometryN",
      summary = "The nth member, or null if there is none. A single shape is its own first member.",
      geography = AS_STORED,
      example = "ST_GeometryN(ST_GeomFromText('MULTIPOINT(1 2, 3 4)'), 2)",
      result = "POINT(3 4)")
  public static @Nullable Geometry member(Geometry shape, int n) {
    return (n >= 1 && n <= Properties.members(shape)) ? shape.getGeometryN(n - 1) : null;
  }

  @GeoFunction(
      names = "ST_Geometries",
      summary = "The members as an array of shapes, or null if the shape is empty.",
      geography = AS_STORED,
      example = "ST_Geometries(ST_GeomFromText('MULTIPOINT(1 2, 3 4)'))",
      result = "[POINT(1 2), POINT(3 4)]")
  public static String @Nullable [] members(Shape shape) {
    return shape.isEmpty()
        ? null
        : ShapeArrays.write(Members.direct(shape.geometry()), shape.isGeography());
  }

  @GeoFunction(
      names = "ST_CollectionExtract",
      summary = "A collection's members of the highest dimension, as a multi-geometry.",
      geography = AS_STORED,
      example =
          "ST_CollectionExtract(ST_GeomFromText('GEOMETRYCOLLECTION(POINT(0 0), LINESTRING(1"
              + " 2, 3 4))'))",
      result = "MULTILINESTRING((1 2,3 4))")
  public static Shape extract(Shape shape) {
    return shape.isEmpty() ? shape : extract(shape, shape.geometry().getDimension() + 1);
  }

  @GeoFunction(
      names = "ST_CollectionExtract",
      summary = "A collection's points (type 1), lines (2) or polygons (3), as a multi-geometry.",
      geography = AS_STORED,
      example =
          "ST_CollectionExtract(ST_GeomFromText('GEOMETRYCOLLECTION(POINT(0 0), LINESTRING(1"
              + " 2, 3 4))'), 1)",
      result = "MULTIPOINT(0 0)")
  public static Shape extract(Shape shape, int type) {
    int dimension = Require.between(type, 1, 3, "type") - 1;
    Geometry geometry = shape.geometry();
    if (geometry.getDimension() == dimension && !Members.isMixed(geometry)) {
      return shape;
    }
    return Shape.of(
        geometry instanceof GeometryCollection
            ? Members.ofDimension(geometry, dimension)
            : FACTORY.createEmpty(dimension),
        shape.isGeography());
  }

  @GeoFunction(
      names = "ST_ExteriorRing",
      summary = "The shell of a polygon, clockwise, or null for any other type.",
      geography = AS_STORED,
      example = "ST_ExteriorRing(" + HOLED + ")",
      result = "LINESTRING(0 0,0 9,9 0,0 0)")
  public static @Nullable Geometry shell(Geometry polygon) {
    return polygon instanceof Polygon each ? each.getExteriorRing() : null;
  }

  @GeoFunction(
      names = "ST_InteriorRingN",
      summary = "The nth hole of a polygon, counter-clockwise, or null if there is none.",
      geography = AS_STORED,
      example = "ST_InteriorRingN(" + HOLED + ", 1)",
      result = "LINESTRING(1 1,2 1,1 2,1 1)")
  public static @Nullable Geometry hole(Geometry polygon, int n) {
    return (polygon instanceof Polygon each && n >= 1 && n <= each.getNumInteriorRing())
        ? each.getInteriorRingN(n - 1)
        : null;
  }

  @GeoFunction(
      names = "ST_InteriorRings",
      summary = "The holes of a polygon as an array of shapes, or null if it is empty.",
      geography = AS_STORED,
      example = "ST_InteriorRings(" + HOLED + ")",
      result = "[LINESTRING(1 1,2 1,1 2,1 1)]")
  public static String @Nullable [] holes(Shape polygon) {
    List<LineString> rings =
        Members.rings(Require.type(polygon.geometry(), Polygon.class)).stream()
            .map(ring -> FACTORY.createLineString(ring.getCoordinateSequence()))
            .toList();
    return rings.isEmpty()
        ? null
        : ShapeArrays.write(rings.subList(1, rings.size()), polygon.isGeography());
  }

  @GeoFunction(
      names = "ST_Boundary",
      summary = "The rings of polygons and the ends of lines. Points have none.",
      geography = AS_STORED,
      example = "ST_Boundary(ST_GeomFromText('LINESTRING(1 2, 3 4, 5 2)'))",
      result = "MULTIPOINT(1 2,5 2)")
  public static Geometry boundary(Geometry shape) {
    if (shape instanceof Puntal) {
      return shape instanceof Point ? FACTORY.createPoint() : FACTORY.createMultiPoint();
    }
    return Members.isMixed(shape)
        ? Members.simplest(
            Members.direct(shape).stream()
                .map(Parts::boundary)
                .filter(each -> !each.isEmpty())
                .toList())
        : shape.getBoundary();
  }

  @GeoFunction(
      names = "ST_Points",
      summary = "Every vertex, repeats included, as a multipoint.",
      geography = AS_STORED,
      example = "ST_Points(ST_GeomFromText('LINESTRING(1 2, 3 4)'))",
      result = "MULTIPOINT(1 2,3 4)")
  public static Geometry points(Geometry shape) {
    return FACTORY.createMultiPointFromCoords(shape.getCoordinates());
  }

  @GeoFunction(
      names = "ST_PointN",
      summary = "The nth vertex of a line string, or null if there is none. -1 is the last.",
      geography = AS_STORED,
      example = "ST_PointN(ST_GeomFromText('LINESTRING(1 2, 3 4, 5 2)'), -2)",
      result = "POINT(3 4)")
  public static @Nullable Geometry vertex(Geometry line, int n) {
    int index = n < 0 ? line.getNumPoints() + n : n - 1;
    return (line instanceof LineString each && index >= 0 && index < line.getNumPoints())
        ? each.getPointN(index)
        : null;
  }

  @GeoFunction(
      names = "ST_StartPoint",
      summary = "The first vertex of a shape, or null if it is empty.",
      geography = AS_STORED,
      example = "ST_StartPoint(ST_GeomFromText('LINESTRING(1 2, 3 4)'))",
      result = "POINT(1 2)")
  public static @Nullable Geometry start(Geometry shape) {
    return shape.isEmpty() ? null : FACTORY.createPoint(shape.getCoordinate());
  }

  @GeoFunction(
      names = "ST_EndPoint",
      summary = "The last vertex of a line string, or null if it is empty or of any other type.",
      geography = AS_STORED,
      example = "ST_EndPoint(ST_GeomFromText('LINESTRING(1 2, 3 4)'))",
      result = "POINT(3 4)")
  public static @Nullable Geometry end(Geometry line) {
    return vertex(line, -1);
  }
}
