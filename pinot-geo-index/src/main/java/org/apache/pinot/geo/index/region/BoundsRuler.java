package org.apache.pinot.geo.index.region;

import java.util.Arrays;
import org.apache.pinot.geo.footprint.Surface;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Interval;
import org.apache.pinot.geo.index.store.Leaf;

/** For a planar shape of which only the box can be trusted: it can rule rows out, never in. */
record BoundsRuler(Box bounds) implements Ruler {
  @Override
  public Span measure(Box box) {
    double gapX = Interval.nearest(box.minX - bounds.maxX, box.maxX - bounds.minX);
    double gapY = Interval.nearest(box.minY - bounds.maxY, box.maxY - bounds.minY);
    return new Span(Math.hypot(gapX, gapY) - Surface.PLANE.slack(box, 0), Double.MAX_VALUE);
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
    return distance + Surface.PLANE.slack(bounds, distance);
  }

  @Override
  public Box reach(double distance) {
    return Surface.PLANE.reach(bounds, distance);
  }
}
