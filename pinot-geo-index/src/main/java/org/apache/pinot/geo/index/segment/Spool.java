package org.apache.pinot.geo.index.segment;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.apache.commons.io.output.DeferredFileOutputStream;
import org.apache.pinot.segment.spi.memory.PinotByteBuffer;
import org.apache.pinot.segment.spi.memory.PinotDataBuffer;

/**
 * Bytes set aside: on the heap while few, as files would cost a small segment more than its rows.
 */
final class Spool implements Closeable {
  private static final int HEAP_BYTES = 1 << 18;

  final DataOutputStream out;
  private final DeferredFileOutputStream bytes;

  Spool(Path overflow) {
    bytes =
        DeferredFileOutputStream.builder().setThreshold(HEAP_BYTES).setOutputFile(overflow).get();
    out = new DataOutputStream(new BufferedOutputStream(bytes));
  }

  /** Ends the writing. The caller closes the buffer. */
  PinotDataBuffer read() throws IOException {
    close();
    return bytes.isInMemory()
        ? PinotByteBuffer.wrap(ByteBuffer.wrap(bytes.getData()))
        : PinotDataBuffer.mapReadOnlyBigEndianFile(bytes.getFile());
  }

  /** Ends the writing. */
  void copyTo(OutputStream target) throws IOException {
    close();
    bytes.writeTo(target);
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
