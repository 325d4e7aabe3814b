package org.apache.pinot.geo.index.status;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.pinot.common.metrics.ServerMetrics;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.embedded.QueryFailure;
import org.apache.pinot.spi.metrics.PinotGauge;
import org.apache.pinot.spi.metrics.PinotMetricUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatusTest {
  private EmbeddedPinot pinot;
  private EmbeddedTable table;

  @BeforeEach
  void start(@TempDir Path dir) {
    ServerMetrics.register(new ServerMetrics(PinotMetricUtils.getPinotMetricsRegistry()));
    pinot = new EmbeddedPinot(dir);
    table =
        pinot.createTable(
            """
            {"tableName": "t", "tableType": "OFFLINE", "tenants": {}, "tableIndexConfig": {},
             "segmentsConfig": {"replication": "1"},
             "fieldConfigList": [{"name": "geo", "encodingType": "RAW", "indexes": {"h3": {}}}],
             "ingestionConfig": {"transformConfigs": [
               {"columnName": "geo", "transformFunction": "ST_GeogFromText(wkt)"},
               {"columnName": "plain", "transformFunction": "ST_GeogFromText(wkt)"}]}}
            """,
            """
            {"schemaName": "t", "dimensionFieldSpecs": [
              {"name": "geo", "dataType": "BYTES"}, {"name": "plain", "dataType": "BYTES"}]}
            """);
  }

  @AfterEach
  void stop() {
    pinot.close();
    ServerMetrics.deregister();
  }

  private void addSegment(String... shapes) {
    table.addSegment(
        Stream.of(shapes)
            .map(wkt -> wkt == null ? Map.<String, Object>of() : Map.<String, Object>of("wkt", wkt))
            .toList());
  }

  @Test
  void stateTellsPointsFromWhatStockCannotIndex() {
    addSegment("POINT (1 1)", "POINT (2 2)");
    addSegment("POINT (1 1)", "LINESTRING (1 1, 2 2)");
    addSegment("POINT (1 1)", null);
    addSegment("POINT (1 1)", "POINT EMPTY");
    String sql = "SELECT pinotGeoIndexState(%s) FROM t WHERE $docId = 0 ORDER BY $segmentName";
    assertEquals(
        List.of("points", "mixed", "mixed", "mixed"), pinot.query(sql.formatted("geo")).column(0));
    assertEquals("none", pinot.query(sql.formatted("plain")).value());
    assertThrows(QueryFailure.class, () -> pinot.query(sql.formatted("'geo'")));
  }

  @Test
  void gaugesCountSegmentsByHowTheyWerePlanned() {
    addSegment("POINT (1 1)", "POINT (2 2)");
    addSegment("POINT (1 1)", "POINT (3 3)");
    String near = "SELECT COUNT(*) FROM t WHERE ST_DWithin(%s, ST_Point(1, 1, 1), 10)";
    assertEquals(Map.of("geoIndexFilters", 2L), moved(near.formatted("geo")));
    assertEquals(Map.of("geoScanFilters", 2L), moved(near.formatted("plain")));
    assertEquals(Map.of(), moved("EXPLAIN PLAN FOR " + near.formatted("geo")));
    assertEquals(
        Map.of("geoIndexNearest", 2L),
        moved("SELECT geo FROM t ORDER BY ST_Distance(geo, ST_Point(1, 1, 1)) LIMIT 1"));
    assertEquals(
        Map.of("geoIndexGroupBys", 2L),
        moved("SELECT geoToH3(geo, 5), COUNT(*) FROM t GROUP BY geoToH3(geo, 5)"));
  }

  private Map<String, Long> moved(String sql) {
    List<String> names =
        List.of("geoIndexFilters", "geoScanFilters", "geoIndexNearest", "geoIndexGroupBys");
    Map<String, Long> moved = new TreeMap<>();
    names.forEach(name -> moved.put(name, gauge(name)));
    pinot.query(sql);
    moved.replaceAll((name, before) -> gauge(name) - before);
    moved.values().removeIf(change -> change == 0);
    return moved;
  }

  /** Making a gauge under a name that is taken gives the one that is there. */
  private static long gauge(String name) {
    PinotGauge<Long> gauge =
        PinotMetricUtils.makeGauge(
            ServerMetrics.get().getMetricsRegistry(),
            PinotMetricUtils.makePinotMetricName(ServerMetrics.class, "pinot.server." + name),
            PinotMetricUtils.makePinotGauge(none -> 0L));
    return gauge.value();
  }
}
