package org.apache.pinot.geo.benchmark.suite;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pinot.geo.benchmark.data.Outlines;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Shapes;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Comparison;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.apache.pinot.segment.local.utils.GeometryUtils;
import org.locationtech.jts.geom.Geometry;

/** Indexed columns of polygons and lines, which stock can only scan. */
public final class ShapesSuite implements Suite {
  private static final int MOST_GENERATED = 100_000;

  @Override
  public void run(Bench bench) {
    int count = Math.min(MOST_GENERATED, bench.points().get(0).size());
    List<Shapes> generated =
        List.of(Shapes.zones(count, bench.dataSeed()), Shapes.roads(count, bench.dataSeed()));
    generated.forEach(shapes -> run(bench, shapes, 1_000));
    bench.shapeFiles().forEach(shapes -> run(bench, shapes, 100_000));
  }

  private static void run(Bench bench, Shapes shapes, int ringMeters) {
    List<Place> origins = shapes.origins(bench.originCount(), bench.seed());
    List<Geometry> probes =
        origins.stream()
            .map(
                origin ->
                    shapes.isPolygonal()
                        ? GeometryUtils.GEOMETRY_FACTORY.createPoint(origin.coordinate())
                        : Outlines.wavyRing(origin, ringMeters, 32))
            .toList();
    String label =
        shapes.isPolygonal() ? "polygons that hold a point" : "lines that meet a polygon";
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
