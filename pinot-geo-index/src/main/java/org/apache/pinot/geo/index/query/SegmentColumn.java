package org.apache.pinot.geo.index.query;

import java.util.function.Supplier;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.index.search.StoredRows;
import org.apache.pinot.geo.index.segment.GeoIndexReader;
import org.apache.pinot.geo.index.segment.StoredGeometries;
import org.apache.pinot.geo.index.store.SpatialIndex;
import org.apache.pinot.geo.sql.ScanFunction;
import org.apache.pinot.segment.spi.compression.ChunkCompressionType;
import org.apache.pinot.segment.spi.datasource.DataSource;
import org.apache.pinot.spi.config.table.FieldConfig;
import org.apache.pinot.spi.query.QueryThreadContext;
import org.jspecify.annotations.Nullable;

/** A geometry column of one segment, as one operator reads it. Belongs to one thread. */
final class SegmentColumn implements StoredRows, AutoCloseable {
  /** A row's cost grows with its size, so timeouts are checked by the bytes read. */
  private static final int BYTES_BETWEEN_CHECKPOINTS = 1 << 15;

  /** Rough nanoseconds: to read and test a row, to unpack one, and to unpack a chunk of them. */
  private static final int READ_COST = 40;

  private static final int UNPACK_COST = 8;
  private static final int CHUNK_COST = 8_000;

  private final String name;
  private final int rowCount;
  private final StoredGeometries values;
  private final @Nullable ChunkCompressionType codec;
  private final @Nullable SpatialIndex index;
  private long rowsRead;
  private int bytesRead;

  private SegmentColumn(DataSource source, int rowCount, QueryContext query) {
    this.name = source.getColumnName();
    this.rowCount = rowCount;
    values = new StoredGeometries(source.getForwardIndex(), source.getDictionary());
    codec = source.getForwardIndex().getCompressionType();
    index =
        query.isIndexUseAllowed(name, FieldConfig.IndexType.H3)
            ? GeoIndexReader.of(source, rowCount)
            : null;
  }

  /** Null for a column that cannot hold geometry; the function will say so. */
  static @Nullable SegmentColumn of(DataSource source, int rowCount, QueryContext query) {
    return GeoIndexReader.holdsGeometry(source.getDataSourceMetadata().getFieldSpec())
            && source.getForwardIndex() != null
        ? new SegmentColumn(source, rowCount, query)
        : null;
  }

  /** Whether the query takes some rows as null although they store a default geometry. */
  static boolean hidesNulls(DataSource source, QueryContext query) {
    return query.isNullHandlingEnabled()
        && source.getNullValueVector() != null
        && source.getDataSourceMetadata().getFieldSpec().getDefaultNullValue() instanceof byte[] b
        && b.length > 0
        && !source.getNullValueVector().getNullBitmap().isEmpty();
  }

  String name() {
    return name;
  }

  int rowCount() {
    return rowCount;
  }

  /** Null if there is none, or the query asks to skip it. */
  @Nullable SpatialIndex index() {
    return index;
  }

  long rowsRead() {
    return rowsRead;
  }

  /** Rough nanoseconds to test some rows that are spread over a span of rows. */
  long costOfReading(long rows, long span) {
    boolean packed = codec != null && codec != ChunkCompressionType.PASS_THROUGH;
    return rows * READ_COST + (packed ? Math.min(span * UNPACK_COST, rows * CHUNK_COST) : 0);
  }

  @Override
  public byte[] get(int row) {
    byte[] value = values.get(row);
    rowsRead++;
    bytesRead += value.length + 1;
    if (bytesRead >= BYTES_BETWEEN_CHECKPOINTS) {
      checkpoint();
    }
    return value;
  }

  @Override
  public void checkpoint() {
    bytesRead = 0;
    QueryThreadContext.checkTerminationAndSampleUsage("GeoIndex");
  }

  /** Runs work that may read rows, names the column in its errors, and frees the read buffer. */
  <T> T reading(Supplier<T> work) {
    try (SegmentColumn column = this) {
      return work.get();
    } catch (GeoException e) {
      throw named(e);
    }
  }

  RuntimeException named(GeoException error) {
    return ScanFunction.inColumn(error, name);
  }

  /** Reading may go on afterwards. */
  @Override
  public void close() {
    values.close();
  }
}
