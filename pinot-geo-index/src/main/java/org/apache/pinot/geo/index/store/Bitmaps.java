package org.apache.pinot.geo.index.store;

import java.nio.CharBuffer;
import java.util.Arrays;
import org.roaringbitmap.buffer.MappeableArrayContainer;
import org.roaringbitmap.buffer.MappeableContainer;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/** Makes a bitmap of rows that come in no order, which Roaring's own writers do slowly. */
public final class Bitmaps {
  private static final int MAX_ARRAY_CONTAINER = 4096;
  private static final int MIN_RADIX_SORT = 100;
  private static final int MAX_DIGIT_BITS = 11;

  private Bitmaps() {}

  /** The rows are distinct, and may be reordered. */
  public static MutableRoaringBitmap of(int[] rows, int size) {
    int[] sorted = sort(rows, size);
    MutableRoaringBitmap bitmap = new MutableRoaringBitmap();
    int start = 0;
    for (int end = 1; end <= size; end++) {
      if (end == size || sorted[end] >>> 16 != sorted[start] >>> 16) {
        bitmap.append((char) (sorted[start] >>> 16), container(sorted, start, end));
        start = end;
      }
    }
    return bitmap;
  }

  private static MappeableContainer container(int[] sorted, int from, int to) {
    char[] lows = new char[to - from];
    for (int i = 0; i < lows.length; i++) {
      lows[i] = (char) sorted[from + i];
    }
    MappeableArrayContainer array = new MappeableArrayContainer(CharBuffer.wrap(lows), lows.length);
    return lows.length > MAX_ARRAY_CONTAINER ? array.toBitmapContainer() : array;
  }

  private static int[] sort(int[] rows, int size) {
    if (size < MIN_RADIX_SORT) {
      Arrays.sort(rows, 0, size);
      return rows;
    }
    int used = 0;
    for (int i = 0; i < size; i++) {
      used |= rows[i];
    }
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(used);
    int widest = size < 1 << 9 ? 8 : MAX_DIGIT_BITS;
    int passes = (bits + widest - 1) / widest;
    int digitBits = (bits + passes - 1) / passes;
    int[] spare = new int[size];
    for (int shift = 0; shift < bits; shift += digitBits) {
      distribute(rows, spare, size, shift, (1 << digitBits) - 1);
      int[] done = spare;
      spare = rows;
      rows = done;
    }
    return rows;
  }

  private static void distribute(int[] from, int[] to, int size, int shift, int mask) {
    int[] starts = new int[mask + 1];
    for (int i = 0; i < size; i++) {
      starts[(from[i] >>> shift) & mask]++;
    }
    for (int digit = 0, next = 0; digit <= mask; digit++) {
      int count = starts[digit];
      starts[digit] = next;
      next += count;
    }
    for (int i = 0; i < size; i++) {
      to[starts[(from[i] >>> shift) & mask]++] = from[i];
    }
  }
}
