package org.apache.pinot.geo.benchmark.harness;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.Failable;
import org.apache.pinot.common.version.PinotVersion;
import org.apache.pinot.geo.benchmark.data.Dataset;
import org.apache.pinot.geo.benchmark.data.FilePoints;
import org.apache.pinot.geo.benchmark.data.GeneratedPoints;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.data.Shapes;

/** What a {@link Suite} works with: the two JVMs, the data of this run and the report. */
public final class Bench implements AutoCloseable {
  /** Few enough that even a scan runs thousands of times in a warm-up. */
  public static final int WARM_UP_ROWS = 3_000;

  private static final int DEFAULT_ROWS = 2_000_000;
  private static final List<Integer> STOCK_RESOLUTIONS = List.of(5, 6, 7, 8, 9, 10, 11, 12);

  private final Options options;
  private final PrintStream out;
  private final List<Points> points = new ArrayList<>();
  private final List<Shapes> shapeFiles;
  private final Peer ours;
  private final Peer stock;
  private final StockRace race;

  public Bench(Options options, PrintStream out) {
    options.check();
    this.options = options;
    this.out = out;
    boolean unstated = options.rows.isEmpty() && options.data.isEmpty();
    for (int rows : unstated ? List.of(DEFAULT_ROWS) : options.rows) {
      points.add(new GeneratedPoints(options.spread, rows, options.segmentRows, options.dataSeed));
    }
    options.data.forEach(file -> points.add(FilePoints.read(file)));
    shapeFiles = options.shapes.stream().map(Shapes::read).toList();
    ours = new Peer(Options.Side.OURS, options);
    stock = new Peer(Options.Side.STOCK, options);
    race = new StockRace(stock);
  }

  public Peer ours() {
    return ours;
  }

  /** Pinot without the plugin. Lucene and JTS are timed in this JVM too. */
  public Peer stock() {
    return stock;
  }

  /** Every set of points that the run names. */
  public List<Points> points() {
    return List.copyOf(points);
  }

  /** The first of {@code --rows}, or a suite's own default. */
  public int rowsOr(int usual) {
    return options.rows.isEmpty() ? usual : options.rows.get(0);
  }

  /** The first segment of each set of points, for measurements that size does not change. */
  public List<Points> firstSegments() {
    return points.stream().map(Points::firstSegment).distinct().toList();
  }

  public List<Shapes> shapeFiles() {
    return shapeFiles;
  }

  public List<Place> origins(Points data) {
    return data.origins(options.origins, options.seed);
  }

  public int originCount() {
    return options.origins;
  }

  public double budget() {
    return options.budget;
  }

  public long seed() {
    return options.seed;
  }

  public long dataSeed() {
    return options.dataSeed;
  }

  /** Whether {@code --query} leaves the row with this label in the run. */
  public boolean wants(String label) {
    return options.query.matcher(label).find();
  }

  public List<Query> wanted(List<Query> queries) {
    return queries.stream().filter(query -> wants(query.label())).toList();
  }

  /** Runs the queries in both JVMs, for the same time, on the first few rows of a table. */
  public void warmUp(Table table, List<Query> queries) {
    Dataset few =
        table.data() instanceof Points all
            ? all.first(WARM_UP_ROWS)
            : ((Shapes) table.data()).first(WARM_UP_ROWS);
    ours.warmUp(table.over(few), queries);
    stock.warmUp(few instanceof Points ? table.over(few) : Table.unindexed(few), queries);
  }

  /** Warms up, then times each wanted query on our table and as {@code onStock} says. */
  public Comparison compare(Table table, List<Query> queries, Function<Query, Timing> onStock) {
    List<Query> chosen = wanted(queries);
    Comparison comparison = Comparison.speedUp(table.data().name(), "Stock");
    if (!chosen.isEmpty()) {
      warmUp(table, chosen);
      ours.warmUp(table, chosen);
    }
    for (Query query : chosen) {
      comparison.add(query.label(), ours.time(table, query), onStock.apply(query));
    }
    return comparison;
  }

  /** Stock's time with no index or at its best resolution, whichever is less. */
  public Timing stockAtBest(Dataset data, Query query) {
    return stockAtBest(data, STOCK_RESOLUTIONS, query);
  }

  public Timing stockAtBest(Dataset data, List<Integer> resolutions, Query query) {
    Stream<Table> indexed = resolutions.stream().map(resolution -> Table.indexed(data, resolution));
    return stockAtBest(Stream.concat(indexed, Stream.of(Table.unindexed(data))).toList(), query);
  }

  public Timing stockAtBest(List<Table> settings, Query query) {
    return race.best(settings, query);
  }

  public Table stockBestSetting(List<Table> settings, Query query) {
    return race.bestSetting(settings, query);
  }

  /** Writes a file into the {@code --report} directory, if there is one. */
  public void report(String name, String text) {
    Path dir = options.report;
    if (dir != null) {
      Failable.run(() -> Files.writeString(Files.createDirectories(dir).resolve(name), text));
    }
  }

  public void print(Comparison comparison) {
    print(comparison.sheet());
  }

  public void print(Sheet sheet) {
    out.print(sheet.markdown());
    out.flush();
  }

  /** The machine and the settings that the figures depend on. */
  public String conditions() {
    return String.format(
        Locale.ROOT,
        "CPU microseconds (us). Pinot %s, Java %s on %s, %d processors, %d query workers,"
            + " %s s warm-up, %s s a measurement, seed %d, data seed %d.",
        PinotVersion.VERSION,
        Runtime.version(),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors(),
        options.threads,
        options.warmUp,
        options.budget,
        options.seed,
        options.dataSeed);
  }

  @Override
  public void close() throws IOException {
    try (stock) {
      ours.close();
    }
  }
}
