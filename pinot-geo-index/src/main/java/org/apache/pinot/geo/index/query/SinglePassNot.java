package org.apache.pinot.geo.index.query;

import org.apache.pinot.core.common.BlockDocIdIterator;
import org.apache.pinot.core.common.BlockDocIdSet;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.core.operator.filter.NotFilterOperator;

/**
 * Pinot's NOT, for a query with FILTER clauses. There Pinot opens the WHERE clause's rows once to
 * see their type and again to read them, and the first opening of a NOT uses up one row that it
 * should leave out.
 */
final class SinglePassNot extends NotFilterOperator {
  SinglePassNot(BaseFilterOperator negated, int rowCount, boolean nullHandling) {
    super(negated, rowCount, nullHandling);
  }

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
