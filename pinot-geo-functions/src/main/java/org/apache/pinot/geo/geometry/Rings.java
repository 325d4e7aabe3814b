package org.apache.pinot.geo.geometry;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;

/** Stock's layout marks a shell only by its turning clockwise. These are the rules for that. */
final class Rings {
  private Rings() {}

  /** Twice the clockwise area, summed in stock's order so that both round alike. */
  static double clockwiseSum(Coordinate[] ring) {
    double sum = 0;
    for (int i = 1; i < ring.length; i++) {
      sum += (ring[i].x - ring[i - 1].x) * (ring[i].y + ring[i - 1].y);
    }
    return sum;
  }

  /** False for a bow tie or a sliver, whose sum is no larger than its rounding error. */
  static boolean hasDirection(Coordinate[] ring) {
    double magnitude = 0;
    for (int i = 1; i < ring.length; i++) {
      magnitude += Math.abs((ring[i].x - ring[i - 1].x) * (ring[i].y + ring[i - 1].y));
    }
    // Each term is rounded three times, and once more for each addition.
    return Math.abs(clockwiseSum(ring)) > magnitude * (ring.length + 3) * 0x1p-52;
  }

  /**
   * Groups rings into polygons. A ring with no direction is a hole if it lies in the one before.
   */
  static List<Polygon> group(List<LinearRing> rings) {
    List<Polygon> polygons = new ArrayList<>();
    int shell = 0;
    for (int next = 1; next <= rings.size(); next++) {
      if (next == rings.size() || isShell(rings.get(next), rings.subList(shell, next))) {
        polygons.add(polygon(rings.subList(shell, next)));
        shell = next;
      }
    }
    return polygons;
  }

  static Polygon polygon(List<LinearRing> rings) {
    return rings.isEmpty()
        ? GeometryBytes.FACTORY.createPolygon()
        : GeometryBytes.FACTORY.createPolygon(
            rings.get(0), rings.subList(1, rings.size()).toArray(LinearRing[]::new));
  }

  private static boolean isShell(LinearRing ring, List<LinearRing> before) {
    Coordinate[] vertices = ring.getCoordinates();
    if (hasDirection(vertices)) {
      return clockwiseSum(vertices) > 0;
    }
    for (Coordinate vertex : vertices) {
      int location = locate(vertex, before);
      if (location != Location.BOUNDARY) {
        return location == Location.EXTERIOR;
      }
    }
    return clockwiseSum(vertices) > 0;
  }

  private static int locate(Coordinate point, List<LinearRing> polygon) {
    boolean inside = false;
    for (LinearRing ring : polygon) {
      if (ring.getEnvelopeInternal().contains(point)) {
        int location = PointLocation.locateInRing(point, ring.getCoordinates());
        if (location == Location.BOUNDARY) {
          return location;
        }
        inside ^= location == Location.INTERIOR;
      }
    }
    return inside ? Location.INTERIOR : Location.EXTERIOR;
  }
}
