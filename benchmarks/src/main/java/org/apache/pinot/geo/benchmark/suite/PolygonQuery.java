package org.apache.pinot.geo.benchmark.suite;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.pinot.geo.benchmark.data.Outlines;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.locationtech.jts.geom.Geometry;

/** Counts the points in each of some polygons of like size. */
record PolygonQuery(String label, List<Geometry> polygons) {
  /** From here on, parsing the SQL takes longer than anything that an index does. */
  static final int HUGE_VERTICES = 20_000;

  private static final int RADIUS_METERS = 5_000;
  private static final int HUGE_ORIGINS = 4;

  /** Wavy rings of 5 km around the origins, for each vertex count that the run wants. */
  static List<PolygonQuery> rings(Bench bench, Points points, int... vertexCounts) {
    List<PolygonQuery> queries = new ArrayList<>();
    for (int vertices : vertexCounts) {
      String label = String.format(Locale.ROOT, "polygon of %,d vertices", vertices);
      if (bench.wants(label)) {
        List<Geometry> rings =
            bench.origins(points).stream()
                .limit(vertices < HUGE_VERTICES ? Long.MAX_VALUE : HUGE_ORIGINS)
                .map(origin -> Outlines.wavyRing(origin, RADIUS_METERS, vertices))
                .toList();
        queries.add(new PolygonQuery(label, rings));
      }
    }
    return queries;
  }

  boolean isHuge() {
    return polygons.get(0).getNumPoints() >= HUGE_VERTICES;
  }

  Query query() {
    return Query.of(
        label,
        polygons,
        polygon ->
            "SELECT COUNT(*) FROM {table} WHERE ST_Contains(ST_GeogFromText('%s'), loc) = 1"
                .formatted(polygon.toText()));
  }
}
