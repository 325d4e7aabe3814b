package org.apache.pinot.geo.benchmark.suite;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.apache.pinot.geo.benchmark.harness.Timing;

/** What a delivery business asks all day. */
public final class FleetSuite implements Suite {
  @Override
  public void run(Bench bench) {
    for (Points points : bench.firstSegments()) {
      List<Place> origins = bench.origins(points);
      Table table = Table.indexed(points);
      Table couriers = Table.unindexed(points).as(Table.Kind.UPSERT);
      Query available =
          NearestSuite.nearestTen(
              "nearest 10 available couriers, 99% of rows superseded",
              origins, "WHERE available = 1");
      bench.print(
          bench
              .compare(
                  table.as(Table.Kind.UPSERT),
                  List.of(available),
                  query -> bench.stock().time(couriers, query))
              .note("Target: 5x."));

      Query recent =
          recentRows(
              "within 5 km in the last 30 minutes", points, origins, 5_000, Duration.ofMinutes(30));
      Query indexed = new Query(recent.label() + ", stock held to an index", recent.statements());
      Query reach =
          Query.of(
              "within each row's own radius",
              origins,
              origin -> "SELECT COUNT(*) FROM {table} WHERE " + origin.distanceSql() + " < reach");
      Query today =
          recentRows("within 16 km in the last day", points, origins, 16_000, Duration.ofDays(1));
      List<Table> resolutions =
          IntStream.rangeClosed(5, 9).mapToObj(r -> Table.indexed(points, r)).toList();
      Map<Query, Supplier<Timing>> onStock = new LinkedHashMap<>();
      onStock.put(recent, () -> bench.stockAtBest(points, recent));
      onStock.put(indexed, () -> bench.stockAtBest(resolutions, indexed));
      onStock.put(today, () -> bench.stockAtBest(points, today));
      onStock.put(reach, () -> bench.stock().time(Table.unindexed(points), reach));
      bench.print(
          bench
              .compare(
                  table, List.copyOf(onStock.keySet()), q -> requireNonNull(onStock.get(q)).get())
              .note("Target: 5x for the last 30 minutes and for each row's own radius."));
    }
  }

  private static Query recentRows(
      String label, Points points, List<Place> origins, int meters, Duration last) {
    return Query.of(
        label,
        origins,
        origin ->
            "SELECT ts, amount FROM {table} WHERE %s < %s AND ts > %s ORDER BY ts DESC LIMIT 100"
                .formatted(origin.distanceSql(), meters, points.lastMillis() - last.toMillis()));
  }
}
