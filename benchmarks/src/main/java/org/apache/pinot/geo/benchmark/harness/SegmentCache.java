package org.apache.pinot.geo.benchmark.harness;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.pinot.common.metadata.segment.SegmentZKMetadata;
import org.apache.pinot.common.utils.LLCSegmentName;
import org.apache.pinot.geo.embedded.MapRecordReader;
import org.apache.pinot.segment.local.indexsegment.immutable.ImmutableSegmentLoader;
import org.apache.pinot.segment.local.segment.creator.impl.SegmentIndexCreationDriverImpl;
import org.apache.pinot.segment.local.segment.index.loader.IndexLoadingConfig;
import org.apache.pinot.segment.spi.creator.SegmentGeneratorConfig;
import org.apache.pinot.spi.config.table.TableConfig;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.utils.JsonUtils;

/**
 * Segments kept between runs. Each is built once with no index, and gets an index as it would on a
 * reload. An entry appears whole or not at all, so runs may share the directory.
 */
public final class SegmentCache {
  private static final String TABLE = "cached";

  private final Path dir;
  private final Path scratch;
  private final String builder;

  /**
   * @param scratch a directory of the same file system
   * @param builder differs whenever the code that builds the index does
   */
  SegmentCache(Path dir, Path scratch, String builder) {
    this.dir = dir;
    this.scratch = scratch;
    this.builder = builder;
  }

  private Path entry(Table table, int segment) {
    String key = table.data().segmentKey(segment);
    String index = table.resolutions().stream().map(r -> "-" + r).collect(joining());
    return index.isEmpty()
        ? dir.resolve("unindexed").resolve(key)
        : dir.resolve(builder).resolve(key + "-h3" + index);
  }

  /** The segment's directory, built first if need be. */
  public Path get(Table table, int segment) throws Exception {
    Path entry = entry(table, segment);
    if (!Files.exists(entry)) {
      if (table.resolutions().isEmpty()) {
        build(table, segment, table.data().rows(segment));
      } else {
        buildIndex(table, segment);
      }
    }
    return entry;
  }

  /** Builds the index whether or not it is kept already, and returns the CPU microseconds. */
  public double buildIndex(Table table, int segment) throws Exception {
    Path copy = scratchDirectory();
    FileUtils.copyDirectory(get(Table.unindexed(table.data()), segment).toFile(), copy.toFile());
    IndexLoadingConfig loading = new IndexLoadingConfig(config(table), schema(table));
    long start = Stopwatch.threadNanos();
    ImmutableSegmentLoader.preprocess(copy.toFile(), loading, null, new SegmentZKMetadata(TABLE));
    double micros = (Stopwatch.threadNanos() - start) / 1e3;
    publish(copy, entry(table, segment));
    return micros;
  }

  /** Builds a segment from its rows, with any index, and returns the CPU microseconds. */
  double build(Table table, int segment, Iterable<Map<String, Object>> rows) throws Exception {
    Path parent = scratchDirectory();
    // Upsert reads a segment's partition from a name of this form.
    String name = new LLCSegmentName(TABLE, 0, segment, 0).getSegmentName();
    SegmentGeneratorConfig generator = new SegmentGeneratorConfig(config(table), schema(table));
    generator.setOutDir(parent.toString());
    generator.setSegmentName(name);
    SegmentIndexCreationDriverImpl driver = new SegmentIndexCreationDriverImpl();
    long start = Stopwatch.threadNanos();
    driver.init(generator, new MapRecordReader(rows));
    driver.build();
    double micros = (Stopwatch.threadNanos() - start) / 1e3;
    publish(parent.resolve(name), entry(table, segment));
    return micros;
  }

  Path scratchDirectory() throws IOException {
    return Files.createTempDirectory(scratch, "work");
  }

  /** Keeps a directory that is not a segment, such as another library's index. */
  public Path directory(String key, Filler filler) throws Exception {
    Path entry = dir.resolve(builder).resolve(key);
    if (!Files.exists(entry)) {
      Path built = scratchDirectory();
      filler.fill(built);
      publish(built, entry);
    }
    return entry;
  }

  /** Writes the files of a new entry. */
  public interface Filler {
    void fill(Path directory) throws Exception;
  }

  private static void publish(Path built, Path entry) throws IOException {
    Files.createDirectories(entry.getParent());
    try {
      Files.move(built, entry, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      if (!Files.exists(entry)) {
        throw e;
      }
      FileUtils.deleteDirectory(built.toFile());
    }
  }

  private static TableConfig config(Table table) throws IOException {
    return JsonUtils.stringToObject(table.as(Table.Kind.SEALED).config(TABLE), TableConfig.class);
  }

  private static Schema schema(Table table) throws IOException {
    return Schema.fromString(table.data().schema());
  }
}
