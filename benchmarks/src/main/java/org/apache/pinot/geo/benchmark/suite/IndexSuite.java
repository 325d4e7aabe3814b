package org.apache.pinot.geo.benchmark.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.pinot.geo.benchmark.alone.LuceneIndex;
import org.apache.pinot.geo.benchmark.alone.OurIndex;
import org.apache.pinot.geo.benchmark.alone.Probes;
import org.apache.pinot.geo.benchmark.alone.Probes.Question;
import org.apache.pinot.geo.benchmark.alone.Probes.Result;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Comparison;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.locationtech.jts.geom.Geometry;

/** The index of points with no SQL around it, against Lucene's LatLonPoint. */
public final class IndexSuite implements Suite {
  @Override
  public void run(Bench bench) {
    for (Points points : bench.points()) {
      Table table = Table.indexed(points);
      List<Probes> all =
          probes(bench, points).stream().filter(p -> bench.wants(p.label())).toList();
      // A huge polygon would take a whole turn of the warm-up for one search.
      List<Probes> quick =
          all.stream()
              .filter(p -> p.shapes().get(0).getNumPoints() < PolygonQuery.HUGE_VERTICES)
              .toList();
      bench.ours().warmUp(quick.stream().map(probes -> OurIndex.of(table, probes)).toList());
      bench.stock().warmUp(quick.stream().map(probes -> LuceneIndex.of(points, probes)).toList());

      Comparison comparison = Comparison.speedUp(points.name() + ": the index alone", "Lucene");
      for (Probes probes : all) {
        comparison.add(
            probes.label(),
            probes.time(bench.ours(), OurIndex.of(table, probes)),
            probes.time(bench.stock(), LuceneIndex.of(points, probes)).with("LatLonPoint"));
      }
      bench.print(
          comparison
              .summarize("count within", "50x")
              .summarize("rows within", "5x")
              .summarize("count in", "5x")
              .summarize("rows in", "5x")
              .summarize("nearest", "3x")
              .note(
                  "- Lucene keeps a point to about a centimetre, so a row at an edge may differ."));
    }
  }

  private static List<Probes> probes(Bench bench, Points points) {
    List<Geometry> origins = bench.origins(points).stream().map(Place::point).toList();
    List<PolygonQuery> polygons = PolygonQuery.wanted(bench, points);
    List<Probes> probes = new ArrayList<>();
    for (Result result : Result.values()) {
      String what = result.name().toLowerCase(Locale.ROOT);
      for (int meters : RadiusQuery.RADII) {
        String label = what + " " + RadiusQuery.within(meters);
        probes.add(new Probes(label, Question.CIRCLE, result, origins, meters));
      }
      for (PolygonQuery query : polygons) {
        String label = what + " in " + query.label();
        probes.add(new Probes(label, Question.INSIDE, result, query.polygons(), 0));
      }
    }
    probes.add(new Probes("nearest 10", Question.NEAREST, Result.ROWS, origins, 0));
    return probes;
  }
}
