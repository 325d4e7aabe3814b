package org.apache.pinot.geo.cluster;

import static org.apache.pinot.geo.cluster.BruteForce.assertRows;
import static org.apache.pinot.geo.cluster.RunningCluster.ENGINES;
import static org.apache.pinot.geo.cluster.RunningCluster.MULTI_STAGE;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.apache.pinot.geo.testing.Docs;
import org.apache.pinot.spi.utils.JsonUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Lookups and the documented join patterns, each against Pinot's nested loop. */
class JoinsIT {
  private static RunningCluster cluster;

  @BeforeAll
  static void load() throws Exception {
    cluster = SharedCluster.get().cluster();
    BiFunction<Double, Double, String> point = (x, y) -> "POINT (%s %s)".formatted(x, y);
    create("places", "loc", 2000, point);
    create("stores", "loc", 30, point);
    create(
        "roads",
        "geo",
        40,
        (x, y) -> "LINESTRING (%s %s, %s %s)".formatted(x, y, x + 0.03, y - 0.01));
    create(
        "parcels",
        "geo",
        40,
        (x, y) ->
            "POLYGON ((%1$s %2$s, %3$s %2$s, %1$s %4$s, %1$s %2$s))"
                .formatted(x, y, x + 0.025, y + 0.015));
  }

  /** Shapes at random places in one city, in a segment on each server. */
  private static void create(
      String name, String column, int count, BiFunction<Double, Double, String> wkt)
      throws Exception {
    ExampleTable table = ExampleTable.read("trips-per-zone", "zones").named(name);
    table.config().remove(List.of("isDimTable", "quota"));
    table.config().putObject("tableIndexConfig");
    table.config().withObject("/ingestionConfig").remove("batchIngestionConfig");
    table.config().withObject("/ingestionConfig/transformConfigs/0").put("columnName", column);
    table.schema().remove("primaryKeyColumns");
    table.schema().withObject("/dimensionFieldSpecs/0").put("name", "id").put("dataType", "INT");
    table.schema().withObject("/dimensionFieldSpecs/1").put("name", column);
    Random random = new Random(name.hashCode());
    List<JsonNode> rows =
        IntStream.range(0, count)
            .<JsonNode>mapToObj(
                id ->
                    JsonUtils.newObjectNode()
                        .put("id", id)
                        .put(
                            "wkt",
                            wkt.apply(
                                random.nextDouble(13.3, 13.4), random.nextDouble(52.5, 52.55))))
            .toList();
    cluster.api.create(table);
    cluster.api.ingest(table, rows.subList(0, count / 2));
    cluster.api.ingest(table, rows.subList(count / 2, count));
    cluster.awaitRows(table, count);
  }

  @Test
  void pointsInPolygons() throws Exception {
    assertPattern(
        "ST_Covers",
        "SELECT c.id, COUNT(*) FROM places p JOIN parcels c ON ST_Covers(c.geo, p.loc)"
            + " GROUP BY c.id ORDER BY c.id LIMIT 1000");
  }

  @Test
  void pointsWithinADistance() throws Exception {
    assertPattern(
        "ST_DWithin",
        "SELECT c.id, COUNT(*) FROM places p JOIN stores c ON ST_DWithin(c.loc, p.loc, 500)"
            + " GROUP BY c.id ORDER BY c.id LIMIT 1000");
  }

  @Test
  void shapesWithShapes() throws Exception {
    assertPattern(
        "ST_Intersects",
        "SELECT a.id, b.id FROM roads a JOIN parcels b ON ST_Intersects(a.geo, b.geo)"
            + " ORDER BY a.id, b.id LIMIT 1000");
  }

  @Test
  void dimensionTableLookups() throws Exception {
    List<List<Object>> nestedLoop =
        cluster
            .ask(
                MULTI_STAGE
                    + "SELECT t.tripId, z.name FROM trips t JOIN zones z ON ST_Covers(z.geo, t.geo)"
                    + " ORDER BY t.tripId LIMIT 100000")
            .rows();
    String zone = "geoLookup('zones', 'name', 'geo', geo)";
    String sql =
        "SELECT tripId, %1$s FROM trips WHERE %1$s <> '' ORDER BY tripId LIMIT 100000"
            .formatted(zone);
    for (String engine : ENGINES) {
      assertRows(nestedLoop, cluster.ask(engine + sql), engine + sql);
    }
  }

  private static void assertPattern(String refine, String nestedLoop) throws Exception {
    String pattern =
        Docs.blocks("docs/joins.md", "sql").stream()
            .filter(sql -> sql.contains("geoJoinKeys") && sql.contains(refine))
            .findFirst()
            .orElseThrow()
            .replace("FROM orders", "FROM places");
    assertRows(cluster.ask(MULTI_STAGE + nestedLoop).rows(), cluster.ask(pattern), pattern);
    String plan = cluster.plan(pattern.replaceFirst("(?m)^WITH", "EXPLAIN PLAN FOR WITH"));
    assertFalse(plan.contains("DISTRIBUTION=[BROADCAST]"), "not a hash join: " + plan);
  }
}
