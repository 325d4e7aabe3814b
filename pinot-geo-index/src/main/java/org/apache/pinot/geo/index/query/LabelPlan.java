package org.apache.pinot.geo.index.query;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pinot.common.request.context.ExpressionContext;
import org.apache.pinot.core.common.Operator;
import org.apache.pinot.core.operator.BaseProjectOperator;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.core.operator.query.FilteredGroupByOperator;
import org.apache.pinot.core.operator.query.GroupByOperator;
import org.apache.pinot.core.plan.DocIdSetPlanNode;
import org.apache.pinot.core.plan.FilterPlanNode;
import org.apache.pinot.core.plan.PlanNode;
import org.apache.pinot.core.plan.ProjectPlanNode;
import org.apache.pinot.core.query.aggregation.function.AggregationFunction;
import org.apache.pinot.core.query.aggregation.function.AggregationFunctionUtils;
import org.apache.pinot.core.query.aggregation.function.AggregationFunctionUtils.AggregationInfo;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.core.query.request.context.utils.QueryContextUtils;
import org.apache.pinot.geo.index.status.IndexUse;
import org.apache.pinot.segment.spi.AggregationFunctionType;
import org.apache.pinot.segment.spi.SegmentContext;
import org.apache.pinot.segment.spi.datasource.DataSource;
import org.jspecify.annotations.Nullable;

/** A GROUP BY on keys that the index knows. Pinot's own operators do the grouping. */
record LabelPlan(SegmentContext context, QueryContext query, PlanNode stock, @Nullable TopCells top)
    implements PlanNode {
  /** A key, and its column in this segment. */
  record Source(LabelKey key, SegmentColumn column) {}

  static PlanNode orElse(SegmentContext context, QueryContext query, PlanNode stock) {
    List<ExpressionContext> keys = query.getGroupByExpressions();
    boolean applies =
        keys != null
            && Expressions.anyCallsOurs(keys)
            && QueryContextUtils.isAggregationQuery(query);
    return applies ? new LabelPlan(context, query, stock, TopCells.expect(query)) : stock;
  }

  @Override
  public Operator<?> run() {
    int rowCount = context.getIndexSegment().getSegmentMetadata().getTotalDocs();
    Map<ExpressionContext, Source> sources = sources(rowCount);
    if (sources.isEmpty()) {
      return stock.run();
    }
    IndexUse.GROUP_BY.count(query);
    if (query.hasFilteredAggregations()) {
      List<AggregationInfo> lanes =
          AggregationFunctionUtils.buildFilteredAggregationInfos(context, query).stream()
              .map(
                  lane ->
                      labelled(
                          lane.getFunctions(),
                          lane.getProjectOperator(),
                          sources(rowCount),
                          List.of()))
              .toList();
      return new FilteredGroupByOperator(query, lanes, rowCount);
    }
    AggregationFunction<?, ?>[] functions = requireNonNull(query.getAggregationFunctions());
    List<ExpressionContext> keys = requireNonNull(query.getGroupByExpressions());
    BaseFilterOperator filter = new FilterPlanNode(context, query).run();
    if (filter.isResultMatchingAll() && keys.size() == 1 && onlyCountsRows(functions)) {
      // Runs are rows that are already counted, as a star-tree's are.
      Source source = sources.values().iterator().next();
      AggregationInfo runs =
          new AggregationInfo(
              functions, new LabelCountOperator(source, query.getNumGroupsLimit(), top), true);
      return new GroupByOperator(query, runs, rowCount);
    }
    BaseProjectOperator<?> rows =
        new ProjectPlanNode(
                context,
                query,
                AggregationFunctionUtils.collectExpressionsToTransform(functions, keys),
                DocIdSetPlanNode.MAX_DOC_PER_CALL,
                filter)
            .run();
    return new GroupByOperator(
        query,
        labelled(functions, rows, sources, Conjunction.of(List.of(filter)).indexed()),
        rowCount);
  }

  private static AggregationInfo labelled(
      AggregationFunction<?, ?>[] functions,
      BaseProjectOperator<?> rows,
      Map<ExpressionContext, Source> sources,
      List<BaseFilterOperator> terms) {
    return new AggregationInfo(functions, new LabelOperator(rows, sources, terms), false);
  }

  private static boolean onlyCountsRows(AggregationFunction<?, ?>[] functions) {
    return Arrays.stream(functions)
        .allMatch(
            each ->
                each.getType() == AggregationFunctionType.COUNT
                    && each.getInputExpressions().isEmpty());
  }

  private Map<ExpressionContext, Source> sources(int rowCount) {
    Map<ExpressionContext, Source> sources = new HashMap<>();
    for (ExpressionContext expression : requireNonNull(query.getGroupByExpressions())) {
      LabelKey key = LabelKey.of(expression);
      if (key != null) {
        DataSource data = context.getIndexSegment().getDataSource(key.column(), query.getSchema());
        SegmentColumn column = SegmentColumn.of(data, rowCount, query);
        if (column != null
            && column.index() != null
            && column.index().blocks().stream().anyMatch(key.labeller()::helpsWith)
            && !SegmentColumn.hidesNulls(data, query)) {
          sources.put(expression, new Source(key, column));
        }
      }
    }
    return sources;
  }
}
