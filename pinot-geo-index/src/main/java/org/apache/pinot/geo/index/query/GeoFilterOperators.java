package org.apache.pinot.geo.index.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.pinot.common.request.context.OrderByExpressionContext;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.core.operator.filter.BitmapBasedFilterOperator;
import org.apache.pinot.core.operator.filter.FilterOperatorUtils;
import org.apache.pinot.core.operator.filter.NotFilterOperator;
import org.apache.pinot.core.operator.filter.predicate.PredicateEvaluator;
import org.apache.pinot.core.plan.PlanNode;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.core.query.request.context.utils.QueryContextUtils;
import org.apache.pinot.geo.index.status.IndexUse;
import org.apache.pinot.segment.spi.IndexSegment;
import org.apache.pinot.segment.spi.datasource.DataSource;
import org.jspecify.annotations.Nullable;

/** Chooses the operators of a rewritten filter, and leaves every other choice to Pinot. */
final class GeoFilterOperators extends FilterOperatorUtils.DefaultImplementation {
  /** Pinot hands a filter's leaf its column but not its segment, which an expression needs. */
  private static final ThreadLocal<IndexSegment> PLANNING = new ThreadLocal<>();

  static PlanNode inSegment(IndexSegment segment, PlanNode plan) {
    return () -> {
      PLANNING.set(segment);
      try {
        return plan.run();
      } finally {
        PLANNING.remove();
      }
    };
  }

  @Override
  public BaseFilterOperator getLeafFilterOperator(
      QueryContext query, PredicateEvaluator evaluator, DataSource source, int rowCount) {
    if (evaluator.getPredicate() instanceof GeoPredicate predicate) {
      IndexSegment segment = Objects.requireNonNull(PLANNING.get());
      return VisibleRows.only(ours(predicate, segment, query, rowCount), segment, query, rowCount);
    }
    BaseFilterOperator stock = super.getLeafFilterOperator(query, evaluator, source, rowCount);
    return QueryRewrite.wasApplied(query)
        ? NullableIndexFilter.ifNeeded(stock, source, query, rowCount)
        : stock;
  }

  private BaseFilterOperator ours(
      GeoPredicate predicate, IndexSegment segment, QueryContext query, int rowCount) {
    BaseFilterOperator direct = onColumn(predicate.test(), predicate, segment, query, rowCount);
    if (direct != null) {
      return direct;
    }
    BaseFilterOperator exact = ExpressionFilter.of(predicate, segment, query, rowCount);
    ColumnTest reach = OwnRadius.reach(predicate, segment, query);
    BaseFilterOperator near =
        onColumn(reach, "within the greatest radius", segment, query, rowCount);
    return near == null ? exact : getAndFilterOperator(query, List.of(near, exact), rowCount);
  }

  private @Nullable BaseFilterOperator onColumn(
      @Nullable ColumnTest test,
      Object shown,
      IndexSegment segment,
      QueryContext query,
      int rowCount) {
    if (test == null) {
      return null;
    }
    DataSource source = segment.getDataSource(test.column(), query.getSchema());
    SegmentColumn column = SegmentColumn.of(source, rowCount, query);
    if (column == null) {
      return null;
    }
    (column.index() == null ? IndexUse.SCAN : IndexUse.FILTER).count(query);
    BaseFilterOperator operator =
        column.index() == null
            ? new ScanFilterOperator(column, test.test(), shown)
            : new IndexFilterOperator(
                query, column, test.test(), shown, rowsWanted(shown, segment, query));
    if (!SegmentColumn.hidesNulls(source, query)) {
      return operator;
    }
    if (test.test().matches(new byte[0])) {
      return null;
    }
    BaseFilterOperator notNull =
        new BitmapBasedFilterOperator(
            Objects.requireNonNull(source.getNullValueVector()).getNullBitmap(), true, rowCount);
    return getAndFilterOperator(query, List.of(operator, notNull), rowCount);
  }

  /** How many of a lone predicate's first matches make the whole answer, or 0. */
  private static long rowsWanted(Object predicate, IndexSegment segment, QueryContext query) {
    if (query.getFilter() == null
        || !predicate.equals(query.getFilter().getPredicate())
        || !QueryContextUtils.isSelectionQuery(query)) {
      return 0;
    }
    List<OrderByExpressionContext> order = query.getOrderByExpressions();
    if (order != null) {
      String first = order.get(0).getExpression().getIdentifier();
      if (first == null
          || !order.get(0).isAsc()
          || !segment.getDataSource(first, query.getSchema()).getDataSourceMetadata().isSorted()) {
        return 0;
      }
    }
    return (long) query.getOffset() + query.getLimit();
  }

  @Override
  public BaseFilterOperator getAndFilterOperator(
      QueryContext query, List<BaseFilterOperator> terms, int rowCount) {
    if (!QueryRewrite.wasApplied(query)) {
      return super.getAndFilterOperator(query, terms, rowCount);
    }
    Conjunction all = Conjunction.of(terms);
    List<BaseFilterOperator> combined = new ArrayList<>(all.indexed());
    for (BaseFilterOperator term : all.indexed()) {
      if (term instanceof IndexFilterOperator first) {
        combined.remove(first);
        combined.forEach(first::and);
        first.precede(all.others());
        combined = new ArrayList<>(List.of(first));
        break;
      }
    }
    combined.addAll(all.others());
    return super.getAndFilterOperator(query, combined, rowCount);
  }

  @Override
  public BaseFilterOperator getNotFilterOperator(
      QueryContext query, BaseFilterOperator negated, int rowCount) {
    BaseFilterOperator not = super.getNotFilterOperator(query, negated, rowCount);
    return not instanceof NotFilterOperator && QueryRewrite.wasApplied(query)
        ? new ExactNot(negated, rowCount, query.isNullHandlingEnabled())
        : not;
  }

  /** Only a pair is merged: one search for many regions would test each of them at every node. */
  @Override
  public BaseFilterOperator getOrFilterOperator(
      QueryContext query, List<BaseFilterOperator> terms, int rowCount) {
    BaseFilterOperator merged =
        terms.size() == 2 && terms.get(0) instanceof IndexFilterOperator first
            ? first.or(terms.get(1))
            : null;
    return merged != null ? merged : super.getOrFilterOperator(query, terms, rowCount);
  }
}
