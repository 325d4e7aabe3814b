package org.apache.pinot.geo.index.store;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The inverted map of one resolution: from each H3 cell to its runs of a tree's positions. It holds
 * each point's true cell, which is not always the parent of its finer cell.
 */
public final class CellMap {
  /** Where planar points outside longitude and latitude are listed. */
  public static final long NO_CELL = 0;

  /** A run is an int: its start, then its length less one in these low bits. */
  private static final int LENGTH_BITS = 10;

  private static final int MAX_LENGTH = 1 << LENGTH_BITS;

  private final int resolution;
  private final int size;
  private final ByteBuffer cells;
  private final ByteBuffer firstRuns;
  private final ByteBuffer runs;

  CellMap(ByteBuffer in) {
    resolution = in.getInt();
    size = in.getInt();
    cells = Buffers.take(in, size * Long.BYTES);
    firstRuns = Buffers.take(in, (size + 1) * Integer.BYTES);
    runs = Buffers.take(in, firstRun(size) * Integer.BYTES);
  }

  static ByteBuffer write(int resolution, long[] cellAt) {
    IntArrayList runs = new IntArrayList();
    Long2IntOpenHashMap slots = new Long2IntOpenHashMap();
    int start = 0;
    for (int end = 1; end <= cellAt.length; end++) {
      if (end == cellAt.length || cellAt[end] != cellAt[start] || end - start == MAX_LENGTH) {
        runs.add((start << LENGTH_BITS) | (end - start - 1));
        slots.addTo(cellAt[start], 1);
        start = end;
      }
    }
    long[] cells = slots.keySet().toLongArray();
    Arrays.sort(cells);
    ByteBuffer out = Buffers.allocate(12 + 12 * cells.length + 4 * runs.size());
    out.putInt(resolution).putInt(cells.length);
    for (long cell : cells) {
      out.putLong(cell);
    }
    int next = 0;
    for (long cell : cells) {
      out.putInt(next);
      next += slots.put(cell, next);
    }
    out.putInt(next);
    for (int i = 0; i < runs.size(); i++) {
      int run = runs.getInt(i);
      out.putInt(out.position() + 4 * slots.addTo(cellAt[run >>> LENGTH_BITS], 1), run);
    }
    return out.clear();
  }

  public int resolution() {
    return resolution;
  }

  /** The number of cells. */
  public int size() {
    return size;
  }

  /** Cells ascend. */
  public long cell(int index) {
    return cells.getLong(index * Long.BYTES);
  }

  /** -1 if no point is in the cell. */
  public int indexOf(long cell) {
    int low = 0;
    int high = size - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      long found = cell(middle);
      if (found == cell) {
        return middle;
      } else if (found < cell) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return -1;
  }

  /** A cell's runs ascend, and end before the next cell's first. */
  public int firstRun(int index) {
    return firstRuns.getInt(index * Integer.BYTES);
  }

  public int runStart(int run) {
    return runs.getInt(run * Integer.BYTES) >>> LENGTH_BITS;
  }

  public int runEnd(int run) {
    return runStart(run) + (runs.getInt(run * Integer.BYTES) & (MAX_LENGTH - 1)) + 1;
  }
}
