package org.apache.pinot.geo.benchmark.data;

import java.util.SplittableRandom;
import org.apache.pinot.segment.local.utils.GeometryUtils;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Made-up polygons and lines. */
public final class Outlines {
  private static final int WAVES = 7;

  private Outlines() {}

  /** A ring whose radius swings by a fifth around the given mean. */
  public static Geometry wavyRing(Place centre, double meters, int vertices) {
    Coordinate[] ring = new Coordinate[vertices + 1];
    for (int i = 0; i < vertices; i++) {
      double angle = 2 * Math.PI * i / vertices;
      double radius = meters * (1 + 0.2 * Math.sin(WAVES * angle));
      ring[i] = centre.moved(radius * Math.cos(angle), radius * Math.sin(angle)).coordinate();
    }
    ring[vertices] = ring[0];
    return GeometryUtils.GEOMETRY_FACTORY.createPolygon(ring);
  }

  /** A road that is the same whenever it starts at the same place. */
  public static Geometry route(Place start, double stepMeters, int vertices) {
    return road(start, stepMeters, vertices, new SplittableRandom(start.hashCode()));
  }

  /** A line that bends a little at each vertex, as a road does. */
  static Geometry road(Place start, double stepMeters, int vertices, SplittableRandom random) {
    Coordinate[] line = new Coordinate[vertices];
    Place at = start;
    double heading = random.nextDouble(2 * Math.PI);
    for (int i = 0; i < vertices; i++) {
      line[i] = at.coordinate();
      heading += random.nextDouble(-0.4, 0.4);
      at = at.moved(stepMeters * Math.cos(heading), stepMeters * Math.sin(heading));
    }
    return GeometryUtils.GEOMETRY_FACTORY.createLineString(line);
  }
}
