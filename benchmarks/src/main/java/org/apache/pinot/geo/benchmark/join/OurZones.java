package org.apache.pinot.geo.benchmark.join;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.data.Shapes;
import org.apache.pinot.geo.benchmark.harness.Engine;
import org.apache.pinot.geo.benchmark.harness.Stopwatch;
import org.apache.pinot.geo.benchmark.harness.Task;
import org.apache.pinot.geo.benchmark.harness.Workload;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.zone.index.ZoneIndex;
import org.apache.pinot.segment.local.utils.GeometrySerializer;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.WKBWriter;

/** Zones in our JVM: the index alone, and as a dimension table. */
public final class OurZones {
  private static final String CONFIG =
      """
      {"tableName": "%s", "tableType": "OFFLINE", "isDimTable": true, "tenants": {}, "metadata": {},
       "segmentsConfig": {"replication": "1"}, "tableIndexConfig": {"noDictionaryColumns": ["geo"]}}
      """;
  private static final String SCHEMA =
      """
      {"schemaName": "zones", "primaryKeyColumns": ["id"], "dimensionFieldSpecs": [
        {"name": "id", "dataType": "INT"}, {"name": "geo", "dataType": "BYTES"}]}
      """;

  private OurZones() {}

  private static ZoneIndex build(List<Geometry> zones, boolean geography) {
    ZoneIndex index =
        new ZoneIndex(zones.size(), zone -> Shape.of(zones.get(zone), geography), String::valueOf);
    index.find(0, 0, false);
    return index;
  }

  /** Counts the points that are in a zone. */
  static Workload lookup(Shapes zones, Points sample, boolean geography) {
    return engine -> {
      ZoneIndex index = build(zones.geometries(), geography);
      double[] xy = sample.coordinates(0);
      return List.of(() -> count(index, xy));
    };
  }

  private static int count(ZoneIndex index, double[] xy) {
    int count = 0;
    for (int i = 0; i < xy.length; i += 2) {
      count += index.find(xy[i], xy[i + 1], true) == ZoneIndex.NONE ? 0 : 1;
    }
    return count;
  }

  /** The megabytes of WKB, those that the index keeps with its shapes, and its CPU seconds. */
  static Task<double[]> size(Shapes zones, boolean geography) {
    return engine -> {
      List<Geometry> shapes = zones.geometries();
      long wkb = shapes.stream().mapToLong(shape -> new WKBWriter().write(shape).length).sum();
      long before = liveBytes();
      long start = Stopwatch.threadNanos();
      ZoneIndex index = build(shapes, geography);
      double seconds = (Stopwatch.threadNanos() - start) / 1e9;
      try {
        return new double[] {wkb / 1e6, (liveBytes() - before) / 1e6, seconds};
      } finally {
        Reference.reachabilityFence(index);
        Reference.reachabilityFence(shapes);
      }
    };
  }

  private static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  /** Loads a dimension table, whose ids count from 0, and has a query index it. */
  public static Task<Object> load(String name, Shapes zones) {
    return engine -> engine.keep(name, Object.class, () -> create(engine, name, zones));
  }

  private static Object create(Engine engine, String name, Shapes zones) {
    List<Geometry> shapes = zones.geometries();
    engine
        .pinot()
        .createTable(CONFIG.formatted(name), SCHEMA)
        .addSegment(
            IntStream.range(0, shapes.size())
                .mapToObj(
                    id ->
                        Map.<String, Object>of(
                            "id", id, "geo", GeometrySerializer.serialize(shapes.get(id))))
                .toList());
    return engine
        .pinot()
        .query(
            "SELECT geoLookup('%1$s', 'id', 'geo', ST_Point(0, 0)) FROM %1$s LIMIT 1"
                .formatted(name))
        .rows()
        .size();
  }
}
