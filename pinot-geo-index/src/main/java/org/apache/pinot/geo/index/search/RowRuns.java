package org.apache.pinot.geo.index.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.geo.index.store.Bitmaps;
import org.apache.pinot.geo.index.store.RowList;
import org.apache.pinot.geo.index.store.SpatialIndex;
import org.roaringbitmap.buffer.MappeableBitmapContainer;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/** Rows known by their positions in the index. They are counted without being read. */
final class RowRuns {
  private static final long WHOLE = -1L;
  private static final int MAX_RESERVED_ROWS = 1 << 12;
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
    return size > Math.max(rowCount, CONTAINER_WORDS * Long.SIZE) / DENSE_SHARE
        ? setBits(rowCount)
        : below(rowCount);
  }

  /** These rows, and those that are not indexed yet. */
  MutableRoaringBitmap withTail(SpatialIndex index) {
    MutableRoaringBitmap rows = toBitmap(index.rowCount());
    rows.add((long) index.tailStart(), index.rowCount());
    return rows;
  }

  /** Those below a row. Passing over the others costs a third of collecting them. */
  MutableRoaringBitmap below(int end) {
    IntArrayList ids = new IntArrayList(Math.min(size, MAX_RESERVED_ROWS));
    for (Run run : runs) {
      RowList rows = run.rows;
      if (run.mask == WHOLE) {
        for (int position = run.from, to = run.to; position < to; position++) {
          addIfBelow(end, rows.get(position), ids);
        }
      } else {
        for (long mask = run.mask; mask != 0; mask &= mask - 1) {
          addIfBelow(end, rows.get(run.from + Long.numberOfTrailingZeros(mask)), ids);
        }
      }
    }
    return Bitmaps.of(ids.elements(), ids.size());
  }

  private static void addIfBelow(int end, int row, IntArrayList ids) {
    if (row < end) {
      ids.add(row);
    }
  }

  /** Sparse containers stay bitmaps: only serializing needs them as arrays, and this never is. */
  private MutableRoaringBitmap setBits(int rowCount) {
    long[][] words = new long[(rowCount >>> 16) + 1][CONTAINER_WORDS];
    for (Run run : runs) {
      setBits(run, words);
    }
    MutableRoaringBitmap bitmap = new MutableRoaringBitmap();
    for (int high = 0; high < words.length; high++) {
      int cardinality = 0;
      for (long word : words[high]) {
        cardinality += Long.bitCount(word);
      }
      if (cardinality > 0) {
        LongBuffer bits = LongBuffer.wrap(words[high]);
        bitmap.append((char) high, new MappeableBitmapContainer(bits, cardinality));
      }
    }
    return bitmap;
  }

  private static void setBits(Run run, long[][] words) {
    RowList rows = run.rows;
    if (run.mask == WHOLE) {
      rows.setBits(run.from, run.to, words);
    } else {
      for (long mask = run.mask; mask != 0; mask &= mask - 1) {
        RowList.setBit(words, rows.get(run.from + Long.numberOfTrailingZeros(mask)));
      }
    }
  }
}
