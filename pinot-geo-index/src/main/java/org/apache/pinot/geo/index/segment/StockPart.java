package org.apache.pinot.geo.index.segment;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.apache.pinot.geo.index.store.Bitmaps;
import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.geo.index.store.CellMap;
import org.apache.pinot.segment.spi.memory.PinotDataBuffer;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/**
 * Stock's layout, with which an index file begins so that plain Pinot can use it: a header, the
 * cells of the coarsest resolution, an offset for each, and a bitmap of points for each.
 */
final class StockPart {
  private static final int VERSION = 1;
  private static final int MASK_OFFSET = 8;
  private static final int HEADER_BYTES = 10;
  private static final long MAX_BITMAP_BYTES = 0xFFFF_FFFFL;

  private final List<Cursor> cursors;
  private final IntArrayList rows = new IntArrayList();

  /** A block's place in the merge. Past its last cell it shows the greatest long. */
  private static final class Cursor {
    final Block block;
    final CellMap map;
    int index = -1;
    long cell;

    Cursor(Block block) {
      this.block = block;
      map = block.cellMaps().get(0);
      advance();
    }

    void advance() {
      cell = ++index < map.size() ? map.cell(index) : Long.MAX_VALUE;
    }
  }

  private StockPart(List<Block> blocks) {
    cursors = blocks.stream().filter(each -> !each.cellMaps().isEmpty()).map(Cursor::new).toList();
  }

  /** Where the layout ends, or -1 if that cannot be told. */
  static long end(PinotDataBuffer file) {
    if (file.size() < HEADER_BYTES) {
      return -1;
    }
    long lastOffset = HEADER_BYTES + 12 * Integer.toUnsignedLong(file.getInt(Integer.BYTES));
    long bitmaps = lastOffset + Integer.BYTES;
    return bitmaps > file.size() ? -1 : bitmaps + Integer.toUnsignedLong(file.getInt(lastOffset));
  }

  static short resolutionMask(PinotDataBuffer file) {
    return file.getShort(MASK_OFFSET);
  }

  /** Its three lists grow together, so each is set aside, if need be in {@code scratch}. */
  static void write(List<Block> blocks, short mask, Path scratch, DataOutputStream out)
      throws IOException {
    try (Spool cells = new Spool(scratch.resolve("cells"));
        Spool offsets = new Spool(scratch.resolve("offsets"));
        Spool bitmaps = new Spool(scratch.resolve("bitmaps"))) {
      int count = new StockPart(blocks).merge(cells.out, offsets.out, bitmaps.out);
      out.writeInt(VERSION);
      out.writeInt(count);
      out.writeShort(mask);
      cells.copyTo(out);
      offsets.copyTo(out);
      bitmaps.copyTo(out);
    }
  }

  private int merge(DataOutputStream cells, DataOutputStream offsets, DataOutputStream bitmaps)
      throws IOException {
    long offset = 0;
    int count = 0;
    offsets.writeInt(0);
    for (long cell = lowestCell(); cell != Long.MAX_VALUE; cell = lowestCell()) {
      MutableRoaringBitmap bitmap = take(cell);
      if (cell != CellMap.NO_CELL) {
        ByteBuffer bytes = ByteBuffer.allocate(bitmap.serializedSizeInBytes());
        bitmap.serialize(bytes);
        offset += bytes.capacity();
        if (offset > MAX_BITMAP_BYTES) {
          throw new IOException("The h3 index passes 4 GiB of bitmaps; list a coarser resolution");
        }
        cells.writeLong(cell);
        offsets.writeInt((int) offset);
        bitmaps.write(bytes.array());
        count++;
      }
    }
    return count;
  }

  private long lowestCell() {
    long lowest = Long.MAX_VALUE;
    for (Cursor cursor : cursors) {
      lowest = Math.min(lowest, cursor.cell);
    }
    return lowest;
  }

  /** One cell may hold the whole segment, so only one block's rows are ever listed at once. */
  private MutableRoaringBitmap take(long cell) {
    MutableRoaringBitmap bitmap = new MutableRoaringBitmap();
    for (Cursor cursor : cursors) {
      if (cursor.cell == cell) {
        rows.clear();
        cursor.block.addRows(cursor.map, cursor.index, rows);
        bitmap.or(Bitmaps.of(rows.elements(), rows.size()));
        cursor.advance();
      }
    }
    return bitmap;
  }
}
