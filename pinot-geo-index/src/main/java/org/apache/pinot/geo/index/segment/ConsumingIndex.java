package org.apache.pinot.geo.index.segment;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.apache.pinot.geo.index.store.Bitmaps;
import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.geo.index.store.GrowingIndex;
import org.apache.pinot.segment.spi.index.mutable.MutableIndex;
import org.apache.pinot.segment.spi.index.mutable.provider.MutableIndexContext;
import org.apache.pinot.segment.spi.index.reader.H3IndexResolution;
import org.apache.pinot.segment.spi.memory.PinotDataBufferMemoryManager;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** The index of a consuming segment. Its memory is the segment's, and is freed with it. */
final class ConsumingIndex implements GeoIndexReader, MutableIndex {
  private final H3IndexResolution resolution;
  private final GrowingIndex index;

  ConsumingIndex(MutableIndexContext context, H3IndexResolution resolution) {
    this.resolution = resolution;
    PinotDataBufferMemoryManager memory = context.getMemoryManager();
    String owner = context.getSegmentName() + ":" + context.getFieldSpec().getName() + ".h3";
    index =
        new GrowingIndex(
            Short.toUnsignedInt(resolution.serialize()),
            size -> memory.allocate(size, owner).toDirectByteBuffer(0, size));
  }

  @Override
  public void add(Object value, int dictId, int docId) {
    index.set(docId, (byte[]) value);
  }

  @Override
  public void add(Object[] values, int @Nullable [] dictIds, int docId) {
    throw new UnsupportedOperationException("The h3 index takes single values");
  }

  @Override
  public List<Block> blocks() {
    return index.blocks();
  }

  /** For stock's operators, which run only on a server that is set to another plan maker. */
  @Override
  public ImmutableRoaringBitmap getDocIds(long cell) {
    IntArrayList rows = index.rowsOf(cell);
    return Bitmaps.of(rows.elements(), rows.size());
  }

  @Override
  public H3IndexResolution getH3IndexResolution() {
    return resolution;
  }

  @Override
  public void close() {}
}
