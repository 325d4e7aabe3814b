package org.apache.pinot.geo.index.region;

import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.store.Leaf;
import org.apache.pinot.geo.index.store.Node;

/** Two predicates on one column, searched at once. */
record Both(Region first, Region second) implements Region {
  @Override
  public Side relate(Node node) {
    Side side = first.relate(node);
    return side == Side.OUTSIDE ? side : weaker(side, second.relate(node));
  }

  @Override
  public Side shortcut(Node point) {
    Side side = first.shortcut(point);
    return side == Side.OUTSIDE ? side : weaker(side, second.shortcut(point));
  }

  private static Side weaker(Side notOutside, Side other) {
    return other == Side.INSIDE ? notOutside : other;
  }

  @Override
  public void classify(Leaf leaf) {
    if (first.relate(leaf.node) == Side.INSIDE) {
      second.classify(leaf);
      return;
    }
    first.classify(leaf);
    if (second.relate(leaf.node) != Side.INSIDE) {
      long inside = leaf.inside;
      long possible = inside | leaf.unsure;
      second.classify(leaf);
      possible &= leaf.inside | leaf.unsure;
      leaf.inside &= inside;
      leaf.unsure = possible & ~leaf.inside;
    }
  }
}
