package org.apache.pinot.geo.embedded;

import org.apache.pinot.common.metadata.segment.SegmentZKMetadata;
import org.apache.pinot.core.data.manager.offline.OfflineTableDataManager;
import org.apache.pinot.segment.local.data.manager.SegmentDataManager;
import org.apache.pinot.segment.local.dedup.PartitionDedupMetadataManager;
import org.apache.pinot.segment.local.dedup.TableDedupMetadataManagerFactory;
import org.apache.pinot.segment.local.indexsegment.immutable.ImmutableSegmentImpl;
import org.apache.pinot.segment.local.upsert.PartitionUpsertMetadataManager;
import org.apache.pinot.segment.spi.ImmutableSegment;
import org.apache.pinot.spi.config.table.TableConfig;
import org.jspecify.annotations.Nullable;

/**
 * Pinot's table data manager, plus dedup and consuming segments of one partition. Pinot's own
 * real-time manager needs a stream and a controller.
 */
final class ConsumingTableDataManager extends OfflineTableDataManager {
  static final int PARTITION = 0;

  private @Nullable PartitionDedupMetadataManager dedup;

  @Override
  protected void doInit() {
    super.doInit();
    TableConfig config = getCachedTableConfigAndSchema().getLeft();
    if (config.isDedupEnabled()) {
      dedup =
          TableDedupMetadataManagerFactory.create(
                  _instanceDataManagerConfig.getDedupConfig(),
                  config,
                  getCachedTableConfigAndSchema().getRight(),
                  this,
                  null)
              .getOrCreatePartitionManager(PARTITION);
    }
  }

  @Nullable PartitionDedupMetadataManager dedup() {
    return dedup;
  }

  @Nullable PartitionUpsertMetadataManager upsert() {
    return isUpsertEnabled()
        ? _tableUpsertMetadataManager.getOrCreatePartitionManager(PARTITION)
        : null;
  }

  void addConsuming(ConsumingSegment segment) {
    registerSegment(segment.getSegmentName(), segment, upsert());
  }

  @Override
  public void addSegment(ImmutableSegment segment, @Nullable SegmentZKMetadata metadata) {
    if (dedup != null && segment instanceof ImmutableSegmentImpl nonEmpty) {
      nonEmpty.enableDedup(dedup);
      SegmentDataManager old = _segmentDataManagerMap.get(segment.getSegmentName());
      if (old == null) {
        dedup.addSegment(segment);
      } else {
        dedup.replaceSegment(old.getSegment(), segment);
      }
    }
    super.addSegment(segment, metadata);
  }
}
