package org.apache.pinot.geo.benchmark.suite;

import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.harness.Table;

/** The busiest H3 cells. Stock calls H3 for every row that passes the filter. */
public final class HeatmapSuite implements Suite {
  private static final String BUSIEST =
      "SELECT geoToH3(loc, %d) AS cell, %s AS heat FROM {table} %s"
          + " GROUP BY cell ORDER BY heat DESC, cell LIMIT 100";

  // Pinot's default stops at 100,000 groups, and which ones are kept is then up to row order.
  private static final String EVERY_GROUP = "SET numGroupsLimit = 10000000; ";

  @Override
  public void run(Bench bench) {
    for (Points points : bench.points()) {
      List<Place> origins = bench.origins(points);
      List<Query> whole =
          List.of(everywhere("COUNT(*)", "COUNT(*)"), everywhere("SUM", "SUM(amount)"));
      List<Query> queries = new ArrayList<>(whole);
      queries.add(
          Query.of(
              "COUNT(*) by resolution 9 within 5 km",
              origins,
              origin ->
                  BUSIEST.formatted(9, "COUNT(*)", "WHERE " + origin.distanceSql() + " < 5000")));
      bench.print(
          bench
              .compare(
                  Table.indexed(points),
                  queries,
                  query ->
                      whole.contains(query)
                          ? bench.stock().time(Table.unindexed(points), query)
                          : bench.stockAtBest(points, query))
              .note("Targets: 100x for COUNT(*), 10x for SUM."));
    }
  }

  private static Query everywhere(String label, String aggregate) {
    return busiest(label + " by resolution 7", 7, aggregate);
  }

  /** The heat map of a whole table. */
  public static Query busiest(String label, int resolution, String aggregate) {
    return new Query(label, List.of(EVERY_GROUP + BUSIEST.formatted(resolution, aggregate, "")));
  }
}
