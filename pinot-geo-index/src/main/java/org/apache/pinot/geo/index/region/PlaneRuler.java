package org.apache.pinot.geo.index.region;

import org.apache.pinot.geo.footprint.Surface;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Interval;
import org.apache.pinot.geo.index.store.Leaf;

/** Distances from a point in the plane. The score is the squared distance. */
record PlaneRuler(double x, double y) implements Ruler {
  /** Far above the few roundings of 2^-53 in a score, and in ST_Distance. */
  private static final double SLACK_SHARE = 1e-12;

  @Override
  public Span measure(Box box) {
    double nearX = Interval.nearest(box.minX - x, box.maxX - x);
    double nearY = Interval.nearest(box.minY - y, box.maxY - y);
    double farX = Interval.farthest(box.minX - x, box.maxX - x);
    double farY = Interval.farthest(box.minY - y, box.maxY - y);
    double most = farX * farX + farY * farY;
    // The distance to a row's edge is rounded in proportion to the edge, not to the distance.
    double slack = (farX + farY) * SLACK_SHARE;
    double least = nearX * nearX + nearY * nearY - 2 * slack * (nearX + nearY);
    return new Span(least, most * (1 + 8 * SLACK_SHARE));
  }

  @Override
  public double measure(Leaf leaf) {
    for (int i = 0; i < leaf.size(); i++) {
      double dx = leaf.x(i) - x;
      double dy = leaf.y(i) - y;
      leaf.scores[i] = dx * dx + dy * dy;
    }
    double far = Math.sqrt(measure(leaf.node.box).most());
    double off = Leaf.TOLERANCE_STEPS * (leaf.stepX() + leaf.stepY()) + far * SLACK_SHARE;
    return off * (2 * far + off);
  }

  @Override
  public double below(double distance) {
    return distance <= 0
        ? Double.NEGATIVE_INFINITY
        : distance * distance * (1 - SLACK_SHARE) - Double.MIN_NORMAL;
  }

  @Override
  public double above(double distance) {
    return distance * distance * (1 + SLACK_SHARE) + Double.MIN_NORMAL;
  }

  @Override
  public double withTies(double score) {
    return score * (1 + 2 * SLACK_SHARE) + Double.MIN_NORMAL;
  }

  @Override
  public Box reach(double distance) {
    return Surface.PLANE.reach(new Box().set(x, y, x, y), distance);
  }
}
