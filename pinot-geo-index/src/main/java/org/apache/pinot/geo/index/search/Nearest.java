package org.apache.pinot.geo.index.search;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleComparators;
import it.unimi.dsi.fastutil.doubles.DoubleHeapPriorityQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import org.apache.pinot.geo.index.region.Ruler;
import org.apache.pinot.geo.index.store.Bitmaps;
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
 * Searches one index outward for every row that could be among the k nearest, ties included. The
 * caller orders those few by their exact distances.
 */
public final class Nearest {
  /** Passing over a point costs about a tenth of working out its distance. */
  private static final int POINTS_PER_CANDIDATE = 8;

  private static final int MIN_POINT_BUDGET = 1 << 10;
  private static final int MIN_PROBE_BUDGET = 1 << 8;

  /**
   * Probing a filter at a random row costs as much as scanning about 16; this caps it at an 8th.
   */
  private static final int ROWS_PER_PROBE = 128;

  private static final double LOOSE_SHARE = 0.1;
  private static final double WIDE_DEGREES = 1;

  private record Open(double least, Tree tree, Ruler ruler, Node node) implements Comparable<Open> {
    @Override
    public int compareTo(Open other) {
      return Double.compare(least, other.least);
    }
  }

  private record Found(int row, double least, double most) {}

  private final SpatialIndex index;
  private final NearestQuery query;
  private final StoredRows rows;
  private final PriorityQueue<Open> open = new PriorityQueue<>();

  /** The k lowest upper bounds so far, highest first. */
  private final DoubleHeapPriorityQueue best =
      new DoubleHeapPriorityQueue(DoubleComparators.OPPOSITE_COMPARATOR);

  private final IntArrayList foundRows = new IntArrayList();
  private final DoubleArrayList foundLeast = new DoubleArrayList();
  private final List<Found> unprobed = new ArrayList<>();
  private final RowRuns unplaced = new RowRuns();
  private final Leaf leaf = new Leaf();
  private @Nullable ImmutableRoaringBitmap allowed;
  private @Nullable UnaryOperator<ImmutableRoaringBitmap> probe;

  private DoubleUnaryOperator withTies = DoubleUnaryOperator.identity();
  private double bound;

  public Nearest(SpatialIndex index, NearestQuery query, StoredRows rows) {
    this.index = index;
    this.query = query;
    this.rows = rows;
    bound = query.bound();
    for (Block block : index.blocks()) {
      unplaced.add(block.irregular(), 0, block.irregular().size());
      for (Tree tree : block.trees()) {
        Ruler ruler = query.origin().ruler(tree.contents());
        if (ruler == null) {
          unplaced.add(tree.rows(), 0, tree.rows().size());
        } else {
          withTies = ruler::withTies;
          offer(tree, ruler, tree.root());
        }
      }
    }
  }

  /** Whether other segments have already beaten every row. */
  public boolean isBeaten() {
    return open.isEmpty()
        && unplaced.size() == 0
        && index.tailStart() == index.rowCount()
        && bound < Double.POSITIVE_INFINITY;
  }

  /**
   * The candidates, or null if so few rows pass the filters that a scan would be quicker.
   *
   * @param allowed the rows that pass the filters known in advance, or null for all
   * @param probe applies the remaining filters to a few rows, or null if there are none
   */
  public @Nullable ImmutableRoaringBitmap find(
      @Nullable ImmutableRoaringBitmap allowed,
      @Nullable UnaryOperator<ImmutableRoaringBitmap> probe) {
    this.allowed = allowed;
    this.probe = probe;
    long candidates = allowed == null ? index.rowCount() : allowed.getLongCardinality();
    long points = MIN_POINT_BUDGET + candidates * POINTS_PER_CANDIDATE;
    long probes = MIN_PROBE_BUDGET + 4L * query.k() + candidates / ROWS_PER_PROBE;
    long batch = 2L * query.k();
    while (!open.isEmpty() && open.element().least() <= bound) {
      points -= visit(open.remove());
      if (unprobed.size() >= batch) {
        probes -= probe();
        batch *= 2;
      }
      if (points < 0 || probes < 0) {
        return null;
      }
    }
    probe();
    query.lowerBound(bound);
    return query.withoutLateTies(candidates(), rows);
  }

  private void offer(Tree tree, Ruler ruler, Node node) {
    double least = ruler.measure(node.box).least();
    if (least <= bound) {
      open.add(new Open(least, tree, ruler, node));
    }
  }

  /** Returns how many rows it looked at. */
  private int visit(Open next) {
    Tree tree = next.tree();
    Node node = next.node();
    if (!tree.isLeaf(node)) {
      offer(tree, next.ruler(), tree.left(node));
      offer(tree, next.ruler(), tree.right(node));
      return 0;
    }
    rows.checkpoint();
    if (tree.contents().points()) {
      visitPoints(tree, next.ruler(), node);
    } else {
      visitShape(tree.rows().get(node.from), next.ruler());
    }
    return node.size();
  }

  private void visitPoints(Tree tree, Ruler ruler, Node node) {
    double error = ruler.measure(tree.read(node, leaf));
    RowList ids = tree.rows();
    for (int i = 0; i < node.size(); i++) {
      double score = leaf.scores[i];
      if (score - error > bound) {
        continue;
      }
      // One bound for a whole leaf is loose where the leaf spans cities.
      Ruler.Span span =
          error > LOOSE_SHARE * score && node.box.width() + node.box.height() > WIDE_DEGREES
              ? ruler.measure(leaf.point(i).box)
              : new Ruler.Span(score - error, score + error);
      if (span.least() <= bound && isAllowed(ids.get(node.from + i))) {
        add(new Found(ids.get(node.from + i), span.least(), span.most()));
      }
    }
  }

  private void visitShape(int row, Ruler ruler) {
    if (isAllowed(row)) {
      double distance = query.distance(rows.get(row));
      add(new Found(row, ruler.below(distance), ruler.above(distance)));
    }
  }

  private boolean isAllowed(int row) {
    return allowed == null || allowed.contains(row);
  }

  private void add(Found row) {
    if (probe == null) {
      accept(row);
    } else {
      unprobed.add(row);
    }
  }

  private void accept(Found row) {
    foundRows.add(row.row());
    foundLeast.add(row.least());
    if (best.size() == query.k() && row.most() >= best.firstDouble()) {
      return;
    }
    best.enqueue(row.most());
    if (best.size() > query.k()) {
      best.dequeueDouble();
    }
    if (best.size() == query.k()) {
      bound = Math.min(bound, withTies.applyAsDouble(best.firstDouble()));
    }
  }

  /** Returns how many rows it asked about. */
  private int probe() {
    int asked = unprobed.size();
    if (probe != null && asked > 0) {
      int[] ids =
          unprobed.stream().filter(row -> row.least() <= bound).mapToInt(Found::row).toArray();
      ImmutableRoaringBitmap passed = probe.apply(Bitmaps.of(ids, ids.length));
      unprobed.stream().filter(row -> passed.contains(row.row())).forEach(this::accept);
      unprobed.clear();
    }
    return asked;
  }

  private MutableRoaringBitmap withinBound() {
    int[] ids = foundRows.elements();
    int size = 0;
    for (int i = 0; i < foundRows.size(); i++) {
      if (foundLeast.getDouble(i) <= bound) {
        ids[size++] = ids[i];
      }
    }
    return Bitmaps.of(ids, size);
  }

  private ImmutableRoaringBitmap candidates() {
    if (bound == Double.POSITIVE_INFINITY) {
      // Nulls sort last, so they count only where there may be fewer than k other rows.
      index.blocks().forEach(block -> unplaced.add(block.nulls(), 0, block.nulls().size()));
    }
    MutableRoaringBitmap candidates = withinBound();
    if (unplaced.size() > 0 || index.tailStart() < index.rowCount()) {
      MutableRoaringBitmap others = unplaced.withTail(index);
      if (allowed != null) {
        others.and(allowed);
      }
      candidates.or(probe == null ? others : probe.apply(others));
    }
    return candidates;
  }
}
