package org.apache.pinot.geo.zone;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.zone.index.ZoneIndex;
import org.apache.pinot.segment.local.segment.readers.PinotSegmentColumnReader;
import org.apache.pinot.segment.spi.IndexSegment;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Copies a dimension table's rows out of its segments, in order of primary key. Every column is
 * copied at once, so that all the columns a query asks for are of one version.
 */
final class DimensionRows {
  private final Map<String, @Nullable Object[]> columns = new HashMap<>();
  private final String description;
  private final List<String> keyColumns;

  private DimensionRows(String table, List<String> keyColumns) {
    this.description = "the dimension table " + table;
    this.keyColumns = keyColumns;
  }

  static ZoneTable read(String table, List<String> keyColumns, List<IndexSegment> segments) {
    DimensionRows rows = new DimensionRows(table, keyColumns);
    int total = segments.stream().mapToInt(DimensionRows::size).sum();
    int start = 0;
    // As for Pinot's lookUp, the last row with a key stands, in this order of segments.
    for (IndexSegment segment :
        segments.stream()
            .sorted(
                Comparator.comparingLong(
                        (IndexSegment each) -> each.getSegmentMetadata().getIndexCreationTime())
                    .thenComparing(IndexSegment::getSegmentName))
            .toList()) {
      for (String column : segment.getPhysicalColumnNames()) {
        Object[] values = rows.columns.computeIfAbsent(column, unused -> new Object[total]);
        if (size(segment) > 0) {
          copy(segment, column, keyColumns.contains(column), values, start);
        }
      }
      start += size(segment);
    }
    rows.keepLastOfEachKey(total);
    return new ZoneTable(rows.description, rows.columns, rows::index);
  }

  private static int size(IndexSegment segment) {
    return segment.getSegmentMetadata().getTotalDocs();
  }

  private static void copy(
      IndexSegment segment, String column, boolean isKey, @Nullable Object[] values, int start) {
    boolean flags =
        segment.getDataSource(column).getDataSourceMetadata().getDataType() == DataType.BOOLEAN;
    try (PinotSegmentColumnReader reader = new PinotSegmentColumnReader(segment, column)) {
      for (int row = 0; row < size(segment); row++) {
        Object value = !isKey && reader.isNull(row) ? null : reader.getValue(row);
        values[start + row] = flags && value instanceof Integer flag ? (Object) (flag != 0) : value;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void keepLastOfEachKey(int total) {
    List<@Nullable Object[]> keys = keyColumns.stream().map(this::column).toList();
    Map<Integer, Integer> lastRows = new TreeMap<>((a, b) -> compare(keys, a, b));
    for (int row = 0; row < total; row++) {
      lastRows.put(row, row);
    }
    int[] order = lastRows.values().stream().mapToInt(Integer::intValue).toArray();
    columns.replaceAll(
        (name, values) -> Arrays.stream(order).mapToObj(row -> values[row]).toArray());
  }

  @SuppressWarnings("unchecked")
  private static int compare(List<@Nullable Object[]> keys, int rowA, int rowB) {
    for (@Nullable Object[] key : keys) {
      Object a = requireNonNull(key[rowA]);
      Object b = requireNonNull(key[rowB]);
      int order =
          a instanceof byte[] bytes
              ? Arrays.compareUnsigned(bytes, (byte[]) b)
              : ((Comparable<Object>) a).compareTo(b);
      if (order != 0) {
        return order;
      }
    }
    return 0;
  }

  private @Nullable Object[] column(String name) {
    return ZoneTable.find(description, columns, name);
  }

  private ZoneIndex index(String column) {
    @Nullable Object[] values = column(column);
    return new ZoneIndex(
        values.length,
        zone -> shape(values[zone]),
        zone ->
            "the column %s of %s, at the key %s"
                .formatted(
                    column,
                    description,
                    keyColumns.stream().map(key -> Excerpt.of(column(key)[zone])).toList()));
  }

  private static @Nullable Shape shape(@Nullable Object value) {
    if (value != null && !(value instanceof byte[])) {
      throw new GeoException(
          Excerpt.of(value) + " is not a shape; store a BYTES column made by geoParse");
    }
    return value == null ? null : Shape.of((byte[]) value);
  }
}
