package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2Point;
import java.util.Objects;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sphere.NearestPair.Points;
import org.jspecify.annotations.Nullable;

/**
 * Distance and relations with great-circle edges, preparing whichever argument is constant. Any
 * shape is read as longitudes and latitudes, and none may be empty.
 */
public final class Globe {
  /** A millimetre. A quick distance that is this close to a limit is worked out in full. */
  private static final double DOUBT = 1e-3 / Sphere.RADIUS_METERS;

  /** Most rows are far from the constant, and a box costs a fraction of their unit vectors. */
  private record Bounds(Box box) {
    static Box of(Shape shape) {
      return shape.prepared(Bounds.class, each -> new Bounds(SphericalBounds.of(each))).box;
    }
  }

  private Globe() {}

  /** Metres. Shapes that touch are 0 apart; two points get stock's answer to the last bit. */
  public static double distance(Shape a, Shape b) {
    if (a.isPoint() && b.isPoint()) {
      return Sphere.distance(place(a), place(b));
    }
    if (a.isPoint()) {
      return distance(b, a);
    }
    if (b.isPoint()) {
      return SphericalShape.forPoint(a).distance(vector(b));
    }
    Points nearest = nearest(a, b);
    return nearest == null ? 0 : nearest.meters();
  }

  /** Null if the shapes meet. */
  static @Nullable Points nearest(Shape a, Shape b) {
    SphericalShape first = SphericalShape.of(a);
    SphericalShape second = SphericalShape.of(b);
    if (first.enclosesPartOf(second) || second.enclosesPartOf(first)) {
      return null;
    }
    Points points =
        Objects.requireNonNull(
            NearestPair.find(first, second, Double.POSITIVE_INFINITY, Arcs.TOUCH));
    return points.onFirst().getDistance(points.onSecond()) <= Arcs.TOUCH ? null : points;
  }

  /** Always the same as comparing {@link #distance}, and seldom as slow. */
  public static boolean isWithin(Shape a, Shape b, double meters) {
    if (meters >= 0) {
      double chord = Arcs.chord(meters);
      double found = chord(a, b, chord + DOUBT, chord - DOUBT);
      if (found >= chord + DOUBT || found <= chord - DOUBT) {
        return found < chord;
      }
    }
    return distance(a, b) <= meters;
  }

  public static boolean intersects(Shape a, Shape b) {
    if (a.isPoint() != b.isPoint()) {
      return a.isPoint() ? covers(b, a) : covers(a, b);
    }
    return Bounds.of(a).intersects(Bounds.of(b))
        && chord(a, b, 2 * Arcs.TOUCH, Arcs.TOUCH) <= Arcs.TOUCH;
  }

  public static boolean covers(Shape a, Shape b) {
    if (!b.isPoint()) {
      return Bounds.of(a).intersects(Bounds.of(b))
          && Covering.covers(SphericalShape.of(a), SphericalShape.of(b));
    }
    if (a.isPoint()) {
      return intersects(a, b);
    }
    if (a.isConstant()) {
      return SphericalShape.of(a).covers(b.x(), b.y());
    }
    S2Point point = vector(b);
    return Bounds.of(a).contains(b.x(), b.y()) && SphericalShape.forPoint(a).covers(point);
  }

  /**
   * The chord between shapes: at least {@code limit} if it is, and at most {@code enough} if it is.
   */
  private static double chord(Shape a, Shape b, double limit, double enough) {
    if (a.isPoint()) {
      return b.isPoint() ? vector(a).getDistance(vector(b)) : chord(b, a, limit, enough);
    }
    if (b.isPoint()) {
      SphericalShape shape = SphericalShape.forPoint(a);
      S2Point point = vector(b);
      return shape.encloses(point) ? 0 : shape.nearest(point, limit, enough);
    }
    SphericalShape first = SphericalShape.of(a);
    SphericalShape second = SphericalShape.of(b);
    if (first.enclosesPartOf(second) || second.enclosesPartOf(first)) {
      return 0;
    }
    Points points = NearestPair.find(first, second, limit, enough);
    return points == null ? limit : points.onFirst().getDistance(points.onSecond());
  }

  private static Sphere.Place place(Shape point) {
    return point.prepared(Sphere.Place.class, each -> Sphere.Place.of(each.x(), each.y()));
  }

  private static S2Point vector(Shape point) {
    return UnitVectors.of(point.x(), point.y());
  }
}
