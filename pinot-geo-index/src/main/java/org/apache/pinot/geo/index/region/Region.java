package org.apache.pinot.geo.index.region;

import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.store.Leaf;
import org.apache.pinot.geo.index.store.Node;

/**
 * A predicate as the index sees it. INSIDE and OUTSIDE promise that it is true, or false, for every
 * row of a node. UNSURE is always allowed, and costs a closer look. Thread-safe.
 */
public interface Region {
  Region UNKNOWN = node -> Side.UNSURE;
  Region NOTHING = node -> Side.OUTSIDE;

  Side relate(Node node);

  /** Sets the leaf's masks of the points that are inside and unsure; no point is in both. */
  default void classify(Leaf leaf) {
    leaf.inside = 0;
    leaf.unsure = 0;
    for (int i = 0; i < leaf.size(); i++) {
      Side side = relate(leaf.point(i));
      leaf.inside |= (side == Side.INSIDE ? 1L : 0) << i;
      leaf.unsure |= (side == Side.UNSURE ? 1L : 0) << i;
    }
  }

  /** For a scanned point: UNSURE unless the region is quicker than the function itself. */
  default Side shortcut(Node point) {
    return Side.UNSURE;
  }

  default Region opposite() {
    return this == UNKNOWN ? this : new Opposite(this);
  }

  default Region and(Region other) {
    // An unknown side may be an error, which a scan would report.
    return this == UNKNOWN || other == UNKNOWN ? UNKNOWN : new Both(this, other);
  }
}
