package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/**
 * Whether one shape covers another. Edges are cut wherever they meet the other shape's, so each
 * piece lies wholly in, on or outside it, and its middle tells which.
 */
final class Covering {
  /** How far beside an edge to look for a gap: clear of the edge, and only 0.1 mm. */
  private static final double BESIDE = 10 * Arcs.TOUCH;

  private Covering() {}

  static boolean covers(SphericalShape outer, SphericalShape inner) {
    for (ArcTree member : inner.trees()) {
      if (!coversEdges(outer, member)) {
        return false;
      }
    }
    for (Interior area : inner.interiors()) {
      if (outer.interiors().length == 0 || leavesGap(outer, area)) {
        return false;
      }
    }
    return true;
  }

  private static boolean coversEdges(SphericalShape outer, ArcTree member) {
    Outline outline = member.outline();
    for (int part = 0; part < outline.parts(); part++) {
      if (!outer.covers(outline.vertex(outline.first(part)))) {
        return false;
      }
    }
    if (outline.dimension() == 0) {
      return true;
    }
    Cuts cuts = new Cuts(outline);
    for (ArcTree other : outer.trees()) {
      cuts.search(member, other);
    }
    return !cuts.anyPiece((middle, normal) -> !outer.covers(middle));
  }

  /** With the area's edges covered, any gap in it is rimmed by edges of the outer polygons. */
  private static boolean leavesGap(SphericalShape outer, Interior area) {
    for (Interior rim : outer.interiors()) {
      Cuts cuts = new Cuts(rim.tree().outline());
      rim.tree().anyPartNear(area.tree(), cuts::include);
      cuts.search(rim.tree(), area.tree());
      for (Interior overlapping : outer.interiors()) {
        if (overlapping != rim) {
          cuts.search(rim.tree(), overlapping.tree());
        }
      }
      if (cuts.anyPiece(
          (middle, normal) ->
              isGap(middle.add(normal.mul(BESIDE)), outer, area)
                  || isGap(middle.sub(normal.mul(BESIDE)), outer, area))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isGap(S2Point point, SphericalShape outer, Interior area) {
    return area.contains(point)
        && !outer.covers(point)
        && area.tree().nearest(point, Arcs.TOUCH, 0) == Arcs.TOUCH;
  }

  /** The edges of an outline that meet others, and where. The rest lie as their neighbours do. */
  private static final class Cuts extends EdgePairs {
    private final Outline outline;
    private final Map<Integer, List<S2Point>> byEdge = new HashMap<>();

    Cuts(Outline outline) {
      super(2 * Arcs.TOUCH);
      this.outline = outline;
    }

    private List<S2Point> of(int edge) {
      return byEdge.computeIfAbsent(edge, unused -> new ArrayList<>());
    }

    /** Has the edge looked at even if nothing cuts it. */
    boolean include(int edge) {
      of(edge);
      return false;
    }

    @Override
    void visit(int edge, S2Point a, S2Point b, S2Point c, S2Point d) {
      List<S2Point> cuts = of(edge);
      S2Point crossing = Arcs.crossing(a, b, c, d);
      if (crossing != null) {
        cuts.add(crossing);
      }
      for (S2Point vertex : List.of(c, d)) {
        if (Arcs.squaredChord(vertex, a, b) <= limit * limit) {
          cuts.add(Arcs.nearest(vertex, a, b));
        }
      }
    }

    /** The test is given a piece's middle, and the unit normal of its edge. */
    boolean anyPiece(BiPredicate<S2Point, S2Point> test) {
      for (Map.Entry<Integer, List<S2Point>> edge : byEdge.entrySet()) {
        S2Point start = outline.vertex(edge.getKey());
        S2Point end = outline.vertex(edge.getKey() + 1);
        S2Point normal = start.crossProd(end.sub(start)).normalize();
        List<S2Point> cuts = edge.getValue();
        cuts.sort(Comparator.comparingDouble(start::getDistance2));
        cuts.add(end);
        for (S2Point cut : cuts) {
          if (!cut.equalsPoint(start) && test.test(start.add(cut).normalize(), normal)) {
            return true;
          }
          start = cut;
        }
      }
      return false;
    }
  }
}
