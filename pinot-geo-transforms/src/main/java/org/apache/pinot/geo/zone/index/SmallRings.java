package org.apache.pinot.geo.zone.index;

import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.geometry.StoredParts;

/**
 * A polygon of at most 64 vertices, loaded for a handful of points. With so few, a batch spends its
 * time on branches that cannot be predicted, so this picks the edges level with a point by a mask.
 * Belongs to one thread.
 */
final class SmallRings {
  private final double[] xs = new double[Long.SIZE];
  private final double[] ys = new double[Long.SIZE];
  private int size;

  /** Bit v is set if an edge ends at vertex v. */
  private long edgeEnds;

  void load(StoredParts rings) {
    size = rings.vertices();
    for (int vertex = 0; vertex < size; vertex++) {
      xs[vertex] = rings.x(vertex);
      ys[vertex] = rings.y(vertex);
    }
    edgeEnds = -1L >>> -size;
    for (int ring = 0; ring < rings.size(); ring++) {
      edgeEnds &= ~(1L << rings.start(ring));
    }
  }

  /** The side of every point within a tolerance of this one, by the edges to its right. */
  Side side(double x, double y, double toleranceX, double toleranceY) {
    long below = 0;
    long level = 0;
    for (int vertex = size - 1; vertex >= 0; vertex--) {
      double rise = ys[vertex] - y;
      below = (below << 1) | sign(rise);
      // Twice the tolerance, which leaves room for rounding.
      level |= sign(Math.abs(rise) - 2 * toleranceY - Double.MIN_VALUE);
    }
    long inside = 0;
    for (long ends = (below ^ (below << 1)) & edgeEnds; ends != 0; ends &= ends - 1) {
      int b = Long.numberOfTrailingZeros(ends);
      double dx = xs[b] - xs[b - 1];
      double dy = ys[b] - ys[b - 1];
      double up = dx * (y - ys[b]);
      double across = dy * (x - xs[b]);
      // Each product is rounded three times, so is off by under 2^-51 of itself.
      double slack =
          2 * (Math.abs(dx) * toleranceY + Math.abs(dy) * toleranceX)
              + (Math.abs(up) + Math.abs(across)) * 0x1p-50
              + Double.MIN_NORMAL;
      if (!(Math.abs(up - across) > slack)) {
        return Side.UNSURE;
      }
      inside ^= 1 ^ sign(up - across) ^ sign(dy);
    }
    return level != 0 ? Side.UNSURE : Side.of(inside != 0);
  }

  /** 1 for a negative number, with no branch. */
  static long sign(double value) {
    return Double.doubleToRawLongBits(value) >>> 63;
  }
}
