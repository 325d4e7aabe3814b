package org.apache.pinot.geo.benchmark.suite;

import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Comparison;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.harness.Table;

/** Filters on a column with no index, on both sides. */
public final class ScanSuite implements Suite {
  @Override
  public void run(Bench bench) {
    for (Points points : bench.firstSegments()) {
      Table table = Table.unindexed(points);
      Query distance = RadiusQuery.Form.COUNT.at(bench.origins(points), 5_000);
      List<Query> small =
          new ArrayList<>(bench.wanted(List.of(new Query("ST_Distance", distance.statements()))));
      PolygonQuery.rings(bench, points, 5).forEach(ring -> small.add(ring.query()));
      bench.warmUp(table, small);

      List<Query> all = new ArrayList<>(small);
      PolygonQuery.rings(bench, points, 20_000).forEach(ring -> all.add(ring.query()));
      Comparison comparison = Comparison.speedUp(points.name() + ", no index", "Stock");
      for (Query query : all) {
        comparison.add(
            query.label(), bench.ours().time(table, query), bench.stock().time(table, query));
      }
      comparison
          .sheet()
          .note(
              "Targets: 3x for ST_Distance; for ST_Contains, 5x at 5 vertices and 50x at 20,000.");
      bench.print(comparison);
    }
  }
}
