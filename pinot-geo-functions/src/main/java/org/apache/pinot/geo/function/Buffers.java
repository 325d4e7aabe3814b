package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.SPHERICAL;

import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.plane.PlanarBuffer;
import org.apache.pinot.geo.sphere.SphericalBuffer;
import org.apache.pinot.geo.sql.GeoFunction;
import org.locationtech.jts.geom.Geometry;

/** The area round a shape. */
public final class Buffers {
  /** Vertices times segments per quarter circle, which is about the most that a buffer can have. */
  private static final long MAX_SEGMENTS = 10_000_000;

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
    long vertices = shape.geometry().getNumPoints();
    int segments = style.parameters().getQuadrantSegments();
    if (vertices * segments > MAX_SEGMENTS) {
      throw new GeoException(
          "%d vertices times %d segments per quarter circle is over the limit of %d; simplify the shape or lower quad_segs"
              .formatted(vertices, segments, MAX_SEGMENTS));
    }
    double signed = style.onRight() ? -distance : distance;
    return shape.isGeography()
        ? SphericalBuffer.of(shape, signed, style.parameters())
        : PlanarBuffer.of(shape.geometry(), signed, style.parameters());
  }
}
