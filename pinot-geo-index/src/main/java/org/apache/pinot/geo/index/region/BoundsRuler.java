package org.apache.pinot.geo.index.region;

import java.util.Arrays;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.index.store.Leaf;

/** For a planar shape of which only the box can be trusted: it can rule rows out, never in. */
record BoundsRuler(Box bounds) implements Ruler {
  @Override
  public Span measure(Box box) {
    double gapX = SphereRuler.nearest(box.minX - bounds.maxX, box.maxX - bounds.minX);
    double gapY = SphereRuler.nearest(box.minY - bounds.maxY, box.maxY - bounds.minY);
    return new Span(Math.hypot(gapX, gapY) - PlaneRuler.slack(box, 0), Double.MAX_VALUE);
  }

  @Override
  public double measure(Leaf leaf) {
    Arrays.fill(leaf.scores, 0);
    return Double.MAX_VALUE;
  }

  @Override
  public double below(double distance) {
    return distance == Double.POSITIVE_INFINITY ? distance : Double.NEGATIVE_INFINITY;
  }

  @Override
  public double above(double distance) {
    return distance + PlaneRuler.slack(bounds, distance);
  }

  @Override
  public Box reach(double distance) {
    return PlaneRuler.widen(bounds, distance);
  }
}
