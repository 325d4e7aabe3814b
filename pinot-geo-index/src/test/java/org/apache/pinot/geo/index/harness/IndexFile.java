package org.apache.pinot.geo.index.harness;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.configuration2.PropertiesConfiguration;
import org.apache.commons.configuration2.ex.ConfigurationException;
import org.apache.commons.io.FileUtils;
import org.apache.pinot.spi.env.CommonsConfigurationUtils;

/** The bytes of the h3 index of {@code loc} in a sealed segment: stock's layout, then ours. */
public final class IndexFile {
  private static final String START = "loc.h3_index.startOffset";
  private static final String SIZE = "loc.h3_index.size";

  /** Pinot puts a marker of this size before each index. */
  private static final int MARKER_BYTES = Long.BYTES;

  private final Path segmentDir;
  private final byte[] marked;

  public IndexFile(Path segmentDir) throws IOException, ConfigurationException {
    this.segmentDir = segmentDir;
    PropertiesConfiguration map = CommonsConfigurationUtils.fromFile(map(segmentDir).toFile());
    int start = map.getInt(START);
    marked =
        Arrays.copyOfRange(Files.readAllBytes(data(segmentDir)), start, start + map.getInt(SIZE));
  }

  /** The index of a table's first segment. */
  public static IndexFile of(Tables tables) throws IOException, ConfigurationException {
    return new IndexFile(tables.indexed().segmentDirs().get(0));
  }

  public static boolean existsIn(Path segmentDir) throws IOException {
    return Files.readString(map(segmentDir)).contains(START);
  }

  public byte[] bytes() {
    return Arrays.copyOfRange(marked, MARKER_BYTES, marked.length);
  }

  /** Where stock's layout ends. */
  public int sectionStart() {
    ByteBuffer stock = ByteBuffer.wrap(bytes());
    int cells = stock.getInt(4);
    return 14 + 12 * cells + stock.getInt(10 + 12 * cells);
  }

  /** The resolutions that the header lists, which is what stock compares on reload. */
  public List<Integer> resolutions() {
    int mask = ByteBuffer.wrap(bytes()).getShort(8);
    return IntStream.range(0, 16).filter(r -> (mask >> r & 1) == 1).boxed().toList();
  }

  /** Copies the segment to {@code target}, with other bytes as its index. */
  public Path copyWith(byte[] index, Path target) throws IOException, ConfigurationException {
    FileUtils.deleteDirectory(target.toFile());
    FileUtils.copyDirectory(segmentDir.toFile(), target.toFile());
    PropertiesConfiguration map = CommonsConfigurationUtils.fromFile(map(target).toFile());
    map.setProperty(START, Files.size(data(target)));
    map.setProperty(SIZE, MARKER_BYTES + index.length);
    CommonsConfigurationUtils.saveToFile(map, map(target).toFile());
    Files.write(data(target), Arrays.copyOf(marked, MARKER_BYTES), StandardOpenOption.APPEND);
    Files.write(data(target), index, StandardOpenOption.APPEND);
    return target;
  }

  private static Path map(Path segmentDir) {
    return segmentDir.resolve("v3/index_map");
  }

  private static Path data(Path segmentDir) {
    return segmentDir.resolve("v3/columns.psf");
  }
}
