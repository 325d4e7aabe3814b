package org.apache.pinot.geo.index.query;

import org.apache.pinot.core.operator.dociditerators.BitmapBasedDocIdIterator;
import org.apache.pinot.segment.spi.Constants;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.BatchIterator;
import org.roaringbitmap.PeekableIntIterator;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** Reads a bitmap in batches, which is quicker than Pinot's iterator until a row is skipped to. */
final class BatchedIterator implements BitmapBasedDocIdIterator {
  private final ImmutableRoaringBitmap rows;
  private final BatchIterator batches;
  private final int[] batch = new int[OPTIMAL_ITERATOR_BATCH_SIZE];
  private int size;
  private int next;
  private @Nullable PeekableIntIterator skipping;

  BatchedIterator(ImmutableRoaringBitmap rows) {
    this.rows = rows;
    batches = rows.getBatchIterator();
  }

  @Override
  public ImmutableRoaringBitmap getDocIds() {
    return rows;
  }

  @Override
  public int next() {
    return next < size ? batch[next++] : afterBatch();
  }

  private int afterBatch() {
    if (skipping != null) {
      return skipping.hasNext() ? skipping.next() : Constants.EOF;
    }
    while (batches.hasNext()) {
      size = batches.nextBatch(batch);
      next = 0;
      if (size > 0) {
        return batch[next++];
      }
    }
    return Constants.EOF;
  }

  /** Pinot only ever skips past the last row that it was given. */
  @Override
  public int advance(int target) {
    if (skipping == null) {
      skipping = rows.getIntIterator();
      size = 0;
    }
    skipping.advanceIfNeeded(target);
    return next();
  }
}
