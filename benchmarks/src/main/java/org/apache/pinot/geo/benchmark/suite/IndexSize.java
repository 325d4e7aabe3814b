package org.apache.pinot.geo.benchmark.suite;

import java.io.File;
import java.io.Serializable;
import java.util.Optional;
import org.apache.pinot.geo.benchmark.harness.Peer;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.apache.pinot.segment.local.segment.store.SegmentLocalFSDirectory;
import org.apache.pinot.segment.spi.index.StandardIndexes;
import org.apache.pinot.segment.spi.memory.PinotDataBuffer;
import org.apache.pinot.segment.spi.store.SegmentDirectory;
import org.apache.pinot.spi.utils.ReadMode;

/** The whole {@code h3_index} of a table's first segment, stock's part included. */
record IndexSize(long bytes, int cells) implements Serializable {
  static Optional<IndexSize> of(Peer peer, Table table) {
    return peer.call(
        engine -> {
          File dir = engine.cache().get(table, 0).toFile();
          try (SegmentDirectory files = new SegmentLocalFSDirectory(dir, ReadMode.mmap);
              SegmentDirectory.Reader reader = files.createReader()) {
            PinotDataBuffer index = reader.getIndexFor("loc", StandardIndexes.h3());
            return new IndexSize(index.size(), index.getInt(Integer.BYTES));
          }
        });
  }
}
