package org.apache.pinot.geo.index.query;

import java.util.OptionalInt;
import org.apache.pinot.core.operator.dociditerators.ScanBasedDocIdIterator;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.index.region.RowTest;
import org.apache.pinot.geo.index.search.RowScanner;
import org.apache.pinot.segment.spi.Constants;
import org.roaringbitmap.BatchIterator;
import org.roaringbitmap.IntIterator;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/** Finds matching rows only as they are asked for. Under an AND it sees only the survivors. */
final class ScanIterator implements ScanBasedDocIdIterator {
  private final SegmentColumn column;
  private final RowScanner scanner;
  private final int end;
  private int row;

  ScanIterator(SegmentColumn column, RowTest test) {
    this(column, test, column.rowCount());
  }

  ScanIterator(SegmentColumn column, RowTest test, int end) {
    this.column = column;
    this.scanner = column.reading(() -> new RowScanner(test, column));
    this.end = end;
  }

  @Override
  public int next() {
    try {
      while (row < end) {
        if (scanner.matches(row++)) {
          return row - 1;
        }
      }
    } catch (GeoException e) {
      throw column.named(e);
    }
    close();
    return Constants.EOF;
  }

  @Override
  public int advance(int target) {
    row = target;
    return next();
  }

  @Override
  public MutableRoaringBitmap applyAnd(BatchIterator rows, OptionalInt first, OptionalInt last) {
    IntIterator survivors = rows.asIntIterator(new int[OPTIMAL_ITERATOR_BATCH_SIZE]);
    return column.reading(() -> scanner.filter(survivors, end));
  }

  @Override
  public long getNumEntriesScanned() {
    return column.rowsRead();
  }

  @Override
  public void close() {
    column.close();
  }
}
