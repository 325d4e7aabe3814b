package org.apache.pinot.geo.index.store;

import java.nio.ByteBuffer;

/** Row ids, three bytes each, counted from the first row of their block. */
public final class RowList {
  private static final int ID_BYTES = 3;
  private static final int ID_MASK = (1 << (8 * ID_BYTES)) - 1;

  private final ByteBuffer ids;
  private final int firstRow;
  private final int size;

  RowList(ByteBuffer in, int size, int firstRow) {
    this.ids = Buffers.take(in, byteSize(size));
    this.firstRow = firstRow;
    this.size = size;
  }

  static ByteBuffer write(int[] rows) {
    ByteBuffer out = Buffers.allocate(byteSize(rows.length));
    for (int i = 0; i < rows.length; i++) {
      out.putInt(i * ID_BYTES, rows[i]);
    }
    return out;
  }

  /** A spare byte lets the last id be read as an int. */
  private static int byteSize(int size) {
    return size * ID_BYTES + 1;
  }

  public int size() {
    return size;
  }

  /** The hottest loop of a search, kept small so that the buffer's reads are always inlined. */
  public void setBits(int from, int to, long[][] words) {
    ByteBuffer in = ids;
    int first = firstRow;
    int position = from;
    for (; position + 2 < to; position += 2) {
      long two = in.getLong(position * ID_BYTES);
      setBit(words, first + ((int) two & ID_MASK));
      setBit(words, first + ((int) (two >>> (8 * ID_BYTES)) & ID_MASK));
    }
    for (; position < to; position++) {
      setBit(words, first + (in.getInt(position * ID_BYTES) & ID_MASK));
    }
  }

  /** Each array of words holds 65,536 rows. */
  public static void setBit(long[][] words, int row) {
    words[row >>> 16][(row & 0xFFFF) >>> 6] |= 1L << row;
  }

  public int get(int position) {
    return firstRow + (ids.getInt(position * ID_BYTES) & ID_MASK);
  }
}
