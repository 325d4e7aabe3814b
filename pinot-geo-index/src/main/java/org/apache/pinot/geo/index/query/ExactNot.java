package org.apache.pinot.geo.index.query;

import org.apache.pinot.core.common.BlockDocIdIterator;
import org.apache.pinot.core.common.BlockDocIdSet;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.core.operator.filter.BitmapCollection;
import org.apache.pinot.core.operator.filter.NotFilterOperator;

/** Pinot's NOT, without two faults that would show with our index and not with a scan. */
final class ExactNot extends NotFilterOperator {
  ExactNot(BaseFilterOperator negated, int rowCount, boolean nullHandling) {
    super(negated, rowCount, nullHandling);
  }

  /** Pinot subtracts from all rows, and so counts those for which the filter is null. */
  @Override
  public boolean canOptimizeCount() {
    return !_nullHandlingEnabled && super.canOptimizeCount();
  }

  @Override
  public BitmapCollection getBitmaps() {
    return _nullHandlingEnabled
        ? new BitmapCollection(_numDocs, false, Conjunction.evaluate(this))
        : super.getBitmaps();
  }

  /**
   * With FILTER clauses, Pinot opens the WHERE clause's rows once to see their type and again to
   * read them, and the first opening of a NOT uses up one row that it should leave out.
   */
  @Override
  protected BlockDocIdSet getTrues() {
    BlockDocIdSet rows = super.getTrues();
    return new BlockDocIdSet() {
      @Override
      public BlockDocIdIterator iterator() {
        return rows.iterator();
      }

      @Override
      public long getNumEntriesScannedInFilter() {
        return rows.getNumEntriesScannedInFilter();
      }

      @Override
      public BlockDocIdSet toNonScanDocIdSet() {
        return this;
      }
    };
  }
}
