package org.apache.pinot.geo.footprint;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.geometry.StoredParts;
import org.apache.pinot.geo.sphere.SphericalShape;
import org.locationtech.jts.geom.Envelope;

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

  /** A box round a shape that is not empty, with nothing prepared. */
  static Box boundsOf(Shape shape) {
    if (shape.isGeography()) {
      return SphericalShape.bounds(shape);
    }
    Box box = new Box();
    if (shape.isPoint()) {
      box.add(shape.x(), shape.y());
    } else if (shape.isPolygonal() || shape.isLineal()) {
      StoredParts parts = shape.parts();
      for (int i = 0, end = parts.start(parts.size()); i < end; i++) {
        box.add(parts.x(i), parts.y(i));
      }
    } else {
      Envelope around = shape.geometry().getEnvelopeInternal();
      box.set(around.getMinX(), around.getMinY(), around.getMaxX(), around.getMaxY());
    }
    return box;
  }

  /** Not to be changed. */
  Box bounds();

  Side side(Box box);

  /** Where a circle on the sphere lies. */
  Side side(double longitude, double latitude, double radians);
}
