package org.apache.pinot.geo.embedded;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.FileUtils;
import org.apache.pinot.common.metadata.segment.SegmentZKMetadata;
import org.apache.pinot.common.utils.LLCSegmentName;
import org.apache.pinot.core.data.manager.BaseTableDataManager;
import org.apache.pinot.core.data.manager.offline.DimensionTableDataManager;
import org.apache.pinot.segment.local.data.manager.SegmentDataManager;
import org.apache.pinot.segment.local.indexsegment.immutable.ImmutableSegmentLoader;
import org.apache.pinot.segment.local.segment.creator.impl.SegmentIndexCreationDriverImpl;
import org.apache.pinot.segment.local.segment.index.loader.IndexLoadingConfig;
import org.apache.pinot.segment.local.segment.store.SegmentLocalFSDirectory;
import org.apache.pinot.segment.spi.IndexSegment;
import org.apache.pinot.segment.spi.creator.SegmentGeneratorConfig;
import org.apache.pinot.segment.spi.index.metadata.SegmentMetadataImpl;
import org.apache.pinot.segment.spi.store.SegmentDirectory;
import org.apache.pinot.spi.config.table.TableConfig;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.utils.ReadMode;
import org.apache.pinot.spi.utils.builder.TableNameBuilder;
import org.jspecify.annotations.Nullable;

/** One table's segments. Queries may run from other threads while it changes. */
public final class EmbeddedTable {
  private final Cluster cluster;
  private final BaseTableDataManager manager;
  private final Path dir;
  private final List<String> names = new CopyOnWriteArrayList<>();
  private final Map<String, Path> mounted = new HashMap<>();
  private volatile TableDefinition definition;
  private @Nullable ConsumingSegment consuming;
  private int sequence;

  EmbeddedTable(Cluster cluster, TableDefinition definition) {
    this.cluster = cluster;
    this.definition = definition;
    TableConfig config = definition.config();
    if (!config.isDimTable()) {
      manager = new ConsumingTableDataManager();
    } else if (DimensionTableDataManager.getInstanceByTableName(config.getTableName()) == null) {
      manager = DimensionTableDataManager.createInstanceByTableName(config.getTableName());
    } else {
      throw new IllegalStateException(
          "Dimension table " + config.getTableName() + " is already open in this process");
    }
    cluster.start(manager, config, definition.schema());
    dir = manager.getTableDataDir().toPath();
  }

  /** Builds and loads a segment. The rows are read twice, and must be the same both times. */
  public synchronized void addSegment(Iterable<Map<String, Object>> rows) {
    build(nextName(), rows);
  }

  /** Gives a segment other rows, as a refresh push does. */
  public synchronized void replaceSegment(String name, Iterable<Map<String, Object>> rows) {
    requireSealed(name);
    build(name, rows);
  }

  public synchronized void dropSegment(String name) {
    requireSealed(name);
    names.remove(name);
    mounted.remove(name);
    manager.offloadSegment(name);
    FileUtils.deleteQuietly(dir.resolve(name).toFile());
  }

  /**
   * Copies a segment, brings its indexes in line with the table config and loads it, in place of
   * any segment of the same name.
   */
  public synchronized void loadSegment(Path segmentDir) {
    copy(segmentDir, true);
  }

  /** As {@link #loadSegment}, but leaves the segment's indexes as they are. */
  public synchronized void loadSegmentAsIs(Path segmentDir) {
    copy(segmentDir, false);
  }

  /** As {@link #loadSegmentAsIs}, but reads the files where they are, and never changes them. */
  public synchronized void mountSegment(Path segmentDir) {
    String name = nameOf(segmentDir);
    Unchecked.run(() -> serve(name, segmentDir.toFile(), manager.fetchIndexLoadingConfig()));
    mounted.put(name, segmentDir);
  }

  /**
   * Adds a row to the consuming segment, starting one if need be. Where a server would log a bad
   * row and drop it, this throws.
   */
  public synchronized void consume(Map<String, Object> row) {
    if (consuming == null) {
      if (!(manager instanceof ConsumingTableDataManager table)) {
        throw new IllegalStateException("A dimension table cannot consume");
      }
      consuming = Unchecked.get(() -> new ConsumingSegment(nextName(), table));
      table.addConsuming(consuming);
      names.add(consuming.getSegmentName());
    }
    ConsumingSegment segment = consuming;
    Unchecked.run(() -> segment.consume(row));
  }

  /** Seals the consuming segment, if there is one, and loads the result in its place. */
  public synchronized void commit() {
    ConsumingSegment segment = consuming;
    if (segment != null) {
      install(segment.getSegmentName(), true, segment::seal);
      consuming = null;
    }
  }

  public boolean reload(TableConfig config) {
    return reload(config.toJsonString());
  }

  public boolean reload(TableConfig config, Schema schema) {
    return reload(config.toJsonString(), schema.toSingleLineJsonString());
  }

  public boolean reload(String configJson) {
    return reload(configJson, schema().toSingleLineJsonString());
  }

  /**
   * Changes the table and loads every segment again from disk. A consuming segment is committed
   * first, as on a server.
   *
   * @return whether Pinot found that any segment needed processing
   */
  public synchronized boolean reload(String configJson, String schemaJson) {
    TableDefinition next = TableDefinition.of(configJson, schemaJson);
    if (!next.config().getTableName().equals(manager.getTableName())) {
      throw new IllegalArgumentException(
          "Cannot reload " + manager.getTableName() + " as " + next.config().getTableName());
    }
    commit();
    definition = next;
    cluster.publish(next.config(), next.schema());
    IndexLoadingConfig loading = manager.fetchIndexLoadingConfig();
    boolean processed = false;
    for (Path segmentDir : segmentDirs()) {
      boolean stale = Unchecked.get(() -> needsProcessing(segmentDir, loading));
      copy(segmentDir, stale);
      processed |= stale;
    }
    return processed;
  }

  /** Every segment, the consuming one too, oldest first. Each is closed when it is replaced. */
  public synchronized List<IndexSegment> segments() {
    List<SegmentDataManager> held = manager.acquireSegments(names, new ArrayList<>());
    held.forEach(manager::releaseSegment);
    return held.stream().map(SegmentDataManager::getSegment).toList();
  }

  /** The directories of the sealed segments, oldest first. */
  public synchronized List<Path> segmentDirs() {
    return names.stream()
        .filter(this::isSealed)
        .map(name -> mounted.getOrDefault(name, dir.resolve(name)))
        .toList();
  }

  public TableConfig config() {
    return definition.config();
  }

  public Schema schema() {
    return definition.schema();
  }

  BaseTableDataManager manager() {
    return manager;
  }

  List<String> segmentNames() {
    return List.copyOf(names);
  }

  private boolean isSealed(String name) {
    return names.contains(name) && (consuming == null || !consuming.getSegmentName().equals(name));
  }

  private void requireSealed(String name) {
    if (!isSealed(name)) {
      throw new IllegalArgumentException(manager.getTableName() + " has no sealed segment " + name);
    }
  }

  /** Upsert reads a segment's partition and age from a name of this form. */
  private String nextName() {
    String table = TableNameBuilder.extractRawTableName(manager.getTableName());
    String name;
    do {
      name =
          new LLCSegmentName(table, ConsumingTableDataManager.PARTITION, sequence++, 0)
              .getSegmentName();
    } while (names.contains(name));
    return name;
  }

  private void build(String name, Iterable<Map<String, Object>> rows) {
    install(
        name,
        true,
        parent -> {
          SegmentGeneratorConfig generator = new SegmentGeneratorConfig(config(), schema());
          generator.setOutDir(parent.toString());
          generator.setSegmentName(name);
          SegmentIndexCreationDriverImpl driver = new SegmentIndexCreationDriverImpl();
          driver.init(generator, new MapRecordReader(rows));
          driver.build();
        });
  }

  private String nameOf(Path segmentDir) {
    String name = Unchecked.get(() -> new SegmentMetadataImpl(segmentDir.toFile()).getName());
    if (!dir.equals(dir.resolve(name).normalize().getParent())) {
      throw new IllegalArgumentException("Not a segment name: " + name);
    }
    return name;
  }

  private void copy(Path segmentDir, boolean process) {
    File source = segmentDir.toFile();
    String name = nameOf(segmentDir);
    install(
        name, process, parent -> FileUtils.copyDirectory(source, parent.resolve(name).toFile()));
  }

  private static boolean needsProcessing(Path segmentDir, IndexLoadingConfig loading)
      throws Exception {
    try (SegmentDirectory files = new SegmentLocalFSDirectory(segmentDir.toFile(), ReadMode.mmap)) {
      return ImmutableSegmentLoader.needPreprocess(files, loading);
    }
  }

  private interface SegmentWriter {
    void writeUnder(Path parent) throws Exception;
  }

  /** Works on the side, so that a failure or a running query sees the old segment whole. */
  private void install(String name, boolean process, SegmentWriter writer) {
    Path staging = Unchecked.get(() -> Files.createTempDirectory(dir, "staging"));
    try {
      Unchecked.run(
          () -> {
            writer.writeUnder(staging);
            IndexLoadingConfig loading = manager.fetchIndexLoadingConfig();
            if (process) {
              ImmutableSegmentLoader.preprocess(
                  staging.resolve(name).toFile(), loading, null, new SegmentZKMetadata(name));
            }
            File target = dir.resolve(name).toFile();
            FileUtils.deleteDirectory(target);
            Files.move(staging.resolve(name), target.toPath());
            serve(name, target, loading);
          });
    } finally {
      FileUtils.deleteQuietly(staging.toFile());
    }
    mounted.remove(name);
  }

  private void serve(String name, File segmentDir, IndexLoadingConfig loading) throws Exception {
    manager.addSegment(
        ImmutableSegmentLoader.load(segmentDir, loading, false), new SegmentZKMetadata(name));
    if (!names.contains(name)) {
      names.add(name);
    }
  }
}
