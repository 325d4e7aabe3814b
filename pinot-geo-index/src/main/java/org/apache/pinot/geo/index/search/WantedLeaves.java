package org.apache.pinot.geo.index.search;

import java.util.BitSet;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.region.Region;
import org.apache.pinot.geo.index.store.Leaf;
import org.apache.pinot.geo.index.store.Node;
import org.apache.pinot.geo.index.store.Tree;

/** The parts of a tree that a region may reach, in steps of one leaf of points. */
final class WantedLeaves implements Tree.Visitor {
  private final Region region;
  private final BitSet leaves = new BitSet();

  WantedLeaves(Tree tree, Region region) {
    this.region = region;
    tree.walk(this, new Leaf());
  }

  boolean includes(int from, int to) {
    for (int leaf = from / Leaf.MAX_SIZE; leaf <= (to - 1) / Leaf.MAX_SIZE; leaf++) {
      if (leaves.get(leaf)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean enter(Node node) {
    Side side = region.relate(node);
    boolean descends = side == Side.UNSURE && node.size() > Leaf.MAX_SIZE;
    if (side != Side.OUTSIDE && !descends) {
      leaves.set(node.from / Leaf.MAX_SIZE, (node.to - 1) / Leaf.MAX_SIZE + 1);
    }
    return descends;
  }

  @Override
  public void points(Leaf leaf) {
    throw new IllegalStateException("No leaf is entered");
  }

  @Override
  public void shape(int position) {
    throw new IllegalStateException("No leaf is entered");
  }
}
