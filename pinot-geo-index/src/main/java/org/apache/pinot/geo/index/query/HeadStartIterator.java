package org.apache.pinot.geo.index.query;

import java.util.function.Supplier;
import org.apache.pinot.core.common.BlockDocIdIterator;
import org.apache.pinot.segment.spi.Constants;
import org.jspecify.annotations.Nullable;

/** For a LIMIT that will probably be met early: collects the later rows only if it is not. */
final class HeadStartIterator implements BlockDocIdIterator {
  private final BlockDocIdIterator head;
  private final int headEnd;
  private final Supplier<BlockDocIdIterator> all;
  private @Nullable BlockDocIdIterator rest;
  private int next;

  /** {@code head} has the matches below {@code headEnd}. */
  HeadStartIterator(BlockDocIdIterator head, int headEnd, Supplier<BlockDocIdIterator> all) {
    this.head = head;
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
