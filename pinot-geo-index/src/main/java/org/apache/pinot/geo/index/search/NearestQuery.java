package org.apache.pinot.geo.index.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.function.Function;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.index.region.Constant;
import org.apache.pinot.geo.index.region.RowTests;
import org.apache.pinot.geo.index.region.Ruler;
import org.apache.pinot.geo.index.store.Bitmaps;
import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.geo.index.store.SpatialIndex;
import org.apache.pinot.geo.index.store.Tree;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** What the searches of one query's segments share: the origin, and the k-th score to beat. */
public final class NearestQuery {
  private static final int MIN_ROWS_PER_KEPT = 32;

  private final Constant origin;
  private final Function<@Nullable Shape, @Nullable Double> distance;
  private final int k;
  private final boolean keepsTies;
  private final DoubleAccumulator bound =
      new DoubleAccumulator(Math::min, Double.POSITIVE_INFINITY);

  /** {@code keepsTies} is whether a further sort key decides among rows at one distance. */
  public NearestQuery(Constant origin, boolean rowFirst, int k, boolean keepsTies) {
    this.keepsTies = keepsTies;
    this.origin = origin;
    this.distance = RowTests.distanceTo(origin, rowFirst);
    this.k = k;
  }

  Constant origin() {
    return origin;
  }

  /** A score that no row in the index's trees can beat. */
  public double leastScore(SpatialIndex index) {
    double least = Double.POSITIVE_INFINITY;
    for (Block block : index.blocks()) {
      for (Tree tree : block.trees()) {
        Ruler ruler = origin.ruler(tree.contents());
        least = Math.min(least, ruler == null ? 0 : ruler.measure(tree.root().box).least());
      }
    }
    return least;
  }

  public int k() {
    return k;
  }

  /** For a row that is neither null nor empty. */
  double distance(byte[] value) {
    return Objects.requireNonNull(distance.apply(Shape.of(value)));
  }

  /**
   * Where many rows share a place, leaves only those that Pinot's ordering would take in as it
   * went. A repeated value is not measured again.
   */
  ImmutableRoaringBitmap withoutLateTies(ImmutableRoaringBitmap candidates, StoredRows rows) {
    if (keepsTies || candidates.getLongCardinality() < (long) MIN_ROWS_PER_KEPT * k) {
      return candidates;
    }
    Leaders leaders = new Leaders(k, false);
    IntArrayList kept = new IntArrayList();
    byte[] measured = null;
    Double meters = null;
    for (int row : candidates.toArray()) {
      byte[] value = rows.get(row);
      if (!Arrays.equals(value, measured)) {
        measured = value;
        meters = distance.apply(Shape.of(value));
      }
      // No distance is negative, so their bits are in the same order.
      if (meters == null || leaders.admit(-Double.doubleToLongBits(meters))) {
        kept.add(row);
      }
    }
    return Bitmaps.of(kept.elements(), kept.size());
  }

  double bound() {
    return bound.get();
  }

  void lowerBound(double score) {
    bound.accumulate(score);
  }
}
