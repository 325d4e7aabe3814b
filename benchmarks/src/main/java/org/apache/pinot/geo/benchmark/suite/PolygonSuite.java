package org.apache.pinot.geo.benchmark.suite;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Comparison;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.apache.pinot.geo.benchmark.harness.Timing;
import org.apache.pinot.geo.benchmark.harness.Workload;
import org.apache.pinot.sql.parsers.CalciteSqlParser;

/** Counts in a polygon: small ones against stock, large ones against parsing their SQL. */
public final class PolygonSuite implements Suite {
  private static final double LARGE_SHARE = 4;

  @Override
  public void run(Bench bench) {
    for (Points points : bench.points()) {
      Table table = Table.indexed(points);
      Map<Query, List<Integer>> small = new LinkedHashMap<>();
      List<Query> large = new ArrayList<>();
      for (PolygonQuery polygons : PolygonQuery.wanted(bench, points)) {
        if (polygons.isLarge()) {
          large.add(polygons.query());
        } else {
          small.put(polygons.query(), polygons.stockResolutions());
        }
      }
      bench.print(
          bench
              .compare(
                  table,
                  List.copyOf(small.keySet()),
                  query -> bench.stockAtBest(points, requireNonNull(small.get(query)), query))
              .summarize("", "50x up to 1,000 vertices"));

      Comparison parsing = Comparison.overhead(points.name() + ": against parsing alone", "Parse");
      for (Query query : large) {
        Timing scanned = bench.ours().answers(Table.unindexed(points), query);
        // In our JVM, so that both figures come from the same compiled parser.
        Timing parsed = bench.ours().time(parse(query.statementsOn(table.name())), LARGE_SHARE);
        Timing ours = bench.ours().time(query.on(bench.ours().open(table)), LARGE_SHARE);
        parsing.add(query.label(), ours, parsed.withAnswersOf(scanned).with("parse only"));
      }
      bench.print(
          parsing
              .summarize("", "within 1.5x from 20,000 vertices")
              .note("- Answers are checked against our scan."));
    }
  }

  /** Parsing includes turning the WKT into a constant, as on a broker. */
  private static Workload parse(List<String> statements) {
    return engine ->
        statements.stream()
            .<Callable<Object>>map(
                sql -> () -> CalciteSqlParser.compileToPinotQuery(sql).getLimit())
            .toList();
  }
}
