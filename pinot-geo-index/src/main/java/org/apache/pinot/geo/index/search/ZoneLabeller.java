package org.apache.pinot.geo.index.search;

import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.geo.index.store.Leaf;
import org.apache.pinot.geo.index.store.Node;
import org.apache.pinot.geo.index.store.Tree;
import org.apache.pinot.geo.zone.index.ZoneBatch;
import org.apache.pinot.geo.zone.index.ZoneIndex;

/** The zone that geoLookup chooses. A node that lies within one zone is taken whole. */
public record ZoneLabeller(ZoneIndex zones) implements Labeller {
  @Override
  public long label(byte[] value) {
    Shape row = Shape.of(value);
    return row == null ? NONE : label(zones.find(row));
  }

  private static long label(int zone) {
    return zone == ZoneIndex.NONE ? NONE : zone;
  }

  @Override
  public void label(Tree tree, RunSink sink) {
    if (tree.contents().points()) {
      tree.walk(new Walk(zones, zones.newBatch(), tree.contents().geography(), sink), new Leaf());
    } else {
      sink.accept(0, tree.rows().size(), UNSURE);
    }
  }

  @Override
  public boolean helpsWith(Block block) {
    return block.trees().stream().anyMatch(tree -> tree.contents().points());
  }

  @Override
  public int expectedLabels(Block block) {
    return Math.min(zones.size(), (block.endRow() - block.firstRow()) / 8);
  }

  @Override
  public int advantage() {
    return 8;
  }

  private record Walk(ZoneIndex zones, ZoneBatch batch, boolean geography, RunSink sink)
      implements Tree.Visitor {
    @Override
    public boolean enter(Node node) {
      if (!sink.wants(node.from, node.to)) {
        return false;
      }
      int zone = zones.findAll(node.box, geography);
      if (zone != ZoneIndex.MIXED) {
        sink.accept(node.from, node.to, label(zone));
      }
      return zone == ZoneIndex.MIXED;
    }

    @Override
    public void points(Leaf leaf) {
      int from = leaf.node.from;
      for (int i = 0; i < leaf.size(); i++) {
        batch.xs[i] = leaf.x(i);
        batch.ys[i] = leaf.y(i);
      }
      long left =
          batch
              .within(Leaf.TOLERANCE_STEPS * leaf.stepX(), Leaf.TOLERANCE_STEPS * leaf.stepY())
              .find(
                  leaf.all(),
                  leaf.node.box,
                  (points, zone) -> sink.acceptMasked(from, points, label(zone)));
      for (; left != 0; left &= left - 1) {
        int i = Long.numberOfTrailingZeros(left);
        if (enter(leaf.point(i))) {
          shape(from + i);
        }
      }
    }

    @Override
    public void shape(int position) {
      sink.accept(position, position + 1, UNSURE);
    }
  }
}
