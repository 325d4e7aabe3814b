package org.apache.pinot.geo.index.query;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.apache.pinot.common.request.context.ExpressionContext;
import org.apache.pinot.core.common.BlockValSet;
import org.apache.pinot.core.common.Operator;
import org.apache.pinot.core.operator.BaseProjectOperator;
import org.apache.pinot.core.operator.ColumnContext;
import org.apache.pinot.core.operator.ExecutionStatistics;
import org.apache.pinot.core.operator.blocks.ValueBlock;
import org.apache.pinot.core.operator.docvalsets.TransformBlockValSet;
import org.apache.pinot.core.plan.DocIdSetPlanNode;
import org.apache.pinot.geo.index.search.Labels;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.jspecify.annotations.Nullable;

/** One row per label, with its count, for a GROUP BY that only counts and has no filter. */
final class LabelCountOperator extends BaseProjectOperator<ValueBlock> {
  private final LabelKey key;
  private final SegmentColumn column;
  private final int groupLimit;
  private final @Nullable TopCells top;
  private @Nullable LongUnaryOperator counts;
  private long[] labels = new long[0];
  private int next;

  LabelCountOperator(LabelPlan.Source source, int groupLimit, @Nullable TopCells top) {
    this.top = top;
    this.groupLimit = groupLimit;
    key = source.key();
    column = source.column();
    if (top != null) {
      top.join(Objects.requireNonNull(column.index()));
    }
  }

  @Override
  @SuppressWarnings("NullAway") // Null ends the rows, as in all of Pinot's operators.
  protected @Nullable ValueBlock getNextBlock() {
    if (counts == null) {
      Labels all = new Labels(Objects.requireNonNull(column.index()), key.labeller(), column, null);
      Long2IntMap own = column.reading(all::countAll);
      Long2LongMap pooled = top == null ? null : top.exchange(own);
      if (pooled != null) {
        counts = pooled::get;
        labels = pooled.keySet().toLongArray();
      } else {
        counts = own::get;
        labels =
            own.size() > groupLimit
                ? column.reading(() -> byFirstRow(all))
                : own.keySet().toLongArray();
      }
    }
    int from = next;
    next = Math.min(labels.length, from + DocIdSetPlanNode.MAX_DOC_PER_CALL);
    return from == next ? null : new Counted(key, Arrays.copyOfRange(labels, from, next), counts);
  }

  /** Past its limit Pinot keeps the groups that came first, which must be those of a scan. */
  private long[] byFirstRow(Labels all) {
    LongSet seen = new LongLinkedOpenHashSet();
    for (int from = 0; from < column.rowCount(); from += DocIdSetPlanNode.MAX_DOC_PER_CALL) {
      int to = Math.min(column.rowCount(), from + DocIdSetPlanNode.MAX_DOC_PER_CALL);
      seen.addAll(LongList.of(all.of(IntStream.range(from, to).toArray(), to - from)));
    }
    return seen.toLongArray();
  }

  @Override
  public Map<String, ColumnContext> getSourceColumnContextMap() {
    return Map.of();
  }

  @Override
  public ColumnContext getResultColumnContext(ExpressionContext expression) {
    return ColumnContext.fromTransformFunction(new LabelFunction(key, block -> labels));
  }

  @Override
  public ExecutionStatistics getExecutionStatistics() {
    return new ExecutionStatistics(0, column.rowsRead(), 0, 0);
  }

  @Override
  public boolean isCompatibleWith(DocIdOrder order) {
    return false;
  }

  @Override
  public BaseProjectOperator<ValueBlock> withOrder(DocIdOrder order) {
    throw new UnsupportedOperationException("Groups have no order");
  }

  @Override
  public List<Operator<?>> getChildOperators() {
    return List.of();
  }

  @Override
  public String toExplainString() {
    return "GROUP_BY_GEO_INDEX";
  }

  /** Pinot asks for the key by its expression, and for the counts by a column name. */
  private static final class Counted implements ValueBlock {
    private final LabelKey key;
    private final long[] labels;
    private final LongUnaryOperator counts;

    Counted(LabelKey key, long[] labels, LongUnaryOperator counts) {
      this.key = key;
      this.labels = labels;
      this.counts = counts;
    }

    @Override
    public int getNumDocs() {
      return labels.length;
    }

    @Override
    public int @Nullable [] getDocIds() {
      return null;
    }

    @Override
    public BlockValSet getBlockValueSet(ExpressionContext expression) {
      return new TransformBlockValSet(this, new LabelFunction(key, block -> labels));
    }

    @Override
    public BlockValSet getBlockValueSet(String countColumn) {
      LabelKey count = new LabelKey(key.column(), key.labeller(), DataType.LONG, size -> size);
      long[] sizes = Arrays.stream(labels).map(counts).toArray();
      return new TransformBlockValSet(this, new LabelFunction(count, block -> sizes));
    }

    @Override
    public BlockValSet getBlockValueSet(String[] path) {
      throw new UnsupportedOperationException("Counted rows have no columns");
    }
  }
}
