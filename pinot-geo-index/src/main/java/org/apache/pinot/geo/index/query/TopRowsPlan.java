package org.apache.pinot.geo.index.query;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.apache.pinot.common.request.context.OrderByExpressionContext;
import org.apache.pinot.core.common.Operator;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.core.operator.query.SelectionOrderByOperator;
import org.apache.pinot.core.plan.DocIdSetPlanNode;
import org.apache.pinot.core.plan.FilterPlanNode;
import org.apache.pinot.core.plan.PlanNode;
import org.apache.pinot.core.plan.ProjectPlanNode;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.core.query.request.context.utils.QueryContextUtils;
import org.apache.pinot.core.query.selection.SelectionOperatorUtils;
import org.apache.pinot.segment.spi.IndexSegment;
import org.apache.pinot.segment.spi.SegmentContext;
import org.apache.pinot.segment.spi.datasource.DataSource;
import org.apache.pinot.segment.spi.datasource.DataSourceMetadata;
import org.apache.pinot.spi.data.FieldSpec.DataType;

/**
 * "Near here, newest first", where the time column is not sorted, as in a consuming segment. Pinot
 * would build a row for every match, which costs many times more than finding them.
 */
record TopRowsPlan(SegmentContext context, QueryContext query, PlanNode stock) implements PlanNode {
  static PlanNode orElse(SegmentContext context, QueryContext query, PlanNode stock) {
    return isOrderedAndLimited(query) ? new TopRowsPlan(context, query, stock) : stock;
  }

  static boolean isOrderedAndLimited(QueryContext query) {
    return query.getOrderByExpressions() != null
        && query.getLimit() > 0
        && query.getLimit() + query.getOffset() > 0
        && QueryContextUtils.isSelectionQuery(query);
  }

  /** Pinot's own ordering, of the rows that a filter leaves. */
  static Operator<?> order(SegmentContext context, QueryContext query, BaseFilterOperator rows) {
    List<OrderByExpressionContext> order = requireNonNull(query.getOrderByExpressions());
    var keys = order.stream().map(OrderByExpressionContext::getExpression).toList();
    IndexSegment segment = context.getIndexSegment();
    return new SelectionOrderByOperator(
        segment,
        query,
        SelectionOperatorUtils.extractExpressions(query, segment),
        new ProjectPlanNode(context, query, keys, DocIdSetPlanNode.MAX_DOC_PER_CALL, rows).run());
  }

  @Override
  public Operator<?> run() {
    OrderByExpressionContext first = requireNonNull(query.getOrderByExpressions()).get(0);
    String name = first.getExpression().getIdentifier();
    IndexSegment segment = context.getIndexSegment();
    DataSource key = name == null ? null : segment.getDataSourceNullable(name);
    if (key == null || !isUnsortedWholeNumber(key)) {
      return stock.run();
    }
    int rowCount = segment.getSegmentMetadata().getTotalDocs();
    BaseFilterOperator filter = new FilterPlanNode(context, query).run();
    int k = query.getLimit() + query.getOffset();
    return order(
        context,
        query,
        filter.isResultEmpty()
            ? filter
            : new TopRowsOperator(filter, key, first.isAsc(), k, rowCount));
  }

  private boolean isUnsortedWholeNumber(DataSource key) {
    DataSourceMetadata metadata = key.getDataSourceMetadata();
    DataType type = metadata.getDataType().getStoredType();
    return (type == DataType.INT || type == DataType.LONG)
        && metadata.isSingleValue()
        && !metadata.isSorted()
        && key.getForwardIndex() != null
        && !(query.isNullHandlingEnabled()
            && key.getNullValueVector() != null
            && !key.getNullValueVector().getNullBitmap().isEmpty());
  }
}
