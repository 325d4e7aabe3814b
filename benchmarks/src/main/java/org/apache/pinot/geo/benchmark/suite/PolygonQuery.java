package org.apache.pinot.geo.benchmark.suite;

import com.uber.h3core.AreaUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.pinot.geo.benchmark.data.Outlines;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.data.Shapes;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.segment.local.utils.H3Utils;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;

/** Counts the points in each of some polygons of like size. */
record PolygonQuery(String label, List<Geometry> polygons) {
  /** From here on, parsing the SQL takes longer than anything that an index does. */
  static final int HUGE_VERTICES = 20_000;

  /** A ring of 1,000 vertices stores its first one twice. */
  private static final int LARGE_VERTICES = 1_001;

  private static final int RADIUS_METERS = 5_000;
  private static final int HUGE_ORIGINS = 4;
  private static final int PROBES = 300;
  private static final int FINEST_TRIED = 11;
  private static final int MOST_CELLS = 150_000;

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

  /** The polygons of a file that hold some of the points, in three bands of size. */
  static List<PolygonQuery> around(Bench bench, Points points, Shapes file) {
    List<Geometry> probes = points.origins(PROBES, 0).stream().map(Place::point).toList();
    List<Geometry> polygons = new ArrayList<>(file.geometries());
    Collections.shuffle(polygons, new Random(bench.seed()));
    Map<String, List<Geometry>> bands = new TreeMap<>();
    for (Geometry polygon : polygons) {
      int vertices = polygon.getNumPoints();
      boolean huge = vertices >= HUGE_VERTICES;
      String size =
          huge ? "20,000 or more" : vertices > LARGE_VERTICES ? "1,000 to 20,000" : "up to 1,000";
      String label = "polygons of " + size + " vertices from " + file.name();
      if (bench.wants(label)
          && bands.getOrDefault(label, List.of()).size()
              < (huge ? HUGE_ORIGINS : bench.originCount())
          && probes.stream().anyMatch(PreparedGeometryFactory.prepare(polygon)::contains)) {
        bands.computeIfAbsent(label, key -> new ArrayList<>()).add(polygon);
      }
    }
    return bands.entrySet().stream().map(b -> new PolygonQuery(b.getKey(), b.getValue())).toList();
  }

  /** Rings of every size and, for points from a file, the polygons of the run's files. */
  static List<PolygonQuery> wanted(Bench bench, Points points) {
    List<PolygonQuery> queries = rings(bench, points, 5, 100, 1_000, 20_000, 100_000);
    for (Shapes file : bench.shapeFiles()) {
      if (file.isPolygonal() && !points.isGenerated()) {
        queries.addAll(around(bench, points, file));
      }
    }
    return queries;
  }

  /** The finest resolutions at which stock's cover of a polygon stays within reason. */
  List<Integer> stockResolutions() {
    double squareMeters = polygons.stream().mapToDouble(PolygonQuery::boxArea).max().orElseThrow();
    int finest = FINEST_TRIED;
    while (finest > 3
        && squareMeters / H3Utils.H3_CORE.getHexagonAreaAvg(finest, AreaUnit.m2) > MOST_CELLS) {
      finest--;
    }
    return List.of(finest - 3, finest - 2, finest - 1, finest);
  }

  private static double boxArea(Geometry polygon) {
    Envelope box = polygon.getEnvelopeInternal();
    double narrowing = Math.cos(Math.toRadians(box.centre().y));
    return box.getArea() * narrowing * Place.METERS_PER_DEGREE * Place.METERS_PER_DEGREE;
  }

  /** Past this size stock takes minutes at most of its settings, so its best cannot be found. */
  boolean isLarge() {
    return polygons.get(0).getNumPoints() > LARGE_VERTICES;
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
