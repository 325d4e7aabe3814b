package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2Point;

/** All that lies within a radius of the straight segment between two points in space. */
record Capsule(S2Point from, S2Point to, double radius) {
  /** An edge rises above its chord by less than a quarter of the chord's square. */
  static Capsule ofEdge(S2Point from, S2Point to) {
    return new Capsule(from, to, from.getDistance2(to) / 4 + ArcTree.PADDING);
  }

  double size() {
    return from.getDistance(to) + 2 * radius;
  }

  /**
   * No more than the distance between two capsules. Their shadows on any line are no farther apart
   * than they are, so the line through two nearby points gives a safe bound, and a close one.
   */
  double gap(Capsule other) {
    S2Point there = other.nearest(nearest(other.from.add(other.to).mul(0.5)));
    S2Point line = there.sub(nearest(there));
    double shadows =
        Math.min(line.dotProd(other.from), line.dotProd(other.to))
            - Math.max(line.dotProd(from), line.dotProd(to));
    return (shadows > 0 ? shadows / line.norm() : 0) - radius - other.radius;
  }

  private S2Point nearest(S2Point point) {
    S2Point axis = to.sub(from);
    double along = point.sub(from).dotProd(axis);
    double length = axis.norm2();
    if (along <= 0) {
      return from;
    }
    return along >= length ? to : from.add(axis.mul(along / length));
  }
}
