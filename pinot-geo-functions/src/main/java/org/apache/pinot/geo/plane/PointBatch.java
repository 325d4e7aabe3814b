package org.apache.pinot.geo.plane;

import java.util.Arrays;
import org.apache.pinot.geo.geometry.Box;

/**
 * Up to 64 nearby points, each known to within a tolerance, located among rings in one walk. Bit i
 * of each mask is point i. Belongs to one thread.
 */
public final class PointBatch implements EdgeTree.RayVisitor {
  public final double[] xs = new double[Long.SIZE];
  public final double[] ys = new double[Long.SIZE];

  private static final int BANDS = 64;

  private final Box reach = new Box();

  /**
   * The points in the bands of height below each, so that an edge tests only those level with it.
   */
  private final long[] belowBand = new long[BANDS + 1];

  private double bandsPerY;
  private int size;
  private double toleranceX;
  private double toleranceY;
  private long inside;
  private long unsure;

  /** Sets how many of {@code xs} and {@code ys} count, a box round them, and their tolerance. */
  public void reset(int size, Box box, double toleranceX, double toleranceY) {
    this.size = size;
    this.toleranceX = toleranceX;
    this.toleranceY = toleranceY;
    reach.set(
        box.minX - toleranceX, box.minY - toleranceY, box.maxX + toleranceX, box.maxY + toleranceY);
    inside = 0;
    unsure = 0;
    bandsPerY = Math.min(Double.MAX_VALUE, BANDS / reach.height());
    Arrays.fill(belowBand, 0);
    for (int i = 0; i < size; i++) {
      belowBand[band(ys[i]) + 1] |= 1L << i;
    }
    for (int band = 0; band < BANDS; band++) {
      belowBand[band + 1] |= belowBand[band];
    }
  }

  /** Never falls as y rises. */
  private int band(double y) {
    return Math.max(0, Math.min(BANDS - 1, (int) ((y - reach.minY) * bandsPerY)));
  }

  /** The points that are surely inside. */
  public long inside() {
    return inside & ~unsure & (-1L >>> -size);
  }

  /** The points that may be within the tolerance of an edge. */
  public long unsure() {
    return unsure;
  }

  Box reach() {
    return reach;
  }

  @Override
  public void near(double ax, double ay, double bx, double by) {
    double lowY = Math.min(ay, by);
    double highY = Math.max(ay, by);
    // Turned upwards, so that a positive cross product means that the edge is to the right.
    double dx = by > ay ? bx - ax : ax - bx;
    double dy = highY - lowY;
    // Moving a point by its tolerance, and rounding, change the cross product by less than this.
    double slack =
        Math.abs(dx) * (toleranceY + (Math.abs(ay - reach.minY) + reach.height()) * 0x1p-50)
            + dy * (toleranceX + (Math.abs(ax - reach.minX) + reach.width()) * 0x1p-50);
    long crossed = 0;
    long level = belowBand[band(highY + toleranceY) + 1] & ~belowBand[band(lowY - toleranceY)];
    for (; level != 0; level &= level - 1) {
      int i = Long.numberOfTrailingZeros(level);
      double y = ys[i];
      double cross = dx * (y - ay) - dy * (xs[i] - ax);
      crossed |= ((below(y, lowY) ^ below(y, highY)) & below(0, cross)) << i;
      if (!(Math.abs(cross) > slack) && y >= lowY - toleranceY && y <= highY + toleranceY) {
        unsure |= 1L << i;
      }
    }
    inside ^= crossed;
  }

  @Override
  public void beyond(double fromY, double toY) {
    if (fromY != toY) {
      inside ^= pointsBelow(fromY) ^ pointsBelow(toY);
    }
  }

  private long pointsBelow(double y) {
    if (y > reach.maxY || y <= reach.minY) {
      return y > reach.maxY ? -1L : 0;
    }
    int band = band(y);
    long mask = belowBand[band];
    for (long level = belowBand[band + 1] & ~mask; level != 0; level &= level - 1) {
      int i = Long.numberOfTrailingZeros(level);
      mask |= below(ys[i], y) << i;
    }
    return mask;
  }

  /** 1 if a is less than b, with no branch to mispredict. Adding zero clears a negative zero. */
  private static long below(double a, double b) {
    return Double.doubleToRawLongBits(a - b + 0.0) >>> 63;
  }
}
