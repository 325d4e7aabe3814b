package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.SPHERICAL;

import java.util.Locale;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.plane.PlanarBuffer;
import org.apache.pinot.geo.sphere.SphericalBuffer;
import org.apache.pinot.geo.sql.GeoFunction;
import org.locationtech.jts.algorithm.Angle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.util.LinearComponentExtracter;

/** The area round a shape. */
public final class Buffers {
  /** The most vertices in the arcs round corners and ends. This many fit in a heap of 512 MB. */
  private static final long MAX_ARC_VERTICES = 2_000_000;

  private Buffers() {}

  @GeoFunction(
      names = "ST_Buffer",
      summary = "All within a distance of a shape. A negative distance shrinks a polygon.",
      geography = SPHERICAL,
      example = "ST_Envelope(ST_Buffer(ST_Point(3, 4), 2))",
      result = "POLYGON((1 2,1 6,5 6,5 2,1 2))")
  public static Geometry buffer(Shape shape, double distance) {
    return buffer(shape, distance, BufferStyle.ROUND);
  }

  @GeoFunction(
      names = "ST_Buffer",
      summary =
          "The same with a number of segments per quarter circle, or PostGIS's settings: quad_segs, endcap, join, mitre_limit and side.",
      geography = SPHERICAL,
      example = "ST_Buffer(ST_Point(3, 4), 2, 'endcap=square')",
      result = "POLYGON((5 6,5 2,1 2,1 6,5 6))")
  public static Geometry buffer(Shape shape, double distance, Object style) {
    return buffer(shape, distance, BufferStyle.of(style));
  }

  private static Geometry buffer(Shape shape, double distance, BufferStyle style) {
    if (!Double.isFinite(distance)) {
      throw new GeoException("the distance " + distance + " is not finite");
    }
    requireFewArcVertices(shape.geometry(), style.parameters().getQuadrantSegments());
    double signed = style.onRight() ? -distance : distance;
    return shape.isGeography()
        ? SphericalBuffer.of(shape, signed, style.parameters())
        : PlanarBuffer.of(shape.geometry(), signed, style.parameters());
  }

  private static void requireFewArcVertices(Geometry geometry, int segments) {
    if (4L * segments * geometry.getNumPoints() <= MAX_ARC_VERTICES) {
      return;
    }
    double radians = 2 * Math.PI * Members.of(geometry, Point.class).size();
    for (Object path : LinearComponentExtracter.getLines(geometry)) {
      Coordinate[] at = CoordinateArrays.removeRepeatedPoints(((LineString) path).getCoordinates());
      radians += 2 * Math.PI;
      for (int i = 2; i < at.length; i++) {
        radians += Math.PI - Angle.angleBetween(at[i - 2], at[i - 1], at[i]);
      }
    }
    long vertices = Math.round(radians / Angle.PI_OVER_2 * segments);
    if (vertices > MAX_ARC_VERTICES) {
      throw new GeoException(
          String.format(
              Locale.ROOT,
              "its arcs need %,d vertices, and the limit is %,d; simplify the shape or lower quad_segs",
              vertices,
              MAX_ARC_VERTICES));
    }
  }
}
