package org.apache.pinot.geo.index.query;

import java.util.function.Supplier;
import org.apache.pinot.core.common.BlockDocIdIterator;
import org.apache.pinot.geo.index.region.RowTest;
import org.apache.pinot.segment.spi.Constants;
import org.jspecify.annotations.Nullable;

/** For a LIMIT that will probably be met early: scans the first rows, and only then searches. */
final class HeadStartIterator implements BlockDocIdIterator {
  private final ScanIterator head;
  private final int headEnd;
  private final Supplier<BlockDocIdIterator> all;
  private @Nullable BlockDocIdIterator rest;
  private int next;

  HeadStartIterator(
      SegmentColumn column, RowTest test, int headEnd, Supplier<BlockDocIdIterator> all) {
    this.head = new ScanIterator(column, test, headEnd);
    this.headEnd = headEnd;
    this.all = all;
  }

  @Override
  public int next() {
    return rest == null ? advance(next) : rest.next();
  }

  @Override
  public int advance(int target) {
    if (rest == null) {
      int row = head.advance(target);
      if (row != Constants.EOF) {
        next = row + 1;
        return row;
      }
      rest = all.get();
    }
    return rest.advance(Math.max(target, headEnd));
  }

  @Override
  public void close() {
    head.close();
  }
}
