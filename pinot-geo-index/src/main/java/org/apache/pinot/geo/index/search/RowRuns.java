package org.apache.pinot.geo.index.search;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pinot.geo.index.store.Bitmaps;
import org.apache.pinot.geo.index.store.RowList;
import org.roaringbitmap.buffer.MappeableBitmapContainer;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/** Rows known by their positions in the index. They are counted without being read. */
final class RowRuns {
  private static final long WHOLE = -1L;
  private static final int BATCH_ROWS = 1 << 9;
  private static final int CONTAINER_WORDS = 1 << 10;

  /** With more than one row in this many, setting bits beats sorting. */
  private static final int DENSE_SHARE = 256;

  private record Run(RowList rows, int from, int to, long mask) {}

  private final List<Run> runs = new ArrayList<>();
  private int size;

  void add(RowList rows, int from, int to) {
    if (from < to) {
      runs.add(new Run(rows, from, to, WHOLE));
      size += to - from;
    }
  }

  /** Bit i of the mask is position {@code from + i}. */
  void addMasked(RowList rows, int from, long mask) {
    if (mask != 0) {
      runs.add(new Run(rows, from, from + Long.SIZE, mask));
      size += Long.bitCount(mask);
    }
  }

  int size() {
    return size;
  }

  MutableRoaringBitmap toBitmap(int rowCount) {
    return size > rowCount / DENSE_SHARE ? setBits(rowCount) : sort();
  }

  private MutableRoaringBitmap sort() {
    int[] ids = new int[size];
    byte[] scratch = RowList.scratch(Math.min(size, BATCH_ROWS));
    int count = 0;
    for (Run run : runs) {
      for (int from = run.from; from < run.to; from += BATCH_ROWS) {
        count += read(run, from, scratch, ids, count);
      }
    }
    return Bitmaps.of(ids, size);
  }

  /** Reads a batch of a run's rows, and returns how many. */
  private static int read(Run run, int from, byte[] scratch, int[] into, int at) {
    if (run.mask == WHOLE) {
      int count = Math.min(BATCH_ROWS, run.to - from);
      run.rows.copy(from, count, scratch, into, at);
      return count;
    }
    for (long mask = run.mask; mask != 0; mask &= mask - 1) {
      into[at++] = run.rows.get(from + Long.numberOfTrailingZeros(mask));
    }
    return Long.bitCount(run.mask);
  }

  /** Sparse containers stay bitmaps: only serializing needs them as arrays, and this never is. */
  private MutableRoaringBitmap setBits(int rowCount) {
    long[][] words = new long[(rowCount >>> 16) + 1][];
    Arrays.setAll(words, high -> new long[CONTAINER_WORDS]);
    int[] batch = new int[BATCH_ROWS];
    byte[] scratch = RowList.scratch(BATCH_ROWS);
    for (Run run : runs) {
      for (int from = run.from; from < run.to; from += BATCH_ROWS) {
        set(words, batch, read(run, from, scratch, batch, 0));
      }
    }
    MutableRoaringBitmap bitmap = new MutableRoaringBitmap();
    for (int high = 0; high < words.length; high++) {
      int cardinality = bitCount(words[high]);
      if (cardinality > 0) {
        LongBuffer bits = LongBuffer.wrap(words[high]);
        bitmap.append((char) high, new MappeableBitmapContainer(bits, cardinality));
      }
    }
    return bitmap;
  }

  private static void set(long[][] words, int[] rows, int count) {
    for (int i = 0; i < count; i++) {
      int row = rows[i];
      words[row >>> 16][(row >>> 6) & (CONTAINER_WORDS - 1)] |= 1L << row;
    }
  }

  private static int bitCount(long[] words) {
    int count = 0;
    for (long word : words) {
      count += Long.bitCount(word);
    }
    return count;
  }
}
