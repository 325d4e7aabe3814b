package org.apache.pinot.geo.index.query;

import java.util.List;
import java.util.Map;
import org.apache.pinot.core.common.BlockDocIdSet;
import org.apache.pinot.geo.index.region.RowTest;

/** Tests a column that has no index, row by row. */
final class ScanFilterOperator extends GeoFilterOperator {
  private final SegmentColumn column;
  private final RowTest test;
  private final Object shown;

  ScanFilterOperator(SegmentColumn column, RowTest test, Object shown) {
    // After Pinot's plain scans, and before its expressions.
    super("FILTER_GEO_SCAN", EXPRESSION_PRIORITY - 1, column.rowCount());
    this.column = column;
    this.test = test;
    this.shown = shown;
  }

  @Override
  protected BlockDocIdSet getTrues() {
    return rows(() -> new ScanIterator(column, test));
  }

  @Override
  long entriesScanned() {
    return column.rowsRead();
  }

  @Override
  void describe(Map<String, String> attributes) {
    attributes.put("predicate", show(List.of(shown)));
  }
}
