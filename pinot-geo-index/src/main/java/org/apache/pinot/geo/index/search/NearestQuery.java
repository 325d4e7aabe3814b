package org.apache.pinot.geo.index.search;

import java.util.Objects;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.function.Function;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.index.region.Constant;
import org.apache.pinot.geo.index.region.RowTests;
import org.apache.pinot.geo.index.region.Ruler;
import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.geo.index.store.SpatialIndex;
import org.apache.pinot.geo.index.store.Tree;
import org.jspecify.annotations.Nullable;

/** What the searches of one query's segments share: the origin, and the k-th score to beat. */
public final class NearestQuery {
  private final Constant origin;
  private final Function<@Nullable Shape, @Nullable Double> distance;
  private final int k;
  private final DoubleAccumulator bound =
      new DoubleAccumulator(Math::min, Double.POSITIVE_INFINITY);

  public NearestQuery(Constant origin, boolean rowFirst, int k) {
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

  double bound() {
    return bound.get();
  }

  void lowerBound(double score) {
    bound.accumulate(score);
  }
}
