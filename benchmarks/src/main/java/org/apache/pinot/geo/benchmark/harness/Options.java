package org.apache.pinot.geo.benchmark.harness;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pinot.geo.benchmark.data.Spread;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The settings of one run. */
public final class Options {
  /** The two JVMs. */
  public enum Side {
    OURS,
    STOCK
  }

  @Option(
      names = "--rows",
      split = ",",
      paramLabel = "N",
      description = "Sizes of generated points. Default: 2000000, unless --data is given.")
  List<Integer> rows = new ArrayList<>();

  @Option(names = "--spread", description = "How they lie: ${COMPLETION-CANDIDATES}.")
  Spread spread = Spread.CLUSTERED;

  @Option(names = "--segment-rows", paramLabel = "N", description = "Rows a segment.")
  int segmentRows = 2_000_000;

  @Option(
      names = "--data",
      split = ",",
      paramLabel = "FILE",
      description = "CSV files of points, with columns lon and lat.")
  List<Path> data = new ArrayList<>();

  @Option(
      names = "--shapes",
      split = ",",
      paramLabel = "FILE",
      description = "CSV files of polygons or lines, with a column wkt.")
  List<Path> shapes = new ArrayList<>();

  @Option(names = "--origins", paramLabel = "N", description = "Places each query is asked at.")
  int origins = 40;

  @Option(names = "--seed", description = "Picks the origins.")
  long seed = 1;

  @Option(names = "--data-seed", description = "Picks the generated points and shapes.")
  long dataSeed = 1;

  @Option(names = "--budget", paramLabel = "SECONDS", description = "Time for one measurement.")
  double budget = 0.6;

  @Option(
      names = "--warm-up",
      paramLabel = "SECONDS",
      description = "Each JVM's first warm-up. Later ones take a tenth of it.")
  double warmUp = 20;

  @Option(names = "--threads", paramLabel = "N", description = "Query workers in each JVM.")
  int threads = 1;

  @Option(names = "--heap", paramLabel = "SIZE", description = "Each JVM's heap.")
  String heap = "5g";

  @Option(
      names = "--cache",
      paramLabel = "DIR",
      description = "Where built segments are kept. Default: target/benchmark-cache.")
  @Nullable Path cache;

  @Option(names = "--only", paramLabel = "ours|stock", description = "Starts only this JVM.")
  @Nullable Side only;

  @Option(
      names = "--query",
      paramLabel = "REGEX",
      description = "Runs only the rows whose label holds a match.")
  Pattern query = Pattern.compile(".*");

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      description = "Writes a JFR recording of our side's last measurement.")
  @Nullable Path profile;

  @Option(
      names = "--report",
      paramLabel = "DIR",
      description = "Where the wide suite writes wide.md and wide.svg.")
  @Nullable Path report;

  /** The top of the checkout. */
  static Path root() {
    return Path.of(System.getProperty("root.dir", ".")).toAbsolutePath().normalize();
  }

  Path cacheDir() {
    return cache == null ? root().resolve("target/benchmark-cache") : cache.toAbsolutePath();
  }

  void check() {
    if (Stream.concat(rows.stream(), Stream.of(segmentRows, origins, threads))
        .anyMatch(n -> n < 1)) {
      throw new IllegalArgumentException(
          "--rows, --segment-rows, --origins and --threads must be at least 1");
    }
  }
}
