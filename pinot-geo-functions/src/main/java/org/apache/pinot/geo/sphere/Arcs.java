package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2Point;
import org.jspecify.annotations.Nullable;

/**
 * Great-circle edges between unit vectors. Distances are chords, straight through the unit sphere,
 * and all sums are of differences, which keeps their precision at short range.
 */
final class Arcs {
  /** Shapes this close touch: 0.01 mm. Few points of a great circle can be written exactly. */
  static final double TOUCH = 1e-5 / Sphere.RADIUS_METERS;

  /** An edge under 6 cm bulges by less than rounding moves its ends. */
  private static final double STRAIGHT_SQUARED = 1e-16;

  private Arcs() {}

  /** The chord of a distance that is not negative. */
  static double chord(double meters) {
    return 2 * Trig.sin(Math.min(90, Math.toDegrees(meters / Sphere.RADIUS_METERS / 2)));
  }

  static double meters(double chord) {
    double half = chord / 2;
    double square = half * half;
    // Up to 127 km the series is exact to 1e-17, and much faster than Math.asin.
    double angle =
        half < 0.01
            ? half + half * square * (1.0 / 6 + square * (3.0 / 40 + square * (15.0 / 336)))
            : Math.asin(Math.min(1, half));
    return 2 * angle * Sphere.RADIUS_METERS;
  }

  /** Precise at any distance, which a chord is not near the antipode. */
  static double meters(S2Point a, S2Point b) {
    double squared = a.getDistance2(b);
    return squared < 2
        ? meters(Math.sqrt(squared))
        : Math.PI * Sphere.RADIUS_METERS - meters(a.add(b).norm());
  }

  /** The squared chord from a point to the nearest point of an edge. */
  static double squaredChord(S2Point point, S2Point a, S2Point b) {
    S2Point edge = b.sub(a);
    S2Point fromA = point.sub(a);
    double length = edge.norm2();
    double toA = fromA.norm2();
    double toB = point.getDistance2(b);
    double along = edge.dotProd(fromA);
    if (isNearestAnEnd(along, length, toA, toB)) {
      return Math.min(toA, toB);
    }
    if (length < STRAIGHT_SQUARED) {
      return Math.max(0, toA - along * along / length);
    }
    S2Point normal = a.crossProd(edge);
    double height = normal.dotProd(fromA);
    double inverse = 1 / normal.norm2();
    double versine = 1 - Math.sqrt(point.crossProd(normal).norm2() * inverse);
    return height * height * inverse + versine * versine;
  }

  /** The point of an edge that is nearest to another point. */
  static S2Point nearest(S2Point point, S2Point a, S2Point b) {
    S2Point edge = b.sub(a);
    double length = edge.norm2();
    double toA = point.getDistance2(a);
    double toB = point.getDistance2(b);
    double along = edge.dotProd(point.sub(a));
    if (isNearestAnEnd(along, length, toA, toB)) {
      return toA <= toB ? a : b;
    }
    if (length < STRAIGHT_SQUARED) {
      return a.add(edge.mul(along / length));
    }
    S2Point normal = a.crossProd(edge);
    S2Point foot = normal.crossProd(point.crossProd(normal));
    // From the pole of an edge's great circle, all of the edge is equally far.
    return foot.norm() < normal.norm2() * TOUCH ? a : foot.normalize();
  }

  /** Tests the point's height along the tangent at each end, towards the other. All are squared. */
  private static boolean isNearestAnEnd(double along, double length, double toA, double toB) {
    return along <= toA * length / 4 || length - along <= toB * length / 4;
  }

  /** The point that is a share of the way along an edge. */
  static S2Point along(S2Point a, S2Point b, double share) {
    return travel(a, a.crossProd(b.sub(a)).crossProd(a).normalize(), share * meters(a, b));
  }

  /** The heading is a unit tangent. */
  static S2Point travel(S2Point from, S2Point heading, double meters) {
    double angle = meters / Sphere.RADIUS_METERS;
    return from.mul(Math.cos(angle)).add(heading.mul(Math.sin(angle)));
  }

  /** Where edge ab passes from one side of edge cd to the other, or null. */
  static @Nullable S2Point crossing(S2Point a, S2Point b, S2Point c, S2Point d) {
    S2Point edge = d.sub(c);
    S2Point normal = c.crossProd(edge);
    double heightA = normal.dotProd(a.sub(c));
    double heightB = normal.dotProd(b.sub(c));
    if ((heightA > 0) == (heightB > 0)) {
      return null;
    }
    // On ab whatever the rounding, so edges along one great circle cannot seem to cross.
    S2Point meeting = a.add(b.sub(a).mul(heightA / (heightA - heightB))).normalize();
    return squaredChord(meeting, c, d) <= TOUCH * TOUCH ? meeting : null;
  }

  /** Within 6 cm of antipodes, rounding would choose the way round. */
  static boolean areOpposite(S2Point a, S2Point b) {
    return a.add(b).norm2() < STRAIGHT_SQUARED;
  }

  /** The area of a triangle on the unit sphere, positive if it turns anticlockwise. */
  static double signedArea(S2Point apex, S2Point a, S2Point b) {
    double volume = apex.dotProd(a.sub(apex).crossProd(b.sub(apex)));
    double base = 1 + apex.dotProd(a) + a.dotProd(b) + b.dotProd(apex);
    double tangent = volume / base;
    double square = tangent * tangent;
    // The series is exact to 1e-17 for all but huge triangles, and much faster than Math.atan2.
    return base > 0 && square < 1e-4
        ? 2 * tangent * (1 - square * (1.0 / 3 - square * (1.0 / 5 - square * (1.0 / 7))))
        : 2 * Math.atan2(volume, base);
  }
}
