package org.apache.pinot.geo.index.segment;

import java.io.IOException;
import java.util.Map;
import org.apache.pinot.segment.local.segment.index.h3.H3IndexType;
import org.apache.pinot.segment.spi.ColumnMetadata;
import org.apache.pinot.segment.spi.creator.IndexCreationContext;
import org.apache.pinot.segment.spi.index.ColumnConfigDeserializer;
import org.apache.pinot.segment.spi.index.FieldIndexConfigs;
import org.apache.pinot.segment.spi.index.IndexHandler;
import org.apache.pinot.segment.spi.index.IndexReaderFactory;
import org.apache.pinot.segment.spi.index.IndexType;
import org.apache.pinot.segment.spi.index.StandardIndexes;
import org.apache.pinot.segment.spi.index.creator.GeoSpatialIndexCreator;
import org.apache.pinot.segment.spi.index.creator.H3IndexConfig;
import org.apache.pinot.segment.spi.index.mutable.MutableIndex;
import org.apache.pinot.segment.spi.index.mutable.provider.MutableIndexContext;
import org.apache.pinot.segment.spi.index.reader.H3IndexReader;
import org.apache.pinot.segment.spi.store.SegmentDirectory;
import org.apache.pinot.spi.config.table.TableConfig;
import org.apache.pinot.spi.data.FieldSpec;
import org.apache.pinot.spi.data.Schema;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The {@code h3} index, at every point of a segment's life. */
final class GeoIndexType extends H3IndexType {
  private static final Logger LOG = LoggerFactory.getLogger(GeoIndexType.class);

  static IndexType<?, ?, ?> create() {
    return new GeoIndexType();
  }

  @Override
  protected ColumnConfigDeserializer<H3IndexConfig> createDeserializer() {
    return IndexDeclaration.deserializer();
  }

  @Override
  public void validate(FieldIndexConfigs configs, FieldSpec field, TableConfig table) {
    super.validate(configs, field, table);
    IndexDeclaration.validate(configs.getConfig(this));
    if (configs.getConfig(this).isEnabled()
        && configs.getConfig(StandardIndexes.forward()).isDisabled()) {
      throw new IllegalStateException(
          "Column %s: the h3 index needs the forward index, to settle rows on a boundary"
              .formatted(field.getName()));
    }
  }

  @Override
  public GeoSpatialIndexCreator createIndexCreator(
      IndexCreationContext context, H3IndexConfig config) throws IOException {
    return new GeoIndexCreator(context.getIndexDir(), context.getFieldSpec(), config);
  }

  @Override
  protected IndexReaderFactory<H3IndexReader> createReaderFactory() {
    return (segment, configs, column) -> open(segment, column);
  }

  private @Nullable H3IndexReader open(SegmentDirectory.Reader segment, ColumnMetadata column)
      throws IOException {
    if (!segment.hasIndexFor(column.getColumnName(), this)) {
      return null;
    }
    try {
      return new SealedIndexReader(
          segment.getIndexFor(column.getColumnName(), this), column.getTotalDocs());
    } catch (IndexFile.Unusable e) {
      LOG.warn(
          "Segment {}: the h3 index of column {} {}. The column is scanned until a reload rebuilds it.",
          segment.toSegmentDirectory().getSegmentMetadata().getName(),
          column.getColumnName(),
          e.getMessage());
      return null;
    }
  }

  @Override
  public IndexHandler createIndexHandler(
      SegmentDirectory segment,
      Map<String, FieldIndexConfigs> configs,
      Schema schema,
      TableConfig table) {
    return new GeoIndexHandler(segment, configs, table, schema);
  }

  @Override
  public @Nullable MutableIndex createMutableIndex(
      MutableIndexContext context, H3IndexConfig config) {
    return config.isEnabled() && GeoIndexReader.holdsGeometry(context.getFieldSpec())
        ? new ConsumingIndex(context, config.getResolution())
        : null;
  }
}
