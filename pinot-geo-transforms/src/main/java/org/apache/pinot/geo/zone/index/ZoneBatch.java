package org.apache.pinot.geo.zone.index;

import static org.apache.pinot.geo.zone.index.SmallRings.sign;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.plane.PlanarShape;
import org.apache.pinot.geo.plane.PointBatch;

/**
 * Finds the zones of up to 64 nearby points, with one pass over the edges of each zone. Bit i of a
 * mask is point i. Belongs to one thread.
 */
public final class ZoneBatch {
  /** Is told that one or more points have a zone, or {@link ZoneIndex#NONE}. */
  public interface Found {
    void accept(long points, int zone);
  }

  public final double[] xs = new double[Long.SIZE];
  public final double[] ys = new double[Long.SIZE];
  private final ZoneIndex index;
  private final ZoneShapes shapes;
  private final PointBatch chosen = new PointBatch();
  private final SmallRings small = new SmallRings();
  private long unsure;
  private double toleranceX;
  private double toleranceY;

  ZoneBatch(ZoneIndex index, ZoneShapes shapes) {
    this.index = index;
    this.shapes = shapes;
  }

  /** Sets how far each true point may be from its entry in {@code xs} and {@code ys}. */
  public ZoneBatch within(double toleranceX, double toleranceY) {
    this.toleranceX = toleranceX;
    this.toleranceY = toleranceY;
    return this;
  }

  /**
   * Tells what {@code ZoneIndex.find} would give, for each point where that is certain.
   *
   * @param box holds the true points
   * @return the points that are left untold
   */
  public long find(long points, Box box, Found found) {
    int[] zones = index.near(box);
    if (zones.length > Long.bitCount(points)) {
      return points;
    }
    long open = points;
    unsure = 0;
    for (int i = 0; i < zones.length && open != 0; i++) {
      long near = inBounds(open, zones[i]);
      long inside = near == 0 ? 0 : locate(near, zones[i]);
      open &= ~inside & ~unsure;
      if (inside != 0) {
        found.accept(inside, zones[i]);
      }
    }
    if (open != 0) {
      found.accept(open, ZoneIndex.NONE);
    }
    return unsure;
  }

  private long inBounds(long points, int zone) {
    Box bounds = shapes.bounds(zone);
    double minX = Math.nextDown(bounds.minX - toleranceX);
    double minY = Math.nextDown(bounds.minY - toleranceY);
    double maxX = Math.nextUp(bounds.maxX + toleranceX);
    double maxY = Math.nextUp(bounds.maxY + toleranceY);
    long beyond = 0;
    for (long rest = points; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      // Sign bits, since a branch here could not be predicted.
      long signs =
          sign(xs[i] - minX) | sign(maxX - xs[i]) | sign(ys[i] - minY) | sign(maxY - ys[i]);
      beyond |= signs << i;
    }
    return points & ~beyond;
  }

  /** Returns the points that are surely in a zone, and adds to those that are unsure. */
  private long locate(long points, int zone) {
    double slack = shapes.slack(zone);
    if (Double.isNaN(slack)) {
      unsure |= points;
      return 0;
    }
    PlanarShape prepared = shapes.prepared(zone);
    if (prepared != null) {
      return locate(points, prepared, slack);
    }
    small.load(shapes.shape(zone).parts());
    long inside = 0;
    for (long rest = points; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      Side side = small.side(xs[i], ys[i], toleranceX + slack, toleranceY + slack);
      inside |= side == Side.INSIDE ? 1L << i : 0;
      unsure |= side == Side.UNSURE ? 1L << i : 0;
    }
    return inside;
  }

  private long locate(long points, PlanarShape polygon, double slack) {
    Box box = new Box();
    int size = 0;
    for (long rest = points; rest != 0; rest &= rest - 1, size++) {
      int i = Long.numberOfTrailingZeros(rest);
      chosen.xs[size] = xs[i];
      chosen.ys[size] = ys[i];
      box.add(xs[i], ys[i]);
    }
    chosen.reset(size, box, toleranceX + slack, toleranceY + slack);
    polygon.locate(chosen);
    unsure |= spread(chosen.unsure(), points);
    return spread(chosen.inside(), points);
  }

  /** Moves bit n of {@code packed} to where the nth bit of {@code places} is set. */
  private static long spread(long packed, long places) {
    long mask = 0;
    for (; packed != 0; packed >>>= 1, places &= places - 1) {
      mask |= Long.lowestOneBit(places) & -(packed & 1);
    }
    return mask;
  }
}
