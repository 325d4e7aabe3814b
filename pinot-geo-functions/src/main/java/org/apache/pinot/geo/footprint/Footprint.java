package org.apache.pinot.geo.footprint;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.sphere.SphericalShape;

/**
 * The ground within a distance of a shape, as asked about by whatever divides up the Earth. Edges
 * and units are the shape's own. INSIDE is clear of the boundary. Thread-safe.
 */
public interface Footprint {
  /** The shape must not be empty. */
  static Footprint of(Shape shape, double distance) {
    requireDistance(distance);
    return shape.isGeography()
        ? new SphericalFootprint(shape, distance)
        : new PlanarFootprint(shape, distance);
  }

  static void requireDistance(double distance) {
    if (!(distance >= 0)) {
      throw new GeoException("the distance is " + distance + ", and must be 0 or more");
    }
  }

  /** A box round a shape with its own kind of edges. Not to be changed. */
  static Box boundsOf(Shape shape) {
    return shape.isGeography() ? SphericalShape.bounds(shape) : shape.bounds();
  }

  /** Not to be changed. */
  Box bounds();

  Side side(Box box);

  /** Where a circle on the sphere lies. */
  Side side(double longitude, double latitude, double radians);
}
