package org.apache.pinot.geo.benchmark.suite;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Comparison;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.geo.benchmark.harness.Sheet;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.apache.pinot.geo.benchmark.harness.Timing;
import org.apache.pinot.geo.benchmark.harness.Workload;

/** Radius queries through SQL, against stock at its best and against Pinot's floor. */
public final class RadiusSuite implements Suite {
  @Override
  public void run(Bench bench) {
    for (Points points : bench.points()) {
      Table table = Table.indexed(points);
      List<RadiusQuery> radii = RadiusQuery.wanted(bench, points, RadiusQuery.Form.values());
      String unindexed = bench.stock().open(Table.unindexed(points));
      List<Place> origins = bench.origins(points);
      List<Workload> floors =
          radii.stream().map(radius -> Floor.of(points, unindexed, origins, radius)).toList();
      bench.warmUp(table, RadiusQuery.queries(radii));
      bench.ours().warmUp(table, RadiusQuery.queries(radii));
      bench.stock().warmUp(floors);

      Comparison stock = Comparison.speedUp(points.name() + ": against stock", "Stock");
      Comparison floor = Comparison.overhead(points.name() + ": against Pinot's floor", "Floor");
      Map<String, Double> ceilings = new HashMap<>();
      for (int i = 0; i < radii.size(); i++) {
        Query query = radii.get(i).query();
        Timing ours = bench.ours().time(table, query);
        Timing least = bench.stock().time(floors.get(i)).with("ready bitmap");
        Timing best = bench.stockAtBest(points, query);
        floor.add(query.label(), ours, least);
        stock.add(query.label(), ours, best);
        ceilings.put(query.label(), best.over(least));
      }
      bench.print(
          stock
              .summarize("", "10x, none slower")
              .summarize("COUNT", "25x")
              .note(
                  "- A filter that cost nothing, as in Pinot's floor, would give %s and %s."
                      .formatted(mean(ceilings, ""), mean(ceilings, "COUNT"))));
      bench.print(floor.summarize("", "within 1.5x"));
    }
  }

  private static String mean(Map<String, Double> ratios, String prefix) {
    return Sheet.times(Timing.geometricMean(Comparison.startingWith(prefix, ratios)));
  }
}
