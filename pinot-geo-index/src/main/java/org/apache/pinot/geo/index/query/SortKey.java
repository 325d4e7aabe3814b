package org.apache.pinot.geo.index.query;

import java.util.Collections;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.pinot.segment.spi.datasource.DataSource;
import org.apache.pinot.segment.spi.index.reader.Dictionary;
import org.apache.pinot.segment.spi.index.reader.ForwardIndexReader;
import org.apache.pinot.segment.spi.index.reader.ForwardIndexReaderContext;
import org.apache.pinot.spi.data.FieldSpec;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.jspecify.annotations.Nullable;

/**
 * A whole-number column of one segment, read as merits: higher comes first in the order. It learns
 * the range of each stretch of rows that queries keep reading, so that a time column that is nearly
 * sorted can be passed over by stretches. Belongs to one thread.
 */
final class SortKey implements AutoCloseable {
  static final int STRETCH_ROWS = 1 << 11;

  /** By forward index, so what was learnt goes with the segment. */
  private static final Map<Object, Map<Integer, Stretch>> LEARNT =
      Collections.synchronizedMap(new WeakHashMap<>());

  private static final class Stretch {
    final AtomicInteger reads = new AtomicInteger();
    volatile @Nullable LongSummaryStatistics values;
  }

  private final ForwardIndexReader<ForwardIndexReaderContext> forward;
  private final ForwardIndexReaderContext context;
  private final @Nullable Dictionary dictionary;
  private final boolean wide;
  private final boolean ascending;
  private final int settledRows;
  private final Map<Integer, Stretch> stretches;

  @SuppressWarnings({"unchecked", "NullAway"}) // Readers that need no context give and take null.
  SortKey(DataSource column, boolean ascending, int rowCount) {
    this.ascending = ascending;
    FieldSpec field = column.getDataSourceMetadata().getFieldSpec();
    forward =
        (ForwardIndexReader<ForwardIndexReaderContext>)
            Objects.requireNonNull(column.getForwardIndex());
    dictionary = forward.isDictionaryEncoded() ? column.getDictionary() : null;
    wide = field.getDataType().getStoredType() == DataType.LONG;
    // A consuming segment may add to a row's metrics in place.
    settledRows = field.getFieldType() == FieldSpec.FieldType.METRIC ? 0 : rowCount;
    stretches = LEARNT.computeIfAbsent(forward, key -> new ConcurrentHashMap<>());
    context = forward.createContext();
  }

  long merit(int row) {
    return ascending ? ~value(row) : value(row);
  }

  /**
   * No row of the stretch has more merit. It is measured once queries have been about to read as
   * many of its rows as that takes, so learning at most doubles the reading.
   */
  long bestMerit(int number, int rowsWanted) {
    int first = number * STRETCH_ROWS;
    if (first > settledRows - STRETCH_ROWS) {
      return Long.MAX_VALUE;
    }
    Stretch stretch = stretches.computeIfAbsent(number, key -> new Stretch());
    LongSummaryStatistics values = stretch.values;
    if (values == null) {
      if (stretch.reads.addAndGet(rowsWanted) < STRETCH_ROWS) {
        return Long.MAX_VALUE;
      }
      values =
          IntStream.range(first, first + STRETCH_ROWS).mapToLong(this::value).summaryStatistics();
      stretch.values = values;
    }
    return ascending ? ~values.getMin() : values.getMax();
  }

  private long value(int row) {
    if (dictionary != null) {
      return dictionary.getLongValue(forward.getDictId(row, context));
    }
    return wide ? forward.getLong(row, context) : forward.getInt(row, context);
  }

  @Override
  public void close() {
    if (context != null) {
      context.close();
    }
  }
}
