package org.apache.pinot.geo.index.query;

import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.core.common.BlockDocIdIterator;
import org.apache.pinot.core.common.BlockDocIdSet;
import org.apache.pinot.core.operator.dociditerators.BitmapBasedDocIdIterator;
import org.apache.pinot.core.operator.dociditerators.SortedDocIdIterator;
import org.apache.pinot.core.operator.filter.AndFilterOperator;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.core.operator.filter.BitmapBasedFilterOperator;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.segment.spi.Constants;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmapWriter;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/** The terms of an AND, however nested: those that an index answers, and the others. */
record Conjunction(List<BaseFilterOperator> indexed, List<BaseFilterOperator> others) {
  static Conjunction of(List<BaseFilterOperator> terms) {
    Conjunction all = new Conjunction(new ArrayList<>(), new ArrayList<>());
    terms.forEach(all::add);
    return all;
  }

  private void add(BaseFilterOperator term) {
    if (term instanceof AndFilterOperator and) {
      and.getChildOperators().forEach(child -> add((BaseFilterOperator) child));
    } else if (!term.isResultMatchingAll()) {
      (term.canProduceBitmaps() && !term.isResultEmpty() ? indexed : others).add(term);
    }
  }

  /** The rows that pass some indexed filters, or null if there are none. Not to be changed. */
  static @Nullable ImmutableRoaringBitmap intersect(
      List<BaseFilterOperator> indexed, QueryContext query) {
    ImmutableRoaringBitmap all = null;
    for (BaseFilterOperator term : indexed) {
      // An operator's bitmaps take no account of null rows; its iterator does.
      ImmutableRoaringBitmap rows =
          query.isNullHandlingEnabled() ? evaluate(term) : term.getBitmaps().reduce();
      all = all == null ? rows : ImmutableRoaringBitmap.and(all, rows);
    }
    return all;
  }

  /** Those of some rows, or of all if that is null, that pass every term. */
  static ImmutableRoaringBitmap narrow(
      @Nullable ImmutableRoaringBitmap rows,
      List<BaseFilterOperator> terms,
      QueryContext query,
      int rowCount) {
    List<BaseFilterOperator> all = new ArrayList<>(terms);
    if (rows != null) {
      all.add(0, new BitmapBasedFilterOperator(rows, false, rowCount));
    }
    return evaluate(
        all.size() == 1
            ? all.get(0)
            : new AndFilterOperator(
                all, query.getQueryOptions(), rowCount, query.isNullHandlingEnabled()));
  }

  /** The rows that pass any filter. Not to be changed. */
  static ImmutableRoaringBitmap evaluate(BaseFilterOperator filter) {
    return evaluate(filter.nextBlock().getBlockDocIdSet());
  }

  static ImmutableRoaringBitmap evaluate(BlockDocIdSet matching) {
    try (BlockDocIdIterator rows = matching.iterator()) {
      if (rows instanceof BitmapBasedDocIdIterator bitmap) {
        return bitmap.getDocIds();
      }
      if (rows instanceof SortedDocIdIterator sorted) {
        MutableRoaringBitmap ranges = new MutableRoaringBitmap();
        sorted
            .getDocIdRanges()
            .forEach(range -> ranges.add(range.getLeft(), range.getRight() + 1L));
        return ranges;
      }
      RoaringBitmapWriter<MutableRoaringBitmap> found =
          RoaringBitmapWriter.bufferWriter().runCompress(false).get();
      for (int row = rows.next(); row != Constants.EOF; row = rows.next()) {
        found.add(row);
      }
      return found.get();
    }
  }
}
