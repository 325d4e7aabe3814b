package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import java.util.Locale;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryCollection;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;

/** What kind of shape a value is, and how many parts it has. */
public final class Properties {
  private Properties() {}

  @GeoFunction(
      names = "ST_GeometryType",
      summary = "The type, as stock Pinot names it: with no ST_ prefix.",
      geography = AS_STORED,
      replacesStock = true,
      example = "ST_GeometryType(ST_GeomFromText('LINESTRING(1 2, 3 4)'))",
      result = "LineString")
  public static String type(Shape shape) {
    return shape.isPoint() ? Geometry.TYPENAME_POINT : shape.geometry().getGeometryType();
  }

  @GeoFunction(
      names = "GeometryType",
      summary = "The type, in capitals.",
      geography = AS_STORED,
      example = "GeometryType(ST_GeomFromText('LINESTRING(1 2, 3 4)'))",
      result = "LINESTRING")
  public static String typeInCapitals(Shape shape) {
    return shape.isPoint() ? "POINT" : type(shape).toUpperCase(Locale.ROOT);
  }

  @GeoFunction(
      names = "ST_Dimension",
      summary =
          "0 for points, 1 for lines and 2 for polygons; the greatest of a collection's"
              + " members.",
      geography = AS_STORED,
      example = "ST_Dimension(ST_GeomFromText('LINESTRING(1 2, 3 4)'))",
      result = "1")
  public static int dimension(Geometry shape) {
    return Math.max(0, shape.getDimension());
  }

  @GeoFunction(
      names = {"ST_CoordDim", "ST_NDims"},
      summary = "2, since Z and M are not stored.",
      geography = AS_STORED,
      example = "ST_CoordDim(ST_GeomFromText('POINT Z (1 2 3)'))",
      result = "2")
  public static int coordinateDimension(Geometry shape) {
    return 2;
  }

  @GeoFunction(
      names = "ST_IsEmpty",
      summary = "Whether a shape has no vertex.",
      geography = AS_STORED,
      example = "ST_IsEmpty(ST_GeomFromText('POLYGON EMPTY'))",
      result = "true")
  public static boolean isEmpty(Shape shape) {
    return shape.isEmpty();
  }

  @GeoFunction(
      names = "ST_IsCollection",
      summary = "Whether a shape is a multi-geometry or a geometry collection.",
      geography = AS_STORED,
      example = "ST_IsCollection(ST_GeomFromText('MULTIPOINT(1 2)'))",
      result = "true")
  public static boolean isCollection(Geometry shape) {
    return shape instanceof GeometryCollection;
  }

  @GeoFunction(
      names = "ST_IsClosed",
      summary = "Whether every line of a shape ends where it starts; false if it is empty.",
      geography = AS_STORED,
      example = "ST_IsClosed(ST_GeomFromText('LINESTRING(0 0, 0 1, 1 1, 0 0)'))",
      result = "true")
  public static boolean isClosed(Geometry shape) {
    if (shape instanceof LineString line) {
      return line.isClosed();
    }
    return !shape.isEmpty()
        && Members.of(shape, LineString.class).stream().allMatch(LineString::isClosed);
  }

  @GeoFunction(
      names = "ST_NPoints",
      summary = "The number of vertices. A ring's first counts twice.",
      geography = AS_STORED,
      example = "ST_NPoints(ST_MakeEnvelope(0, 0, 1, 1))",
      result = "5")
  public static int vertices(Shape shape) {
    int vertices = 0;
    for (Shape member : shape.members()) {
      vertices += member.parts().vertices();
    }
    return vertices;
  }

  @GeoFunction(
      names = "ST_NumPoints",
      summary = "The number of vertices of a line string, or null for any other type.",
      geography = AS_STORED,
      example = "ST_NumPoints(ST_GeomFromText('LINESTRING(1 2, 3 4)'))",
      result = "2")
  public static @Nullable Integer lineVertices(Geometry line) {
    return line instanceof LineString ? line.getNumPoints() : null;
  }

  @GeoFunction(
      names = "ST_NumGeometries",
      summary = "The number of members: 1 for a single shape, and 0 for an empty one.",
      geography = AS_STORED,
      example = "ST_NumGeometries(ST_GeomFromText('MULTIPOINT(1 2, 3 4)'))",
      result = "2")
  public static int members(Geometry shape) {
    return shape.isEmpty() ? 0 : shape.getNumGeometries();
  }

  @GeoFunction(
      names = "ST_NRings",
      summary = "The number of shells and holes in all polygons.",
      geography = AS_STORED,
      example = "ST_NRings(ST_MakeEnvelope(0, 0, 1, 1))",
      result = "1")
  public static int rings(Shape shape) {
    return shape.isPolygonal()
        ? shape.parts().size()
        : Members.of(shape.geometry(), Polygon.class).stream()
            .mapToInt(polygon -> 1 + polygon.getNumInteriorRing())
            .sum();
  }

  @GeoFunction(
      names = {"ST_NumInteriorRings", "ST_NumInteriorRing"},
      summary = "The number of holes in a polygon, or null for any other type.",
      geography = AS_STORED,
      example = "ST_NumInteriorRings(ST_MakeEnvelope(0, 0, 1, 1))",
      result = "0")
  public static @Nullable Integer holes(Geometry polygon) {
    return polygon instanceof Polygon each ? each.getNumInteriorRing() : null;
  }
}
