package org.apache.pinot.geo.function;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.pinot.common.function.FunctionRegistry;
import org.apache.pinot.common.utils.DataSchema.ColumnDataType;
import org.apache.pinot.core.geospatial.transform.function.ScalarFunctions;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.spi.query.QueryThreadContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class H3IndexingTest {
  private static final String CONFIG =
      """
      {"tableName": "t", "tableType": "OFFLINE", "segmentsConfig": {"replication": "1"},
       "tenants": {}, "metadata": {}, "tableIndexConfig": {"nullHandlingEnabled": true},
       "ingestionConfig": {"transformConfigs": [%s]}}
      """;
  private static final String DERIVE =
      "{\"columnName\": \"cell\", \"transformFunction\": \"h3_latlng_to_cell(lat, lon, 8)\"}";

  @TempDir Path dir;

  private static String schema(String... columns) {
    List<String> specs =
        Arrays.stream(columns)
            .map(c -> "{\"name\": \"%s\", \"dataType\": \"%s\"}".formatted((Object[]) c.split(" ")))
            .toList();
    return "{\"schemaName\": \"t\", \"dimensionFieldSpecs\": " + specs + "}";
  }

  @ParameterizedTest
  @ValueSource(strings = {"DOUBLE", "FLOAT", "INT", "LONG", "STRING"})
  void aMissingCoordinateGivesNoCellAtIngestOrOnReload(String type) {
    List<Map<String, Object>> rows =
        List.of(
            Map.of("id", 1, "lat", 52, "lon", 13),
            Map.of("id", 2, "lat", 52),
            Map.of("id", 3, "lon", 13));
    try (EmbeddedPinot pinot = new EmbeddedPinot(dir)) {
      EmbeddedTable table =
          pinot.createTable(CONFIG.formatted(""), schema("id INT", "lat " + type, "lon " + type));
      table.addSegment(rows);
      table.reload(
          CONFIG.formatted(DERIVE), schema("id INT", "lat " + type, "lon " + type, "cell LONG"));
      table.addSegment(rows);
      long cell = ScalarFunctions.geoToH3(13, 52, 8);
      assertEquals(
          Arrays.asList(cell, cell, null, null, null, null),
          pinot.query("SET enableNullHandling=true; SELECT cell FROM t ORDER BY id").column(0));
    }
  }

  @Test
  void scansGiveStocksCellsAndNullForNoPoint() {
    Random random = new Random(1);
    List<Map<String, Object>> rows = new ArrayList<>();
    List<Long> expected = new ArrayList<>();
    for (int id = 0; id < 200; id++) {
      double lon = random.nextDouble(-200, 200);
      double lat = random.nextDouble(-100, 100);
      rows.add(Map.of("id", id, "lon", lon, "lat", lat, "p", GeometryBytes.point(lon, lat, false)));
      expected.add(ScalarFunctions.geoToH3(lon, lat, 9));
    }
    rows.add(Map.of("id", 200));
    rows.add(Map.of("id", 201, "p", GeometryBytes.point(Double.NaN, Double.NaN, false)));
    expected.addAll(Arrays.asList(null, null));
    try (EmbeddedPinot pinot = new EmbeddedPinot(dir)) {
      pinot
          .createTable(
              CONFIG.formatted(""), schema("id INT", "lat DOUBLE", "lon DOUBLE", "p BYTES"))
          .addSegment(rows);
      for (String call : List.of("geoToH3(p, 9)", "geoToH3(lon, lat, 9)")) {
        String sql = "SELECT " + call + " FROM t ORDER BY id LIMIT 300";
        assertEquals(expected, pinot.query("SET enableNullHandling=true; " + sql).column(0));
        assertEquals(0L, pinot.query(sql).column(0).get(201));
      }
    }
  }

  @Test
  void swappedCoordinatesAreRefusedWhereThatShows() {
    GeoException error =
        assertThrows(GeoException.class, () -> H3Indexing.latLngToCell(139.7, 35.7, 8));
    assertTrue(error.getMessage().contains("latitude 139.7"), error.getMessage());
  }

  @Test
  void theMultiStagePlannerIsNotAskedToFoldAnArrayOfCells() {
    ColumnDataType[] types = {ColumnDataType.LONG, ColumnDataType.INT};
    assertTrue(FunctionRegistry.lookupFunctionInfo("h3griddisk", types).isDeterministic());
    try (QueryThreadContext ignored = QueryThreadContext.openForMseTest()) {
      assertFalse(FunctionRegistry.lookupFunctionInfo("h3griddisk", types).isDeterministic());
      assertTrue(FunctionRegistry.lookupFunctionInfo("h3celltoparent", types).isDeterministic());
    }
  }
}
