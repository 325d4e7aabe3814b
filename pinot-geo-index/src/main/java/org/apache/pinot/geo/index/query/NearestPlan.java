package org.apache.pinot.geo.index.query;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import org.apache.pinot.common.request.context.ExpressionContext;
import org.apache.pinot.common.request.context.OrderByExpressionContext;
import org.apache.pinot.core.common.Operator;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.core.plan.FilterPlanNode;
import org.apache.pinot.core.plan.PlanNode;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.index.query.Expressions.Operands;
import org.apache.pinot.geo.index.search.NearestQuery;
import org.apache.pinot.geo.index.segment.GeoIndexReader;
import org.apache.pinot.geo.index.status.IndexUse;
import org.apache.pinot.geo.index.store.SpatialIndex;
import org.apache.pinot.segment.spi.IndexSegment;
import org.apache.pinot.segment.spi.SegmentContext;
import org.apache.pinot.segment.spi.datasource.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * {@code ORDER BY ST_Distance(column, constant) LIMIT k}. Pinot's own operator does the ordering,
 * on the few rows that could be among the nearest.
 */
record NearestPlan(SegmentContext context, QueryContext query, PlanNode stock) implements PlanNode {
  /** The column is null if the query has another form. */
  private record Shared(@Nullable String column, @Nullable NearestQuery search) {}

  private record Ranked(SegmentContext segment, double leastScore) {}

  static PlanNode orElse(SegmentContext context, QueryContext query, PlanNode stock) {
    return applies(query) ? new NearestPlan(context, query, stock) : stock;
  }

  /** Puts the nearest segments first, so that they set the distance that the others must beat. */
  static List<SegmentContext> nearestFirst(List<SegmentContext> segments, QueryContext query) {
    if (segments.size() < 2 || !applies(query)) {
      return segments;
    }
    return segments.stream()
        .map(segment -> new Ranked(segment, leastScore(segment.getIndexSegment(), query)))
        .sorted(Comparator.comparingDouble(Ranked::leastScore))
        .map(Ranked::segment)
        .toList();
  }

  private static double leastScore(IndexSegment segment, QueryContext query) {
    Shared shared = shared(query);
    if (shared.column() == null || shared.search() == null) {
      return 0;
    }
    DataSource source = segment.getDataSourceNullable(shared.column());
    SpatialIndex index = source == null ? null : GeoIndexReader.of(source);
    try {
      return index == null ? 0 : shared.search().leastScore(index);
    } catch (GeoException reportedByTheSearch) {
      return 0;
    }
  }

  private static boolean applies(QueryContext query) {
    List<OrderByExpressionContext> order = query.getOrderByExpressions();
    return order != null
        && order.get(0).isAsc()
        && (order.get(0).isNullsLast() || !query.isNullHandlingEnabled())
        && Expressions.callsOurs(order.get(0).getExpression())
        && TopRowsPlan.isOrderedAndLimited(query);
  }

  private static Shared shared(QueryContext query) {
    ExpressionContext distance =
        requireNonNull(query.getOrderByExpressions()).get(0).getExpression();
    return query.getOrComputeSharedValue(Shared.class, distance, key -> share(key, query));
  }

  private static Shared share(ExpressionContext distance, QueryContext query) {
    Operands of = Expressions.distanceOperands(distance);
    boolean keepsTies = requireNonNull(query.getOrderByExpressions()).size() > 1;
    int k = query.getLimit() + query.getOffset();
    return of == null
        ? new Shared(null, null)
        : new Shared(of.column(), new NearestQuery(of.constant(), of.rowFirst(), k, keepsTies));
  }

  @Override
  public Operator<?> run() {
    IndexSegment segment = context.getIndexSegment();

    Shared shared = shared(query);
    int rowCount = segment.getSegmentMetadata().getTotalDocs();
    if (shared.column() == null || shared.search() == null) {
      return stock.run();
    }
    DataSource source = segment.getDataSource(shared.column(), query.getSchema());
    SegmentColumn column = SegmentColumn.of(source, rowCount, query);
    if (column == null || column.index() == null || SegmentColumn.hidesNulls(source, query)) {
      return stock.run();
    }
    IndexUse.NEAREST.count(query);
    BaseFilterOperator filter = new FilterPlanNode(context, query).run();
    if (!filter.isResultEmpty()) {
      filter = new NearestFilterOperator(query, column, shared.search(), filter);
    }
    return TopRowsPlan.order(context, query, filter);
  }
}
