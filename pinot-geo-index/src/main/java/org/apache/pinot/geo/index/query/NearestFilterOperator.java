package org.apache.pinot.geo.index.query;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.pinot.core.common.BlockDocIdSet;
import org.apache.pinot.core.operator.dociditerators.BitmapDocIdIterator;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.core.operator.filter.ExpressionFilterOperator;
import org.apache.pinot.core.operator.filter.ScanBasedFilterOperator;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.geo.index.search.Nearest;
import org.apache.pinot.geo.index.search.NearestQuery;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/**
 * Narrows a filter's rows to those that could be among the k nearest. A filter that needs a scan is
 * first tried on the nearest rows alone; if too few pass, it is run in full, once.
 */
final class NearestFilterOperator extends GeoFilterOperator {
  private final QueryContext query;
  private final SegmentColumn column;
  private final NearestQuery search;
  private final BaseFilterOperator filter;
  private final Conjunction terms;

  NearestFilterOperator(
      QueryContext query, SegmentColumn column, NearestQuery search, BaseFilterOperator filter) {
    super("FILTER_GEO_NEAREST", LOW_PRIORITY, column.rowCount());
    this.query = query;
    this.column = column;
    this.search = search;
    this.filter = filter;
    this.terms = Conjunction.of(List.of(filter));
  }

  @Override
  protected BlockDocIdSet getTrues() {
    return rows(() -> new BitmapDocIdIterator(column.reading(this::candidates), _numDocs));
  }

  private ImmutableRoaringBitmap candidates() {
    Nearest nearest = start();
    if (nearest.isBeaten()) {
      return new MutableRoaringBitmap();
    }
    ImmutableRoaringBitmap allowed = Conjunction.intersect(terms.indexed(), query);
    if (!terms.others().isEmpty()) {
      if (terms.others().stream().allMatch(NearestFilterOperator::testsSingleRows)) {
        ImmutableRoaringBitmap found = nearest.find(allowed, this::applyOthers);
        if (found != null) {
          return found;
        }
        nearest = start();
      }
      allowed = applyOthers(allowed);
    }
    ImmutableRoaringBitmap found = nearest.find(allowed, null);
    return found != null ? found : Objects.requireNonNull(allowed);
  }

  private Nearest start() {
    return new Nearest(Objects.requireNonNull(column.index()), search, column);
  }

  private static boolean testsSingleRows(BaseFilterOperator term) {
    return term instanceof ScanBasedFilterOperator
        || term instanceof ExpressionFilterOperator
        || term instanceof ScanFilterOperator
        || term instanceof ExpressionFilter;
  }

  private ImmutableRoaringBitmap applyOthers(@Nullable ImmutableRoaringBitmap rows) {
    return Conjunction.narrow(rows, terms.others(), query, _numDocs);
  }

  @Override
  long entriesScanned() {
    return column.rowsRead();
  }

  @Override
  public List<BaseFilterOperator> getChildOperators() {
    return List.of(filter);
  }

  @Override
  void describe(Map<String, String> attributes) {
    attributes.put("column", column.name());
    attributes.put("k", Integer.toString(search.k()));
  }
}
