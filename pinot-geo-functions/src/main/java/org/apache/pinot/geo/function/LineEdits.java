package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import org.apache.commons.lang3.ArrayUtils;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.sql.GeoFunction;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Lineal;
import org.locationtech.jts.geom.Polygon;

/** Changes to the vertices of a line string. Positions count from 0, as in PostGIS. */
public final class LineEdits {
  private static final String LINE = "ST_GeomFromText('LINESTRING(0 0, 1 1, 2 0)')";

  private LineEdits() {}

  @GeoFunction(
      names = "ST_AddPoint",
      summary = "A line with a point added at its end.",
      geography = AS_STORED,
      example = "ST_AddPoint(" + LINE + ", ST_Point(3, 3))",
      result = "LINESTRING(0 0,1 1,2 0,3 3)")
  public static Geometry add(Geometry line, Geometry point) {
    return add(line, point, -1);
  }

  @GeoFunction(
      names = "ST_AddPoint",
      summary = "A line with a point added before a position, or at its end for -1.",
      geography = AS_STORED,
      example = "ST_AddPoint(" + LINE + ", ST_Point(3, 3), 0)",
      result = "LINESTRING(3 3,0 0,1 1,2 0)")
  public static Geometry add(Geometry line, Geometry point, int position) {
    Coordinate[] vertices = vertices(line);
    int at = Require.between(position, -1, vertices.length, "position");
    return Builders.through(
        ArrayUtils.insert(at < 0 ? vertices.length : at, vertices, Require.point(point)));
  }

  @GeoFunction(
      names = "ST_RemovePoint",
      summary = "A line without the vertex at a position. Two vertices must remain.",
      geography = AS_STORED,
      example = "ST_RemovePoint(" + LINE + ", 1)",
      result = "LINESTRING(0 0,2 0)")
  public static Geometry remove(Geometry line, int position) {
    Coordinate[] vertices = vertices(line);
    if (vertices.length <= 2) {
      throw new GeoException("a line must keep at least 2 points");
    }
    return Builders.through(
        ArrayUtils.remove(vertices, Require.between(position, 0, vertices.length - 1, "position")));
  }

  @GeoFunction(
      names = "ST_SetPoint",
      summary = "A line with the vertex at a position replaced. -1 is the last.",
      geography = AS_STORED,
      example = "ST_SetPoint(" + LINE + ", -1, ST_Point(3, 3))",
      result = "LINESTRING(0 0,1 1,3 3)")
  public static Geometry set(Geometry line, int position, Geometry point) {
    Coordinate[] vertices = vertices(line).clone();
    Require.between(position, -vertices.length, vertices.length - 1, "position");
    vertices[Math.floorMod(position, vertices.length)] = Require.point(point);
    return Builders.through(vertices);
  }

  @GeoFunction(
      names = "ST_Reverse",
      summary =
          "A shape with each line running the other way. A polygon is an error, since its"
              + " direction is not stored.",
      geography = AS_STORED,
      example = "ST_Reverse(" + LINE + ")",
      result = "LINESTRING(2 0,1 1,0 0)")
  public static Geometry reverse(Geometry shape) {
    if (!(shape instanceof Lineal) && !Members.of(shape, Polygon.class).isEmpty()) {
      throw new GeoException(
          "a polygon's direction is not stored; reverse its ST_Boundary, or write it counter-clockwise with geoAsGeoJSON");
    }
    return shape.reverse();
  }

  private static Coordinate[] vertices(Geometry line) {
    return Require.type(line, LineString.class).getCoordinates();
  }
}
