package org.apache.pinot.geo.index.store;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Blocks are little-endian throughout. */
final class Buffers {
  private Buffers() {}

  static ByteBuffer allocate(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** A view of the next bytes. Always read-only, so that the JIT sees few kinds of buffer. */
  static ByteBuffer take(ByteBuffer in, int size) {
    ByteBuffer part = in.slice(in.position(), size).asReadOnlyBuffer();
    in.position(in.position() + size);
    return part.order(ByteOrder.LITTLE_ENDIAN);
  }
}
