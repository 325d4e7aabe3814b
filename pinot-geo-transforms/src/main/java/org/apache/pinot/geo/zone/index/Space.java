package org.apache.pinot.geo.zone.index;

import org.apache.pinot.geo.footprint.Circles;
import org.apache.pinot.geo.footprint.Footprint;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sphere.Sphere;

/**
 * Where a {@link BoxTree} puts shapes: flat for geometry, and round a unit sphere for geography.
 */
final class Space {
  private Space() {}

  static double[] box(Box box, boolean geography) {
    if (!geography) {
      return new double[] {box.minX, box.minY, 0, box.maxX, box.maxY, 0};
    }
    Box onEarth = Circles.clipped(box);
    double west = Math.toRadians(onEarth.minX);
    double east = Math.toRadians(onEarth.maxX);
    double south = Math.toRadians(onEarth.minY);
    double north = Math.toRadians(onEarth.maxY);
    double near = leastCosine(south, north);
    double far = greatestCosine(south, north);
    double minX = leastCosine(west, east);
    double maxX = greatestCosine(west, east);
    double minY = leastCosine(west - Math.PI / 2, east - Math.PI / 2);
    double maxY = greatestCosine(west - Math.PI / 2, east - Math.PI / 2);
    return new double[] {
      minX * (minX < 0 ? far : near), minY * (minY < 0 ? far : near), Math.sin(south),
      maxX * (maxX > 0 ? far : near), maxY * (maxY > 0 ? far : near), Math.sin(north)
    };
  }

  static double[] box(Shape shape) {
    if (!shape.isPoint() || !shape.isGeography()) {
      return box(Footprint.boundsOf(shape), shape.isGeography());
    }
    Sphere.requireValid(shape.x(), shape.y());
    double fromAxis = Math.cos(Math.toRadians(shape.y()));
    double x = fromAxis * Math.cos(Math.toRadians(shape.x()));
    double y = fromAxis * Math.sin(Math.toRadians(shape.x()));
    double z = Math.sin(Math.toRadians(shape.y()));
    return new double[] {x, y, z, x, y, z};
  }

  /** Shapes a distance apart have boxes no further apart than this. */
  static double reach(double distance, boolean geography) {
    return geography
        ? 2 * Math.sin(Math.min(Math.PI, distance / Sphere.RADIUS_METERS) / 2) + 1e-9
        : distance * (1 + 1e-9);
  }

  /** For angles from -3 pi / 2 to pi. */
  private static double leastCosine(double from, double to) {
    return from <= -Math.PI && to >= -Math.PI ? -1 : Math.min(Math.cos(from), Math.cos(to));
  }

  private static double greatestCosine(double from, double to) {
    return from <= 0 && to >= 0 ? 1 : Math.max(Math.cos(from), Math.cos(to));
  }
}
