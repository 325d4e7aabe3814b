package org.apache.pinot.geo.index.search;

import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.region.Region;
import org.apache.pinot.geo.index.region.RowTest;
import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.geo.index.store.Leaf;
import org.apache.pinot.geo.index.store.Node;
import org.apache.pinot.geo.index.store.RowList;
import org.apache.pinot.geo.index.store.SpatialIndex;
import org.apache.pinot.geo.index.store.Tree;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/**
 * The one search. Constructing it walks the trees and sorts rows into sure and doubtful, reading no
 * geometry and no row id. Doubtful rows are read only when an answer needs them.
 */
public final class Search {
  private static final double MOST_ROWS = 0.75;
  private static final byte[] NULL = new byte[0];
  private static final int NODES_BETWEEN_CHECKPOINTS = 32;

  private final SpatialIndex index;
  private final RowTest test;
  private final StoredRows rows;
  private final RowRuns sure = new RowRuns();
  private final RowRuns doubtful = new RowRuns();
  private int nodesSeen;

  public Search(SpatialIndex index, RowTest test, StoredRows rows) {
    this.index = index;
    this.test = test;
    this.rows = rows;
    Leaf leaf = new Leaf();
    for (Block block : index.blocks()) {
      for (Tree tree : block.trees()) {
        Region region = test.region(tree.contents());
        if (region == Region.UNKNOWN) {
          doubtful.add(tree.rows(), 0, tree.rows().size());
        } else {
          tree.walk(new Sorter(region, tree.rows()), leaf);
        }
      }
      if (block.nulls().size() > 0 && test.matches(NULL)) {
        sure.add(block.nulls(), 0, block.nulls().size());
      }
      doubtful.add(block.irregular(), 0, block.irregular().size());
    }
  }

  /** What the bounds of the trees alone say of all the rows. */
  public static Side ofWhole(SpatialIndex index, RowTest test) {
    if (index.tailStart() < index.rowCount()) {
      return Side.UNSURE;
    }
    Side whole = null;
    for (Block block : index.blocks()) {
      if (block.irregular().size() > 0) {
        return Side.UNSURE;
      }
      if (block.nulls().size() > 0) {
        whole = agreed(whole, Side.of(test.matches(NULL)));
      }
      for (Tree tree : block.trees()) {
        whole = agreed(whole, test.region(tree.contents()).relate(tree.root()));
      }
      if (whole == Side.UNSURE) {
        break;
      }
    }
    return whole == null ? Side.OUTSIDE : whole;
  }

  private static Side agreed(@Nullable Side soFar, Side next) {
    return soFar == null || soFar == next ? next : Side.UNSURE;
  }

  /** How many rows match without being read. */
  public int sureCount() {
    return sure.size();
  }

  public int count() {
    return sure.size() + (hasDoubts() ? refine(null).getCardinality() : 0);
  }

  public MutableRoaringBitmap bitmap() {
    return among(null);
  }

  /** The matching rows among some candidates, or among all. */
  public MutableRoaringBitmap among(@Nullable ImmutableRoaringBitmap candidates) {
    if (sure.size() > index.rowCount() * MOST_ROWS) {
      // The few that fail are cheaper to collect.
      MutableRoaringBitmap matching = rowsBelow(index.rowCount());
      if (candidates != null) {
        matching.and(candidates);
      }
      matching.andNot(new Search(index, test.not(true), rows).collect(candidates));
      return matching;
    }
    return collect(candidates);
  }

  private MutableRoaringBitmap collect(@Nullable ImmutableRoaringBitmap candidates) {
    MutableRoaringBitmap matching = sure.toBitmap(index.rowCount());
    if (candidates != null) {
      matching.and(candidates);
    }
    if (hasDoubts()) {
      matching.or(refine(candidates));
    }
    return matching;
  }

  /** The matching rows below a row. */
  public MutableRoaringBitmap below(int end) {
    MutableRoaringBitmap matching = sure.below(end);
    if (hasDoubts()) {
      matching.or(refine(rowsBelow(end)));
    }
    return matching;
  }

  private static MutableRoaringBitmap rowsBelow(int end) {
    return MutableRoaringBitmap.bitmapOfRange(0, end);
  }

  private boolean hasDoubts() {
    return doubtful.size() > 0 || index.tailStart() < index.rowCount();
  }

  private MutableRoaringBitmap refine(@Nullable ImmutableRoaringBitmap candidates) {
    MutableRoaringBitmap toRead = doubtful.withTail(index);
    if (candidates != null) {
      toRead.and(candidates);
    }
    return new RowScanner(test, rows).filter(toRead.getIntIterator(), index.rowCount());
  }

  private final class Sorter implements Tree.Visitor {
    private final Region region;
    private final RowList ids;

    Sorter(Region region, RowList ids) {
      this.region = region;
      this.ids = ids;
    }

    @Override
    public boolean enter(Node node) {
      if (++nodesSeen % NODES_BETWEEN_CHECKPOINTS == 0) {
        rows.checkpoint();
      }
      Side side = region.relate(node);
      if (side == Side.INSIDE) {
        sure.add(ids, node.from, node.to);
      }
      return side == Side.UNSURE;
    }

    @Override
    public void points(Leaf leaf) {
      region.classify(leaf);
      sure.addMasked(ids, leaf.node.from, leaf.inside);
      doubtful.addMasked(ids, leaf.node.from, leaf.unsure);
    }

    @Override
    public void shape(int position) {
      doubtful.add(ids, position, position + 1);
    }
  }
}
