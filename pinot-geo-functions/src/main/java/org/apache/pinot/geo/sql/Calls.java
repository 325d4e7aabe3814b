package org.apache.pinot.geo.sql;

import java.util.Arrays;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.spi.exception.QueryException;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.TopologyException;

/** The checks and conversions that generated code puts round every function. */
public final class Calls {
  private Calls() {}

  public static void requirePlanar(Shape shape) {
    if (shape.isGeography()) {
      throw new GeoException(
          "has no meaning on the sphere, so it refuses geography; convert it with toGeometry to"
              + " work in degrees");
    }
  }

  public static void requireSameKind(Shape first, Shape second) {
    if (first.isGeography() != second.isGeography()) {
      throw new GeoException(
          "one argument is geometry and the other geography; convert one with"
              + " toSphericalGeography or toGeometry");
    }
  }

  public static @Nullable Shape shape(@Nullable Geometry geometry, boolean geography) {
    return geometry == null ? null : Shape.of(geometry, geography);
  }

  public static byte @Nullable [] bytes(@Nullable Shape shape) {
    return shape == null ? null : shape.bytes();
  }

  /** Names the function in an error. Pinot's own timeouts and cancellations pass through. */
  public static RuntimeException failure(String function, Throwable cause, Shape... shapes) {
    if (cause instanceof QueryException pinots) {
      return pinots;
    }
    // Some of JTS's algorithms recurse once for each vertex.
    if (cause instanceof StackOverflowError) {
      return new GeoException(function + ": the shape is too intricate; split it");
    }
    String reason = cause.getMessage() == null ? cause.toString() : cause.getMessage();
    // JTS meets an invalid polygon with whatever exception it first trips over.
    if (cause instanceof TopologyException
        || (!(cause instanceof GeoException) && Arrays.stream(shapes).anyMatch(Calls::isInvalid))) {
      reason = "a polygon is invalid (" + reason + "); repair it with ST_MakeValid";
    }
    return new GeoException(function + ": " + reason, cause);
  }

  private static boolean isInvalid(Shape shape) {
    return shape.isPolygonal() && !shape.isGeography() && !shape.geometry().isValid();
  }
}
