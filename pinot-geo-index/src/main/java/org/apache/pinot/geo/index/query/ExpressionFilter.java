package org.apache.pinot.geo.index.query;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pinot.common.request.context.predicate.EqPredicate;
import org.apache.pinot.common.request.context.predicate.Predicate;
import org.apache.pinot.core.common.BlockDocIdSet;
import org.apache.pinot.core.operator.ColumnContext;
import org.apache.pinot.core.operator.dociditerators.ExpressionScanDocIdIterator.PredicateEvaluationResult;
import org.apache.pinot.core.operator.docidsets.ExpressionDocIdSet;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.core.operator.filter.ExpressionFilterOperator;
import org.apache.pinot.core.operator.filter.FilterOperatorUtils;
import org.apache.pinot.core.operator.filter.predicate.PredicateEvaluator;
import org.apache.pinot.core.operator.filter.predicate.PredicateEvaluatorProvider;
import org.apache.pinot.core.operator.transform.function.TransformFunction;
import org.apache.pinot.core.operator.transform.function.TransformFunctionFactory;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.geo.sql.ScanFunction;
import org.apache.pinot.segment.spi.IndexSegment;
import org.apache.pinot.segment.spi.datasource.DataSource;
import org.apache.pinot.spi.data.FieldSpec.DataType;

/**
 * A predicate that no region describes, evaluated by Pinot. With null handling off Pinot would
 * compare a null's placeholder, so that a missing geometry had an area or a cell of 0; here a null
 * from one of our functions fails every comparison.
 */
final class ExpressionFilter extends GeoFilterOperator {
  private static final QueryContext NULL_AWARE =
      new QueryContext.Builder().setQueryOptions(Map.of("enableNullHandling", "true")).build();

  private final TransformFunction function;
  private final PredicateEvaluator evaluator;
  private final Map<String, DataSource> sources;

  private ExpressionFilter(
      TransformFunction function,
      PredicateEvaluator evaluator,
      Map<String, DataSource> sources,
      int rowCount) {
    super("FILTER_GEO_SCAN", EXPRESSION_PRIORITY, rowCount);
    this.function = function;
    this.evaluator = evaluator;
    this.sources = sources;
  }

  static BaseFilterOperator of(
      GeoPredicate placeholder, IndexSegment segment, QueryContext query, int rowCount) {
    Map<String, DataSource> sources = new HashMap<>();
    Map<String, ColumnContext> contexts = new HashMap<>();
    Set<String> columns = new HashSet<>();
    placeholder.original().getLhs().getColumns(columns);
    for (String column : columns) {
      DataSource source = segment.getDataSource(column, query.getSchema());
      sources.put(column, source);
      contexts.put(column, ColumnContext.fromDataSource(source));
    }
    TransformFunction function =
        TransformFunctionFactory.get(placeholder.original().getLhs(), contexts, query);
    DataType type = function.getResultMetadata().getDataType();
    Predicate predicate = withTruthAsNumber(placeholder.original(), type);
    boolean asksForNull =
        predicate.getType() == Predicate.Type.IS_NULL
            || predicate.getType() == Predicate.Type.IS_NOT_NULL;
    BaseFilterOperator filter =
        function instanceof ScanFunction && !query.isNullHandlingEnabled() && !asksForNull
            ? new ExpressionFilter(
                function,
                PredicateEvaluatorProvider.getPredicateEvaluator(predicate, null, type, query),
                sources,
                rowCount)
            : new ExpressionFilterOperator(segment, query, predicate, rowCount);
    return placeholder.isNegated()
        ? FilterOperatorUtils.getNotFilterOperator(query, filter, rowCount)
        : filter;
  }

  /** Stock's predicates give 0 or 1, and a bare one in WHERE is compared with 'true'. */
  private static Predicate withTruthAsNumber(Predicate predicate, DataType type) {
    if (type == DataType.INT && predicate instanceof EqPredicate equal) {
      int truth = List.of("false", "true").indexOf(equal.getValue());
      return truth < 0 ? predicate : new EqPredicate(equal.getLhs(), Integer.toString(truth));
    }
    return predicate;
  }

  @Override
  protected BlockDocIdSet getTrues() {
    return new ExpressionDocIdSet(
        function, evaluator, sources, _numDocs, PredicateEvaluationResult.TRUE, NULL_AWARE);
  }

  /** Pinot's iterator keeps its own count. */
  @Override
  long entriesScanned() {
    return 0;
  }

  @Override
  void describe(Map<String, String> attributes) {
    attributes.put("predicate", show(List.of(evaluator.getPredicate())));
  }
}
