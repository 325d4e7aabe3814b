package org.apache.pinot.geo.benchmark.suite;

import java.util.List;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.harness.Table;

/** The ten nearest rows. Stock scans for them whatever index there is. */
public final class NearestSuite implements Suite {
  @Override
  public void run(Bench bench) {
    for (Points points : bench.points()) {
      List<Query> queries = List.of(nearestTen("nearest 10", bench.origins(points), ""));
      bench.print(
          bench
              .compare(
                  Table.indexed(points),
                  queries,
                  query -> bench.stock().time(Table.unindexed(points), query))
              .note("Target: 300x."));
    }
  }

  /** Rows at one place may come in either order, so the answer is their distances. */
  public static Query nearestTen(String label, List<Place> origins, String where) {
    return Query.of(
        label,
        origins,
        origin ->
            "SELECT %s AS meters FROM {table} %s ORDER BY meters LIMIT 10"
                .formatted(origin.distanceSql(), where));
  }
}
