package org.apache.pinot.geo.index.query;

import java.util.List;
import org.apache.pinot.common.request.context.FilterContext;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.core.operator.filter.BitmapBasedFilterOperator;
import org.apache.pinot.core.operator.filter.FilterOperatorUtils;
import org.apache.pinot.core.plan.FilterPlanNode;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.segment.spi.IndexSegment;
import org.apache.pinot.segment.spi.SegmentContext;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/**
 * Keeps a predicate from reading rows that a row-level security policy hides. Pinot drops them from
 * the answer anyway, but an error would name a hidden row's value.
 */
final class VisibleRows {
  private VisibleRows() {}

  static BaseFilterOperator only(
      BaseFilterOperator predicate, IndexSegment segment, QueryContext query, int rowCount) {
    FilterContext policy = NewerClauses.policy(query, segment);
    if (policy == null) {
      return predicate;
    }
    ImmutableRoaringBitmap visible =
        Conjunction.evaluate(new FilterPlanNode(new SegmentContext(segment), query, policy).run());
    return FilterOperatorUtils.getAndFilterOperator(
        query,
        List.of(new BitmapBasedFilterOperator(visible, false, rowCount), predicate),
        rowCount);
  }
}
