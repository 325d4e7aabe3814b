package org.apache.pinot.geo.index.segment;

import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;
import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.geo.index.store.BlockWriter;
import org.apache.pinot.segment.spi.memory.PinotDataBuffer;

/**
 * Our section of an index file, which follows stock's layout: the magic number, the version, each
 * block after its length, and a CRC-32C of the whole file before it. These numbers are big-endian.
 */
final class IndexFile {
  private static final int MAGIC = ('P' << 24) | ('G' << 16) | ('E' << 8) | 'O';
  private static final int VERSION = 1;
  private static final int HEADER_BYTES = 2 * Integer.BYTES;
  private static final int CHECKED_AT_ONCE = 1 << 30;

  /** The message follows "the index ...". */
  static final class Unusable extends Exception {
    private static final long serialVersionUID = 1L;

    Unusable(String reason) {
      super(reason);
    }
  }

  private IndexFile() {}

  static void writeHeader(DataOutput out) throws IOException {
    out.writeInt(MAGIC);
    out.writeInt(VERSION);
  }

  static void writeBlock(BlockWriter block, DataOutput out) throws IOException {
    out.writeInt(block.size());
    for (ByteBuffer part : block.parts()) {
      out.write(part.array(), part.arrayOffset(), part.remaining());
    }
  }

  /** Checks a whole file, and returns views of its blocks. */
  static List<Block> open(PinotDataBuffer file, int rowCount) throws Unusable {
    long start = StockPart.end(file);
    long end = file.size() - Integer.BYTES;
    if (start == file.size()) {
      throw new Unusable("was built without pinot-geo");
    }
    if (start < 0 || start + HEADER_BYTES > end || file.getInt(start) != MAGIC) {
      throw new Unusable("is damaged");
    }
    int version = file.getInt(start + Integer.BYTES);
    if (version != VERSION) {
      throw new Unusable("has format version " + version + ", not " + VERSION);
    }
    if (file.getInt(end) != checksum(file, end)) {
      throw new Unusable("is damaged: its checksum is wrong");
    }
    List<Block> blocks = blocks(file, start, end);
    if ((blocks.isEmpty() ? 0 : blocks.get(blocks.size() - 1).endRow()) != rowCount) {
      throw new Unusable("does not have the segment's " + rowCount + " rows");
    }
    return blocks;
  }

  /** The blocks of the section from {@code start} to {@code end}. */
  static List<Block> blocks(PinotDataBuffer file, long start, long end) throws Unusable {
    List<Block> blocks = new ArrayList<>();
    int firstRow = 0;
    for (long at = start + HEADER_BYTES; at < end; ) {
      int size = at + Integer.BYTES > end ? -1 : file.getInt(at);
      at += Integer.BYTES;
      if (size < 0 || at + size > end) {
        throw new Unusable("is damaged: a block runs past its end");
      }
      try {
        blocks.add(new Block(file.toDirectByteBuffer(at, size), firstRow));
      } catch (RuntimeException lengthsDisagree) {
        throw new Unusable("is damaged: " + lengthsDisagree);
      }
      firstRow = blocks.get(blocks.size() - 1).endRow();
      at += size;
    }
    return blocks;
  }

  private static int checksum(PinotDataBuffer file, long end) {
    CRC32C crc = new CRC32C();
    for (long at = 0; at < end; at += CHECKED_AT_ONCE) {
      crc.update(file.toDirectByteBuffer(at, (int) Math.min(CHECKED_AT_ONCE, end - at)));
    }
    return (int) crc.getValue();
  }
}
