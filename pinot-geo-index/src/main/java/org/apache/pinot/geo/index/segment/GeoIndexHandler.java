package org.apache.pinot.geo.index.segment;

import java.io.File;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.pinot.segment.local.segment.index.dictionary.DictionaryIndexType;
import org.apache.pinot.segment.local.segment.index.loader.BaseIndexHandler;
import org.apache.pinot.segment.local.segment.index.loader.LoaderUtils;
import org.apache.pinot.segment.spi.ColumnMetadata;
import org.apache.pinot.segment.spi.creator.SegmentVersion;
import org.apache.pinot.segment.spi.index.FieldIndexConfigs;
import org.apache.pinot.segment.spi.index.FieldIndexConfigsUtil;
import org.apache.pinot.segment.spi.index.StandardIndexes;
import org.apache.pinot.segment.spi.index.creator.H3IndexConfig;
import org.apache.pinot.segment.spi.index.reader.Dictionary;
import org.apache.pinot.segment.spi.index.reader.ForwardIndexReader;
import org.apache.pinot.segment.spi.memory.PinotDataBuffer;
import org.apache.pinot.segment.spi.store.SegmentDirectory;
import org.apache.pinot.spi.config.table.TableConfig;
import org.apache.pinot.spi.data.Schema;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** On a reload, brings a segment's indexes in line with the table config, and repairs them. */
final class GeoIndexHandler extends BaseIndexHandler {
  private static final Logger LOG = LoggerFactory.getLogger(GeoIndexHandler.class);

  private final Map<String, H3IndexConfig> configs;

  GeoIndexHandler(
      SegmentDirectory segment,
      Map<String, FieldIndexConfigs> allConfigs,
      TableConfig table,
      Schema schema) {
    super(segment, allConfigs, table, schema);
    configs = FieldIndexConfigsUtil.enableConfigByColumn(StandardIndexes.h3(), _fieldIndexConfigs);
  }

  @Override
  public boolean needUpdateIndices(SegmentDirectory.Reader segment) throws IOException {
    return !staleColumns(segment).isEmpty();
  }

  @Override
  public void updateIndices(SegmentDirectory.Writer segment) throws Exception {
    for (String column : staleColumns(segment)) {
      if (segment.hasIndexFor(column, StandardIndexes.h3())) {
        segment.removeIndex(column, StandardIndexes.h3());
      }
      H3IndexConfig config = configs.get(column);
      if (config != null) {
        LOG.info("Segment {}: building the h3 index of column {}", segmentName(), column);
        build(segment, createForwardIndexIfNeeded(segment, column, true), config);
      }
    }
  }

  private String segmentName() {
    return _segmentDirectory.getSegmentMetadata().getName();
  }

  private Set<String> staleColumns(SegmentDirectory.Reader segment) throws IOException {
    Set<String> stale =
        new TreeSet<>(segment.toSegmentDirectory().getColumnsWithIndex(StandardIndexes.h3()));
    for (Map.Entry<String, H3IndexConfig> entry : configs.entrySet()) {
      String column = entry.getKey();
      ColumnMetadata metadata = _segmentDirectory.getSegmentMetadata().getColumnMetadataFor(column);
      boolean indexed = stale.remove(column);
      if (metadata != null && !(indexed && isCurrent(segment, metadata, entry.getValue()))) {
        stale.add(column);
      }
    }
    return stale;
  }

  private boolean isCurrent(
      SegmentDirectory.Reader segment, ColumnMetadata column, H3IndexConfig config)
      throws IOException {
    PinotDataBuffer file = segment.getIndexFor(column.getColumnName(), StandardIndexes.h3());
    try {
      IndexFile.open(file, column.getTotalDocs());
      return StockPart.resolutionMask(file) == config.getResolution().serialize();
    } catch (IndexFile.Unusable e) {
      LOG.warn(
          "Segment {}: the h3 index of column {} {}, and is due to be rebuilt",
          segmentName(),
          column.getColumnName(),
          e.getMessage());
      return false;
    }
  }

  private void build(SegmentDirectory.Writer segment, ColumnMetadata column, H3IndexConfig config)
      throws Exception {
    String name = column.getColumnName();
    FieldIndexConfigs indexes = Objects.requireNonNull(_fieldIndexConfigs.get(name));
    File dir = _segmentDirectory.getSegmentMetadata().getIndexDir();
    try (ForwardIndexReader<?> forward =
            StandardIndexes.forward()
                .getReaderFactory()
                .createIndexReader(segment, indexes, column);
        Dictionary dictionary =
            column.hasDictionary() ? DictionaryIndexType.read(segment, column) : null;
        StoredGeometries values =
            new StoredGeometries(Objects.requireNonNull(forward), dictionary);
        GeoIndexCreator creator = new GeoIndexCreator(dir, column.getFieldSpec(), config)) {
      for (int row = 0; row < column.getTotalDocs(); row++) {
        creator.add(values.get(row), -1);
      }
      creator.seal();
      if (_segmentDirectory.getSegmentMetadata().getVersion() == SegmentVersion.v3) {
        LoaderUtils.writeIndexToV3Format(segment, name, creator.file(), StandardIndexes.h3());
      }
    }
  }
}
