package org.apache.pinot.geo.index.region;

import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.store.Leaf;
import org.apache.pinot.geo.index.store.Node;

/** What a region leaves out. */
record Opposite(Region region) implements Region {
  @Override
  public Side relate(Node node) {
    return region.relate(node).opposite();
  }

  @Override
  public void classify(Leaf leaf) {
    region.classify(leaf);
    leaf.inside = leaf.all() & ~(leaf.inside | leaf.unsure);
  }

  @Override
  public Side shortcut(Node point) {
    return region.shortcut(point).opposite();
  }
}
