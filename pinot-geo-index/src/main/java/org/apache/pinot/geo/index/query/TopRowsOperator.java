package org.apache.pinot.geo.index.query;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import java.util.Map;
import org.apache.pinot.core.common.BlockDocIdSet;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.geo.index.search.Leaders;
import org.apache.pinot.geo.index.store.Bitmaps;
import org.apache.pinot.segment.spi.datasource.DataSource;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** Drops a filter's rows that k others beat on a whole-number column. Ties stay. */
final class TopRowsOperator extends GeoFilterOperator {
  /** With fewer, reading the column twice costs more than it saves. */
  private static final int MIN_ROWS_PER_KEPT = 32;

  private final BaseFilterOperator filter;
  private final DataSource key;
  private final boolean ascending;
  private final int k;
  private long scanned;

  TopRowsOperator(
      BaseFilterOperator filter, DataSource key, boolean ascending, int k, int rowCount) {
    super("FILTER_TOP_ROWS", LOW_PRIORITY, rowCount);
    this.filter = filter;
    this.key = key;
    this.ascending = ascending;
    this.k = k;
  }

  @Override
  protected BlockDocIdSet getTrues() {
    return rows(() -> new BatchedIterator(candidates()));
  }

  private ImmutableRoaringBitmap candidates() {
    BlockDocIdSet matching = filter.nextBlock().getBlockDocIdSet();
    ImmutableRoaringBitmap rows = Conjunction.evaluate(matching);
    scanned += matching.getNumEntriesScannedInFilter();
    if (rows.getLongCardinality() < (long) MIN_ROWS_PER_KEPT * k
        && (rows.isEmpty() || rows.last() < _numDocs)) {
      return rows;
    }
    int[] all = rows.toArray();
    if (!ascending) {
      // Time mostly rises with the row, so starting from the wanted end lets few rows through.
      IntArrays.reverse(all);
    }
    IntArrayList kept = keep(all);
    return Bitmaps.of(kept.elements(), kept.size());
  }

  private IntArrayList keep(int[] rows) {
    IntArrayList kept = new IntArrayList();
    Leaders leaders = new Leaders(k, true);
    try (SortKey merits = new SortKey(key, ascending, _numDocs)) {
      for (int from = 0, to = 0; from < rows.length; from = to) {
        int stretch = rows[from] / SortKey.STRETCH_ROWS;
        while (to < rows.length && rows[to] / SortKey.STRETCH_ROWS == stretch) {
          to++;
        }
        if (leaders.wouldAdmit(merits.bestMerit(stretch, to - from))) {
          for (int i = from; i < to; i++) {
            if (rows[i] < _numDocs && leaders.admit(merits.merit(rows[i]))) {
              kept.add(rows[i]);
            }
          }
        }
      }
    }
    return kept;
  }

  @Override
  long entriesScanned() {
    return scanned;
  }

  @Override
  public List<BaseFilterOperator> getChildOperators() {
    return List.of(filter);
  }

  @Override
  void describe(Map<String, String> attributes) {
    attributes.put("column", key.getColumnName());
    attributes.put("k", Integer.toString(k));
  }
}
