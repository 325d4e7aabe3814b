package org.apache.pinot.geo.index.region;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.store.Leaf;
import org.apache.pinot.geo.index.store.Node;
import org.jspecify.annotations.Nullable;

/** A circle, ring or corridor: the rows whose distance from a constant is in a range. */
final class DistanceRegion implements Region {
  private final Ruler ruler;
  private final Box reach;

  /** Scores: out below the first, in between the middle two, and out above the last. */
  private final double tooNear;

  private final double farEnough;
  private final double nearEnough;
  private final double tooFar;

  private DistanceRegion(Ruler ruler, Range range) {
    this.ruler = ruler;
    boolean hollow = range.isAbove(0);
    reach = ruler.reach(range.max());
    tooNear = hollow ? ruler.below(range.min()) : Double.NEGATIVE_INFINITY;
    farEnough = hollow ? ruler.above(range.min()) : Double.NEGATIVE_INFINITY;
    nearEnough = ruler.below(range.max());
    tooFar = ruler.above(range.max());
  }

  static Region of(Ruler ruler, Range range) {
    boolean impossible = range.isBelow(0) || range.isAbove(Double.MAX_VALUE);
    if (impossible) {
      return NOTHING;
    }
    Region small = ruler instanceof SphereRuler sphere ? smallRing(sphere, range) : null;
    return small == null ? new DistanceRegion(ruler, range) : small;
  }

  private static @Nullable Region smallRing(SphereRuler ruler, Range range) {
    Region disk = SmallCircle.of(ruler, range.max());
    if (disk == null || !range.isAbove(0)) {
      return disk;
    }
    Region hole = SmallCircle.of(ruler, range.min());
    return hole == null ? null : disk.and(hole.opposite());
  }

  @Override
  public Side relate(Node node) {
    if (!reach.intersects(node.box)) {
      return Side.OUTSIDE;
    }
    Ruler.Span span = ruler.measure(node.box);
    if (span.least() > tooFar || span.most() < tooNear) {
      return Side.OUTSIDE;
    }
    return span.least() > farEnough && span.most() < nearEnough ? Side.INSIDE : Side.UNSURE;
  }

  @Override
  public Side shortcut(Node point) {
    return ruler.isQuick() || !reach.intersects(point.box) ? relate(point) : Side.UNSURE;
  }

  @Override
  public void classify(Leaf leaf) {
    double error = ruler.measure(leaf);
    split(leaf, nearEnough - error, tooFar + error);
    if (farEnough > Double.NEGATIVE_INFINITY) {
      long inDisk = leaf.inside;
      long maybeInDisk = leaf.inside | leaf.unsure;
      split(leaf, tooNear - error, farEnough + error);
      long inHole = leaf.inside;
      leaf.inside = inDisk & ~(inHole | leaf.unsure);
      leaf.unsure = maybeInDisk & ~inHole & ~leaf.inside;
    }
  }

  /** Marks scores under {@code low} as inside, and the others up to {@code high} as unsure. */
  private static void split(Leaf leaf, double low, double high) {
    double[] scores = leaf.scores;
    long under = 0;
    long over = 0;
    for (int i = leaf.size() - 1; i >= 0; i--) {
      // The sign bit, as a branch here could not be predicted.
      under = (under << 1) | (Double.doubleToRawLongBits(scores[i] - low) >>> 63);
      over = (over << 1) | (Double.doubleToRawLongBits(high - scores[i]) >>> 63);
    }
    leaf.inside = under;
    leaf.unsure = leaf.all() & ~(under | over);
  }
}
