package org.apache.pinot.geo.function;

import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Angle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;

/** Angles in the plane, in radians clockwise from 0 to 2 pi. Null if a side has no length. */
public final class Angles {
  private Angles() {}

  @GeoFunction(
      names = "ST_Angle",
      summary = "The angle from one line to another, each taken from its first vertex to its last.",
      example =
          "ST_Angle(ST_GeomFromText('LINESTRING(0 0, 0 1)'), ST_GeomFromText('LINESTRING(0 0,"
              + " 1 0)'))",
      result = "1.5707963267948966")
  public static @Nullable Double ofLines(Geometry first, Geometry second) {
    LineString a = Require.type(first, LineString.class);
    LineString b = Require.type(second, LineString.class);
    return (a.isEmpty() || b.isEmpty())
        ? null
        : ofVectors(a.getStartPoint(), a.getEndPoint(), b.getStartPoint(), b.getEndPoint());
  }

  @GeoFunction(
      names = "ST_Angle",
      summary = "The angle at point b, from point a to point c.",
      example = "ST_Angle(ST_Point(0, 1), ST_Point(0, 0), ST_Point(1, 0))",
      result = "1.5707963267948966")
  public static @Nullable Double atCorner(Geometry a, Geometry b, Geometry c) {
    return ofVectors(b, a, b, c);
  }

  @GeoFunction(
      names = "ST_Angle",
      summary = "The angle from the direction of a to b, to that of c to d.",
      example = "ST_Angle(ST_Point(0, 0), ST_Point(0, 1), ST_Point(5, 5), ST_Point(6, 5))",
      result = "1.5707963267948966")
  public static @Nullable Double ofVectors(Geometry a, Geometry b, Geometry c, Geometry d) {
    double turn = direction(a, b) - direction(c, d);
    return Double.isNaN(turn) ? null : Angle.normalizePositive(turn);
  }

  private static double direction(Geometry from, Geometry to) {
    Coordinate start = Require.point(from);
    Coordinate end = Require.point(to);
    return start.equals2D(end) ? Double.NaN : Angle.angle(start, end);
  }
}
