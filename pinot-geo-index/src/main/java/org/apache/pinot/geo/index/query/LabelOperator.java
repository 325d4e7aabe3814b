package org.apache.pinot.geo.index.query;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.pinot.common.request.context.ExpressionContext;
import org.apache.pinot.core.common.BlockValSet;
import org.apache.pinot.core.operator.BaseProjectOperator;
import org.apache.pinot.core.operator.ColumnContext;
import org.apache.pinot.core.operator.ExecutionStatistics;
import org.apache.pinot.core.operator.blocks.TransformBlock;
import org.apache.pinot.core.operator.blocks.ValueBlock;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.core.operator.transform.function.TransformFunction;
import org.apache.pinot.geo.index.region.RowTest;
import org.apache.pinot.geo.index.search.Labels;
import org.jspecify.annotations.Nullable;

/** Passes rows on, with some keys taken from the index. Pinot's own are then never worked out. */
final class LabelOperator extends BaseProjectOperator<ValueBlock> {
  private final BaseProjectOperator<?> rows;
  private final Map<ExpressionContext, TransformFunction> keys = new HashMap<>();

  /** Every row passes all of {@code terms}. */
  LabelOperator(
      BaseProjectOperator<?> rows,
      Map<ExpressionContext, LabelPlan.Source> sources,
      List<BaseFilterOperator> terms) {
    this.rows = rows;
    sources.forEach((expression, source) -> keys.put(expression, function(source, terms)));
  }

  private static LabelFunction function(LabelPlan.Source source, List<BaseFilterOperator> terms) {
    SegmentColumn column = source.column();
    RowTest filter =
        terms.stream()
            .map(
                term ->
                    term instanceof IndexFilterOperator ours ? ours.testOn(column.name()) : null)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    Labels labels =
        new Labels(Objects.requireNonNull(column.index()), source.key().labeller(), column, filter);
    return new LabelFunction(
        source.key(),
        block ->
            column.reading(
                () -> labels.of(Objects.requireNonNull(block.getDocIds()), block.getNumDocs())));
  }

  @Override
  @SuppressWarnings("NullAway") // Null ends the rows, as in all of Pinot's operators.
  protected @Nullable ValueBlock getNextBlock() {
    ValueBlock block = rows.nextBlock();
    if (block == null) {
      return null;
    }
    return new TransformBlock(block, keys) {
      @Override
      public BlockValSet getBlockValueSet(ExpressionContext expression) {
        return keys.containsKey(expression)
            ? super.getBlockValueSet(expression)
            : block.getBlockValueSet(expression);
      }
    };
  }

  @Override
  public Map<String, ColumnContext> getSourceColumnContextMap() {
    return rows.getSourceColumnContextMap();
  }

  @Override
  public ColumnContext getResultColumnContext(ExpressionContext expression) {
    return rows.getResultColumnContext(expression);
  }

  @Override
  public ExecutionStatistics getExecutionStatistics() {
    return rows.getExecutionStatistics();
  }

  @Override
  public boolean isCompatibleWith(DocIdOrder order) {
    return order == DocIdOrder.ASC;
  }

  @Override
  public BaseProjectOperator<ValueBlock> withOrder(DocIdOrder order) {
    throw new UnsupportedOperationException("Groups have no order");
  }

  @Override
  public List<BaseProjectOperator<?>> getChildOperators() {
    return List.of(rows);
  }

  @Override
  public String toExplainString() {
    return "TRANSFORM_GEO_INDEX";
  }
}
