package org.apache.pinot.geo.index.store;

import java.util.SplittableRandom;
import org.apache.pinot.geo.sphere.Trig;

/** Puts rows in the order of a k-d tree: each node is cut across its longer side. */
final class TreeOrder {
  /** A coordinate above a row id. No two are equal, so repeated points cost nothing extra. */
  private final long[] byX;

  private final long[] byY;
  private final int leafShift;
  private final boolean geography;

  /** Seeded, so that replicas build the same bytes. */
  private final SplittableRandom random = new SplittableRandom(0);

  private TreeOrder(RowBuffer buffer, int offset, int[] rows, int leafShift) {
    this.leafShift = leafShift;
    geography = (buffer.kind(offset + rows[0]) & RowBuffer.GEOGRAPHY) != 0;
    byX = new long[rows.length];
    byY = new long[rows.length];
    for (int i = 0; i < rows.length; i++) {
      byX[i] = key(buffer.x(offset + rows[i]), rows[i]);
      byY[i] = key(buffer.y(offset + rows[i]), rows[i]);
    }
  }

  /** Reorders {@code rows}, which count from {@code offset} in the buffer. */
  static void sort(RowBuffer buffer, int offset, int[] rows, int leafShift) {
    TreeOrder order = new TreeOrder(buffer, offset, rows, leafShift);
    order.split(0, rows.length);
    for (int i = 0; i < rows.length; i++) {
      rows[i] = (int) order.byX[i];
    }
  }

  /** Halved, so that the difference of two keys cannot overflow. */
  private static long key(double coordinate, int row) {
    return ((long) (sortable(Float.floatToRawIntBits((float) coordinate)) >> 1) << 32) | row;
  }

  private static float coordinate(long key) {
    return Float.intBitsToFloat(sortable((int) (key >> 31)));
  }

  private static int sortable(int bits) {
    return bits ^ ((bits >> 31) & Integer.MAX_VALUE);
  }

  private void split(int from, int to) {
    int middle = Tree.middle(from, to, leafShift);
    if (middle < to) {
      boolean wide = extent(byX, from, to) * narrowing(from, to) >= extent(byY, from, to);
      select(wide ? byX : byY, wide ? byY : byX, from, to, middle);
      split(from, middle);
      split(middle, to);
    }
  }

  /** A degree of longitude shrinks towards the poles. */
  private double narrowing(int from, int to) {
    if (!geography) {
      return 1;
    }
    float first = coordinate(byY[from]);
    float last = coordinate(byY[to - 1]);
    return Trig.cos(Math.min(90, (Math.abs(first) + Math.abs(last)) / 2));
  }

  /** From a sample, which is cheaper and is not misled by a stray point. */
  private static float extent(long[] keys, int from, int to) {
    long min = Long.MAX_VALUE;
    long max = Long.MIN_VALUE;
    for (int i = from, stride = Math.max(1, (to - from) >> 5); i < to; i += stride) {
      min = Math.min(min, keys[i]);
      max = Math.max(max, keys[i]);
    }
    return coordinate(max) - coordinate(min);
  }

  /** Quickselect, with no branch in its inner loop to mispredict. */
  private void select(long[] keys, long[] others, int from, int to, int target) {
    while (from < target && target < to) {
      swap(keys, others, pivot(keys, from, to), to - 1);
      long pivot = keys[to - 1];
      int below = from;
      for (int i = from; i < to - 1; i++) {
        long key = keys[i];
        swap(keys, others, i, below);
        below += (int) ((key - pivot) >>> 63);
      }
      swap(keys, others, below, to - 1);
      if (below < target) {
        from = below + 1;
      } else {
        to = below;
      }
    }
  }

  private int pivot(long[] keys, int from, int to) {
    int a = random.nextInt(from, to);
    int b = random.nextInt(from, to);
    int c = random.nextInt(from, to);
    if ((keys[a] < keys[b]) == (keys[b] < keys[c])) {
      return b;
    }
    return (keys[b] < keys[a]) == (keys[a] < keys[c]) ? a : c;
  }

  private static void swap(long[] keys, long[] others, int i, int j) {
    long key = keys[i];
    keys[i] = keys[j];
    keys[j] = key;
    long other = others[i];
    others[i] = others[j];
    others[j] = other;
  }
}
