package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2Point;
import org.jspecify.annotations.Nullable;

/** The nearest points of two shapes' edges. */
final class NearestPair extends EdgePairs {
  record Points(S2Point onFirst, S2Point onSecond) {
    double meters() {
      return Arcs.meters(onFirst, onSecond);
    }
  }

  private final double enough;
  private @Nullable Points points;

  private NearestPair(double limit, double enough) {
    super(limit);
    this.enough = enough;
  }

  /** Null if none are nearer than the chord {@code limit}. Any within {@code enough} will do. */
  static @Nullable Points find(SphericalShape a, SphericalShape b, double limit, double enough) {
    NearestPair pair = new NearestPair(limit, enough);
    for (ArcTree first : a.trees()) {
      for (ArcTree second : b.trees()) {
        pair.search(first, second);
      }
    }
    return pair.points;
  }

  @Override
  void visit(int edge, S2Point a, S2Point b, S2Point c, S2Point d) {
    S2Point crossing = Arcs.crossing(a, b, c, d);
    if (crossing != null) {
      keep(new Points(crossing, crossing), 0);
      return;
    }
    offer(a, c, d, true);
    offer(b, c, d, true);
    offer(c, a, b, false);
    offer(d, a, b, false);
  }

  private void offer(S2Point vertex, S2Point from, S2Point to, boolean vertexIsOnFirst) {
    double chord = Math.sqrt(Arcs.squaredChord(vertex, from, to));
    if (chord < limit) {
      S2Point onEdge = Arcs.nearest(vertex, from, to);
      keep(vertexIsOnFirst ? new Points(vertex, onEdge) : new Points(onEdge, vertex), chord);
    }
  }

  private void keep(Points nearer, double chord) {
    points = nearer;
    limit = chord <= enough ? Double.NEGATIVE_INFINITY : chord;
  }
}
