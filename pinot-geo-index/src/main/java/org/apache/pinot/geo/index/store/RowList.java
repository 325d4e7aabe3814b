package org.apache.pinot.geo.index.store;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Row ids, three bytes each, counted from the first row of their block. */
public final class RowList {
  private static final int ID_BYTES = 3;
  private static final int ID_MASK = (1 << (8 * ID_BYTES)) - 1;

  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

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

  /** Room to {@link #copy} this many rows at once. */
  public static byte[] scratch(int rows) {
    return new byte[byteSize(rows)];
  }

  /** Much quicker than {@link #get} for each, as the buffer's checks are made once. */
  public void copy(int from, int count, byte[] scratch, int[] into, int at) {
    ids.get(from * ID_BYTES, scratch, 0, byteSize(count));
    for (int i = 0; i < count; i++) {
      into[at + i] = firstRow + ((int) INTS.get(scratch, i * ID_BYTES) & ID_MASK);
    }
  }

  public int get(int position) {
    return firstRow + (ids.getInt(position * ID_BYTES) & ID_MASK);
  }
}
