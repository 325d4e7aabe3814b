package org.apache.pinot.geo.index.segment;

import java.io.IOException;
import java.util.List;
import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.segment.local.segment.index.readers.geospatial.ImmutableH3IndexReader;
import org.apache.pinot.segment.spi.index.reader.H3IndexReader;
import org.apache.pinot.segment.spi.index.reader.H3IndexResolution;
import org.apache.pinot.segment.spi.memory.PinotDataBuffer;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** Both parts of an index file, read in place from the segment's buffer. */
final class SealedIndexReader implements GeoIndexReader {
  private final List<Block> blocks;
  private final H3IndexReader stockPart;

  SealedIndexReader(PinotDataBuffer file, int rowCount) throws IndexFile.Unusable {
    blocks = IndexFile.open(file, rowCount);
    stockPart = new ImmutableH3IndexReader(file);
  }

  @Override
  public List<Block> blocks() {
    return blocks;
  }

  @Override
  public ImmutableRoaringBitmap getDocIds(long cell) {
    return stockPart.getDocIds(cell);
  }

  @Override
  public H3IndexResolution getH3IndexResolution() {
    return stockPart.getH3IndexResolution();
  }

  @Override
  public void close() throws IOException {
    stockPart.close();
  }
}
