package org.apache.pinot.geo.index.store;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * An index that one writer adds to while many read. Rows are packed into blocks of 256, which are
 * packed again into blocks of 4,096 and then 65,536. Only those last are kept for good, with cell
 * maps, so the heap holds under 65,536 rows.
 */
public final class GrowingIndex {
  private static final int SMALL_ROWS = 1 << 8;
  private static final int MEDIUM_ROWS = 1 << 12;
  private static final int FINAL_ROWS = 1 << 16;

  private final int resolutionMask;
  private final IntFunction<ByteBuffer> lastingMemory;

  /** The cells of buffered rows, worked out only if {@link #rowsOf} is called. */
  private final LongArrayList bufferedCells = new LongArrayList();

  private volatile List<Block> blocks = List.of();
  private RowBuffer buffer = new RowBuffer();
  private int bufferStart;
  private int packedEnd;
  private int rowCount;

  public GrowingIndex(int resolutionMask, IntFunction<ByteBuffer> lastingMemory) {
    this.resolutionMask = resolutionMask;
    this.lastingMemory = lastingMemory;
  }

  /** The newest row may be set again, so it is packed only once a later one has come. */
  public synchronized void set(int row, byte[] value) {
    while (row >= packedEnd + SMALL_ROWS) {
      packUpTo(packedEnd + SMALL_ROWS);
    }
    buffer.set(row - bufferStart, value);
    bufferedCells.size(Math.min(bufferedCells.size(), row - bufferStart));
    rowCount = row + 1;
  }

  private void packUpTo(int end) {
    boolean lasting = end % FINAL_ROWS == 0;
    int start = lasting ? bufferStart : end - (end % MEDIUM_ROWS == 0 ? MEDIUM_ROWS : SMALL_ROWS);
    BlockWriter writer =
        new BlockWriter(
            buffer, start - bufferStart, end - bufferStart, lasting ? resolutionMask : 0);
    ByteBuffer bytes =
        lasting ? lastingMemory.apply(writer.size()) : ByteBuffer.allocate(writer.size());
    writer.parts().forEach(bytes::put);
    List<Block> next = new ArrayList<>(SpatialIndex.upTo(blocks, start).blocks());
    next.add(new Block(bytes.flip(), start));
    blocks = next;
    packedEnd = end;
    if (lasting) {
      buffer = new RowBuffer();
      bufferedCells.clear();
      bufferStart = end;
    }
  }

  /** A snapshot, which never changes. */
  public List<Block> blocks() {
    return blocks;
  }

  /** The points in a cell of the coarsest resolution, in no order. */
  public synchronized IntArrayList rowsOf(long cell) {
    IntArrayList rows = new IntArrayList();
    for (Block block : blocks) {
      int index = block.cellMaps().isEmpty() ? -1 : block.cellMaps().get(0).indexOf(cell);
      if (index >= 0) {
        block.addRows(block.cellMaps().get(0), index, rows);
      }
    }
    CellLocator locator = new CellLocator(Integer.numberOfTrailingZeros(resolutionMask));
    for (int row = 0; row < rowCount - bufferStart; row++) {
      if (row == bufferedCells.size()) {
        bufferedCells.add(buffer.cell(row, locator));
      }
      if (bufferedCells.getLong(row) == cell) {
        rows.add(bufferStart + row);
      }
    }
    return rows;
  }
}
