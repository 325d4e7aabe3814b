package org.apache.pinot.geo.index.segment;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.geo.index.store.BlockWriter;
import org.apache.pinot.geo.index.store.RowBuffer;
import org.apache.pinot.segment.local.segment.index.readers.geospatial.ImmutableH3IndexReader;
import org.apache.pinot.segment.local.utils.H3Utils;
import org.apache.pinot.segment.spi.memory.PinotDataBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/** Only a segment of millions of rows has several blocks, so this merges small ones directly. */
class StockPartTest {
  private static final int RESOLUTION = 6;

  @Test
  void stockReadsEachCellsRowsFromEveryBlock(@TempDir Path dir) throws IOException {
    Random random = new Random(1);
    Map<Long, MutableRoaringBitmap> expected = new HashMap<>();
    List<Block> blocks = new ArrayList<>();
    int first = 0;
    // One block has no points; the others share a crowded cell, and few of their sparse ones.
    for (int size : new int[] {3000, 3000, 10, 70_000, 1}) {
      RowBuffer rows = new RowBuffer();
      for (int row = 0; row < size; row++) {
        double spread = random.nextInt(20) == 0 ? 3 : 0.001;
        double x = 13 + spread * random.nextDouble();
        double y = 52 + spread * random.nextDouble();
        rows.set(row, size == 10 ? new byte[0] : GeometryBytes.point(x, y, true));
        if (size != 10) {
          long cell = H3Utils.H3_CORE.latLngToCell(y, x, RESOLUTION);
          expected.computeIfAbsent(cell, unused -> new MutableRoaringBitmap()).add(first + row);
        }
      }
      BlockWriter writer = new BlockWriter(rows, 0, size, 1 << RESOLUTION);
      ByteBuffer bytes = ByteBuffer.allocate(writer.size());
      writer.parts().forEach(bytes::put);
      blocks.add(new Block(bytes.flip(), first));
      first += size;
    }
    Path file = dir.resolve("index");
    try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(file))) {
      StockPart.write(blocks, (short) (1 << RESOLUTION), dir, out);
    }
    try (PinotDataBuffer written = PinotDataBuffer.mapReadOnlyBigEndianFile(file.toFile());
        ImmutableH3IndexReader stock = new ImmutableH3IndexReader(written)) {
      assertEquals(written.size(), StockPart.end(written));
      assertEquals(expected.size(), written.getInt(Integer.BYTES));
      expected.forEach((cell, rows) -> assertEquals(rows, stock.getDocIds(cell)));
    }
  }
}
