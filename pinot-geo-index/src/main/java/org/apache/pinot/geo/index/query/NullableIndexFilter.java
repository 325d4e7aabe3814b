package org.apache.pinot.geo.index.query;

import java.util.List;
import java.util.OptionalInt;
import org.apache.pinot.core.common.BlockDocIdSet;
import org.apache.pinot.core.operator.blocks.FilterBlock;
import org.apache.pinot.core.operator.docidsets.BitmapDocIdSet;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.core.operator.filter.BitmapCollection;
import org.apache.pinot.core.operator.filter.PrioritizedFilterOperator;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.segment.spi.datasource.DataSource;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/**
 * One of Pinot's indexed filters, on a column with nulls. In Pinot 1.5 its count and its bitmap
 * take a null for the default value, and only its iterator is right. Pinot uses those shortcuts
 * beside our index and not beside a scan, so left alone they would make the two disagree.
 */
final class NullableIndexFilter extends BaseFilterOperator
    implements PrioritizedFilterOperator<FilterBlock> {
  private final BaseFilterOperator filter;
  private final ImmutableRoaringBitmap nulls;

  private NullableIndexFilter(
      BaseFilterOperator filter, ImmutableRoaringBitmap nulls, int rowCount) {
    super(rowCount, true);
    this.filter = filter;
    this.nulls = nulls;
  }

  static BaseFilterOperator ifNeeded(
      BaseFilterOperator filter, DataSource column, QueryContext query, int rowCount) {
    if (!query.isNullHandlingEnabled()
        || !filter.canProduceBitmaps()
        || filter.isResultEmpty()
        || filter.isResultMatchingAll()
        || column.getNullValueVector() == null) {
      return filter;
    }
    ImmutableRoaringBitmap nulls = column.getNullValueVector().getNullBitmap();
    return nulls.isEmpty() ? filter : new NullableIndexFilter(filter, nulls, rowCount);
  }

  @Override
  protected BlockDocIdSet getTrues() {
    return filter.nextBlock().getBlockDocIdSet();
  }

  @Override
  protected BlockDocIdSet getNulls() {
    return new BitmapDocIdSet(nulls, _numDocs);
  }

  @Override
  public boolean canProduceBitmaps() {
    return true;
  }

  @Override
  public BitmapCollection getBitmaps() {
    return new BitmapCollection(_numDocs, false, Conjunction.evaluate(filter));
  }

  @Override
  public OptionalInt getPriority() {
    return OptionalInt.of(MEDIUM_PRIORITY);
  }

  @Override
  public List<BaseFilterOperator> getChildOperators() {
    return List.of(filter);
  }

  @Override
  public String toExplainString() {
    return "FILTER_NOT_NULL";
  }
}
