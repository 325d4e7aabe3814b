package org.apache.pinot.geo.benchmark.suite;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pinot.geo.benchmark.alone.JtsIndex;
import org.apache.pinot.geo.benchmark.alone.LuceneIndex;
import org.apache.pinot.geo.benchmark.alone.OurIndex;
import org.apache.pinot.geo.benchmark.alone.Probes;
import org.apache.pinot.geo.benchmark.data.Outlines;
import org.apache.pinot.geo.benchmark.data.Shapes;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Comparison;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.apache.pinot.geo.benchmark.harness.Timing;
import org.apache.pinot.geo.benchmark.harness.Workload;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** Indexed columns of polygons and lines, which stock can only scan. */
public final class ShapesSuite implements Suite {
  private static final int MOST_GENERATED = 100_000;
  private static final Envelope WORLD = new Envelope(-180, 180, -90, 90);

  @Override
  public void run(Bench bench) {
    int count = Math.min(MOST_GENERATED, bench.points().get(0).size());
    List<Shapes> generated =
        List.of(Shapes.zones(count, bench.dataSeed()), Shapes.roads(count, bench.dataSeed()));
    generated.forEach(shapes -> run(bench, shapes, 1_000));
    bench.shapeFiles().forEach(shapes -> run(bench, shapes, 100_000));
  }

  /** Asks polygons about points, and lines about rings of the given radius. */
  private static void run(Bench bench, Shapes shapes, int ringMeters) {
    List<Geometry> probes =
        shapes.origins(bench.originCount(), bench.seed()).stream()
            .map(at -> shapes.isPolygonal() ? at.point() : Outlines.wavyRing(at, ringMeters, 32))
            .filter(probe -> WORLD.contains(probe.getEnvelopeInternal()))
            .toList();
    String label =
        shapes.isPolygonal() ? "polygons that hold a point" : "lines that meet a polygon";
    throughSql(bench, shapes, label, probes);
    if (bench.wants(label + ", alone")) {
      alone(
          bench,
          shapes,
          new Probes(label + ", alone", Probes.Question.INTERSECTS, Probes.Result.ROWS, probes, 0));
    }
  }

  private static void alone(Bench bench, Shapes shapes, Probes probes) {
    Workload ours = OurIndex.of(Table.indexed(shapes), probes);
    Workload lucene = LuceneIndex.of(shapes, probes);
    Workload jts = JtsIndex.of(shapes, probes);
    bench.ours().warmUp(List.of(ours));
    bench.stock().warmUp(List.of(lucene, jts));
    Timing timing = probes.time(bench.ours(), ours);
    Comparison comparison = Comparison.speedUp(shapes.name() + ": the index alone", "Peer");
    comparison.add(
        probes.label(), timing, probes.time(bench.stock(), lucene).with("Lucene LatLonShape"));
    comparison.add(
        probes.label(), timing, probes.time(bench.stock(), jts).with("JTS STRtree, prepared"));
    bench.print(comparison.note("Target: 2x each."));
  }

  private static void throughSql(Bench bench, Shapes shapes, String label, List<Geometry> probes) {
    Map<Query, Query> stockForms = new LinkedHashMap<>();
    if (shapes.isPolygonal()) {
      Query holding = count(label, probes, "ST_Contains(loc, %s) = 1");
      stockForms.put(holding, holding);
    } else {
      // Stock has no ST_Intersects.
      stockForms.put(
          count(label, probes, "ST_Intersects(loc, %s)"),
          count(label, probes, "ST_Distance(loc, %s) = 0"));
      Query inside = count("lines inside a polygon", probes, "ST_Contains(%s, loc) = 1");
      stockForms.put(inside, inside);
    }
    Table table = Table.indexed(shapes);
    List<Query> ours = bench.wanted(List.copyOf(stockForms.keySet()));
    bench.ours().warmUp(table, ours);
    bench
        .stock()
        .warmUp(
            Table.unindexed(shapes.first(Bench.WARM_UP_ROWS / 10)),
            bench.wanted(List.copyOf(stockForms.values())));
    Comparison sql = Comparison.speedUp(shapes.name() + ": through SQL", "Stock");
    for (Query query : ours) {
      sql.add(
          query.label(),
          bench.ours().time(table, query),
          bench.stock().time(Table.unindexed(shapes), requireNonNull(stockForms.get(query))));
    }
    bench.print(sql.note("Target: 100x at 100,000 shapes."));
  }

  private static Query count(String label, List<Geometry> probes, String predicate) {
    return Query.of(
        label,
        probes,
        probe ->
            "SELECT COUNT(*) FROM {table} WHERE "
                + predicate.replace("%s", "ST_GeomFromText('" + probe.toText() + "')"));
  }
}
