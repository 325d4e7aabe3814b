package org.apache.pinot.geo.benchmark.suite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Peer;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.geo.benchmark.harness.Sheet;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.apache.pinot.geo.benchmark.harness.Timing;
import org.apache.pinot.geo.benchmark.harness.Writes;

/** What the listed resolution does to our query time, index size and build time. */
public final class ResolutionsSuite implements Suite {
  private static final List<Integer> RESOLUTIONS = IntStream.rangeClosed(3, 13).boxed().toList();

  /** Stock's build slows steeply past these, so finer ones would only flatter ours. */
  private static final List<Integer> STOCK_BUILDS = List.of(3, 5, 7, 9);

  private static final int WARM_UP_ROWS = 300_000;
  private static final double QUERY_SHARE = 0.3;

  @Override
  public void run(Bench bench) {
    for (Points points : bench.firstSegments()) {
      if (bench.wants("build")) {
        bench.print(builds(bench, points));
      }
      bench.print(queries(bench, points));
    }
  }

  private static Sheet builds(Bench bench, Points points) {
    Sheet sheet =
        new Sheet(
            points.name() + ": size and build",
            "Resolution",
            "Points a cell",
            "Our bytes a point",
            "Stock's",
            "Our build, us a point",
            "Stock's",
            "Ours / stock's");
    for (int warmUp = 0; warmUp < 2; warmUp++) {
      Writes.RELOAD.once(bench.ours(), Table.indexed(points.first(WARM_UP_ROWS), 7));
      Writes.RELOAD.once(bench.stock(), Table.indexed(points.first(WARM_UP_ROWS), 7));
    }
    double rows = points.size();
    for (int resolution : RESOLUTIONS) {
      Table table = Table.indexed(points, resolution);
      boolean both = STOCK_BUILDS.contains(resolution);
      double ours = Writes.RELOAD.once(bench.ours(), table) / rows;
      double stock = both ? Writes.RELOAD.once(bench.stock(), table) / rows : Double.NaN;
      Optional<IndexSize> ourSize = IndexSize.of(bench.ours(), table);
      Optional<IndexSize> stockSize = both ? IndexSize.of(bench.stock(), table) : Optional.empty();
      sheet.row(
          resolution,
          ourSize.map(size -> rows / size.cells()).orElse(Double.NaN),
          ourSize.map(size -> size.bytes() / rows).orElse(Double.NaN),
          stockSize.map(size -> size.bytes() / rows).orElse(Double.NaN),
          ours,
          stock,
          Sheet.times(ours / stock));
    }
    sheet.note(
        "Targets: at most 14 bytes a point where a cell has 100 or more; a build no slower than"
            + " stock's.");
    return sheet;
  }

  private static Sheet queries(Bench bench, Points points) {
    List<String> columns = new ArrayList<>(List.of("Query"));
    RESOLUTIONS.forEach(resolution -> columns.add(resolution.toString()));
    columns.addAll(List.of("Worst / best", "Answers"));
    Sheet sheet =
        new Sheet(points.name() + ": our us at each resolution", columns.toArray(String[]::new));
    List<Query> queries =
        RadiusQuery.queries(
            RadiusQuery.wanted(bench, points, RadiusQuery.Form.COUNT, RadiusQuery.Form.SUM));
    Peer ours = bench.ours();
    ours.warmUp(
        queries.stream()
            .flatMap(
                query ->
                    RESOLUTIONS.stream().map(r -> query.on(ours.open(Table.indexed(points, r)))))
            .toList());
    for (Query query : queries) {
      List<Timing> timings =
          RESOLUTIONS.stream()
              .map(r -> ours.time(query.on(ours.open(Table.indexed(points, r))), QUERY_SHARE))
              .toList();
      int origins = timings.stream().mapToInt(Timing::origins).min().orElseThrow();
      List<Double> means = timings.stream().map(timing -> timing.mean(origins)).toList();
      List<Object> cells = new ArrayList<>(List.of(query.label()));
      cells.addAll(means);
      cells.add(Sheet.times(Collections.max(means) / Collections.min(means)));
      long variants = timings.stream().map(t -> t.answers().subList(0, origins)).distinct().count();
      cells.add(origins == 0 ? "-" : variants == 1 ? "same" : "differ");
      sheet.row(cells.toArray());
    }
    sheet.note("Target: the worst within 2x of the best.");
    return sheet;
  }
}
