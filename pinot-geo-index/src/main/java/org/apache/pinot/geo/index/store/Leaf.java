package org.apache.pinot.geo.index.store;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.plane.PointBatch;
import org.jspecify.annotations.Nullable;

/**
 * Up to 64 points, each known by its square in a 65,536 by 65,536 grid over the leaf's box, with
 * room for a verdict on them. Bit i of a mask is point i. Belongs to one thread.
 */
public final class Leaf {
  public static final int MAX_SIZE = Long.SIZE;
  public static final int STEPS = 1 << 16;

  /**
   * How many steps a point can be from the middle of its square. A box's sides are floats, so a
   * step is over 2^-40 of a coordinate, and rounding doubles adds under 2^-10 of a step.
   */
  public static final double TOLERANCE_STEPS = 0.51;

  /** The column in the low 16 bits, the row in the high. */
  public final int[] squares = new int[MAX_SIZE];

  public final double[] scores = new double[MAX_SIZE];
  public Node node = new Node();
  public long inside;
  public long unsure;

  private final Node point = new Node();
  private @Nullable PointBatch batch;

  static int square(Box box, double x, double y) {
    return step(x - box.minX, box.width()) | (step(y - box.minY, box.height()) << 16);
  }

  private static int step(double offset, double extent) {
    return Math.min(STEPS - 1, (int) (offset / extent * STEPS));
  }

  public int size() {
    return node.size();
  }

  /** The mask of every point. */
  public long all() {
    return -1L >>> -size();
  }

  public double stepX() {
    return node.box.width() * (1.0 / STEPS);
  }

  public double stepY() {
    return node.box.height() * (1.0 / STEPS);
  }

  public double x(int i) {
    return node.box.minX + ((squares[i] & 0xFFFF) + 0.5) * stepX();
  }

  public double y(int i) {
    return node.box.minY + ((squares[i] >>> 16) + 0.5) * stepY();
  }

  /** One point as a node of its own, valid until the next call. */
  public Node point(int i) {
    Box box = node.box;
    double slackX = TOLERANCE_STEPS * stepX();
    double slackY = TOLERANCE_STEPS * stepY();
    point.box.set(
        Math.max(box.minX, x(i) - slackX),
        Math.max(box.minY, y(i) - slackY),
        Math.min(box.maxX, x(i) + slackX),
        Math.min(box.maxY, y(i) + slackY));
    point.from = node.from + i;
    point.to = point.from + 1;
    return point;
  }

  /** The points, ready to be located in a polygon whose edges may be off by {@code slack}. */
  public PointBatch batch(double slack) {
    if (batch == null) {
      batch = new PointBatch();
    }
    for (int i = 0; i < size(); i++) {
      batch.xs[i] = x(i);
      batch.ys[i] = y(i);
    }
    batch.reset(
        size(), node.box, TOLERANCE_STEPS * stepX() + slack, TOLERANCE_STEPS * stepY() + slack);
    return batch;
  }
}
