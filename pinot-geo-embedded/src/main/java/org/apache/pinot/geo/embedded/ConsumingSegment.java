package org.apache.pinot.geo.embedded;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.pinot.common.metadata.segment.SegmentZKMetadata;
import org.apache.pinot.common.metrics.ServerMetrics;
import org.apache.pinot.segment.local.data.manager.SegmentDataManager;
import org.apache.pinot.segment.local.indexsegment.mutable.MutableSegmentImpl;
import org.apache.pinot.segment.local.io.writer.impl.MmapMemoryManager;
import org.apache.pinot.segment.local.realtime.converter.RealtimeSegmentConverter;
import org.apache.pinot.segment.local.realtime.impl.RealtimeSegmentConfig;
import org.apache.pinot.segment.local.realtime.impl.RealtimeSegmentStatsHistory;
import org.apache.pinot.segment.local.segment.creator.TransformPipeline;
import org.apache.pinot.segment.local.segment.index.loader.IndexLoadingConfig;
import org.apache.pinot.segment.local.segment.virtualcolumn.VirtualColumnProviderFactory;
import org.apache.pinot.segment.spi.IndexSegment;
import org.apache.pinot.spi.config.table.SegmentZKPropsConfig;
import org.apache.pinot.spi.config.table.TableConfig;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.data.readers.GenericRow;
import org.apache.pinot.spi.utils.IngestionConfigUtils;

/** A mutable segment, set up, fed and sealed as a server's stream consumer does it. */
final class ConsumingSegment extends SegmentDataManager {
  // Only sizes Pinot's buffers, which grow as needed.
  private static final int EXPECTED_ROWS = 500_000;

  private final TableConfig config;
  private final Schema schema;
  private final boolean nullHandling;
  private final TransformPipeline pipeline;
  private final MutableSegmentImpl segment;

  @SuppressWarnings("NullAway") // Pinot's builder takes null for "no upsert" and "no dedup".
  ConsumingSegment(String name, ConsumingTableDataManager table) throws Exception {
    IndexLoadingConfig loading = table.fetchIndexLoadingConfig();
    config = requireNonNull(loading.getTableConfig());
    schema = Schema.fromString(requireNonNull(loading.getSchema()).toSingleLineJsonString());
    VirtualColumnProviderFactory.addBuiltInVirtualColumnsToSegmentSchema(schema, name);
    nullHandling = config.getIndexingConfig().isNullHandlingEnabled();
    pipeline = new TransformPipeline(config, schema);
    Path dir = Files.createDirectories(table.getTableDataDir().toPath().resolve("consumers"));
    SegmentZKMetadata metadata = new SegmentZKMetadata(name);
    metadata.setCreationTime(System.currentTimeMillis());
    RealtimeSegmentConfig settings =
        new RealtimeSegmentConfig.Builder(loading)
            .setTableNameWithType(config.getTableName())
            .setSegmentName(name)
            .setStreamName(Cluster.INSTANCE)
            .setSchema(schema)
            .setTimeColumnName(config.getValidationConfig().getTimeColumnName())
            .setCapacity(EXPECTED_ROWS)
            .setAvgNumMultiValues(loading.getRealtimeAvgMultiValueCount())
            .setSegmentZKMetadata(metadata)
            .setOffHeap(true)
            .setMemoryManager(new MmapMemoryManager(dir.toString(), name, ServerMetrics.get()))
            .setStatsHistory(
                RealtimeSegmentStatsHistory.deserializeFrom(dir.resolve("stats.ser").toFile()))
            .setIngestionAggregationConfigs(IngestionConfigUtils.getAggregationConfigs(config))
            .setDefaultNullHandlingEnabled(nullHandling)
            .setPartitionUpsertMetadataManager(table.upsert())
            .setPartitionDedupMetadataManager(table.dedup())
            .setConsumerDir(dir.toString())
            .build();
    segment = new MutableSegmentImpl(settings, ServerMetrics.get());
  }

  void consume(Map<String, Object> values) throws IOException {
    GenericRow decoded = new GenericRow();
    values.forEach(decoded::putValue);
    for (GenericRow row : pipeline.processRow(decoded).getTransformedRows()) {
      segment.index(row, null);
    }
  }

  /** Writes the rows as an immutable segment of the same name, in a directory under this one. */
  void seal(Path parent) throws Exception {
    SegmentZKPropsConfig offsets = new SegmentZKPropsConfig();
    offsets.setStartOffset("0");
    offsets.setEndOffset(Integer.toString(segment.getNumDocsIndexed()));
    RealtimeSegmentConverter converter =
        new RealtimeSegmentConverter(
            segment,
            offsets,
            parent.toString(),
            schema,
            config.getTableName(),
            config,
            getSegmentName(),
            nullHandling);
    // Pinot 1.5 and 1.6 differ in how many arguments this takes. Each may be null.
    Method build =
        Stream.of(converter.getClass().getMethods())
            .filter(method -> method.getName().equals("build"))
            .findAny()
            .orElseThrow();
    try {
      build.invoke(converter, new Object[build.getParameterCount()]);
    } catch (InvocationTargetException e) {
      ExceptionUtils.rethrow(e.getCause());
    }
  }

  @Override
  public String getSegmentName() {
    return segment.getSegmentName();
  }

  @Override
  public IndexSegment getSegment() {
    return segment;
  }

  @Override
  public void doOffload() {
    segment.offload();
  }

  @Override
  protected void doDestroy() {
    segment.destroy();
  }
}
