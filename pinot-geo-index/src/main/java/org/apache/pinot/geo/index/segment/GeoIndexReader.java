package org.apache.pinot.geo.index.segment;

import java.util.List;
import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.geo.index.store.SpatialIndex;
import org.apache.pinot.segment.spi.datasource.DataSource;
import org.apache.pinot.segment.spi.index.reader.H3IndexReader;
import org.apache.pinot.spi.data.FieldSpec;
import org.jspecify.annotations.Nullable;

/** A column's index, in a sealed or a consuming segment. */
public interface GeoIndexReader extends H3IndexReader {
  List<Block> blocks();

  /** Null where the column has no usable index. */
  static @Nullable SpatialIndex of(DataSource column) {
    return of(column, column.getDataSourceMetadata().getNumDocs());
  }

  static @Nullable SpatialIndex of(DataSource column, int rowCount) {
    return column.getH3Index() instanceof GeoIndexReader reader
        ? SpatialIndex.upTo(reader.blocks(), rowCount)
        : null;
  }

  static boolean holdsGeometry(FieldSpec field) {
    return field.isSingleValueField()
        && field.getDataType().getStoredType() == FieldSpec.DataType.BYTES;
  }
}
