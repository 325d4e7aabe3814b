package org.apache.pinot.geo.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.embedded.QueryResult;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.geo.index.segment.GeoIndexReader;
import org.apache.pinot.geo.index.store.CellMap;
import org.apache.pinot.geo.testing.Docs;
import org.apache.pinot.geo.testing.SharedFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The configs and SQL of the README and of the pages on the index. */
class IndexDocsTest {
  private static final String SCHEMA =
      """
      {"schemaName": "orders", "dimensionFieldSpecs": [
        {"name": "geo", "dataType": "BYTES"}, {"name": "ts", "dataType": "LONG"},
        {"name": "amount", "dataType": "INT"}, {"name": "range_m", "dataType": "DOUBLE"},
        {"name": "status", "dataType": "STRING"}]}
      """;

  @TempDir Path dir;

  @Test
  void everyQueryFindsRowsThroughTheIndex() throws IOException {
    List<String> queries = new ArrayList<>(Docs.blocks("docs/queries.md", "sql"));
    queries.addAll(Docs.blocks("README.md", "sql"));
    try (EmbeddedPinot pinot = new EmbeddedPinot(dir)) {
      orders(pinot, Docs.blocks("docs/index.md", "json").get(0));
      for (String sql : queries) {
        QueryResult result = pinot.query(sql);
        assertFalse(result.rows().isEmpty(), sql);
        assertNotEquals(0.0, ((Number) result.value()).doubleValue(), sql);
        String plan = pinot.query(sql.replaceFirst("SELECT", "EXPLAIN PLAN FOR SELECT")).toString();
        assertEquals(
            sql.contains("skipIndexes"), !plan.matches("(?s).*GEO_(INDEX|NEAREST).*"), plan);
      }
    }
  }

  @Test
  void everyDeclarationBuildsItsResolutions() throws IOException {
    List<String> fields = new ArrayList<>(Docs.blocks("README.md", "json"));
    Pattern.compile("(?m)^\\| `(\"index.*?)` \\|")
        .matcher(Files.readString(SharedFiles.projectRoot().resolve("docs/index.md")))
        .results()
        .forEach(form -> fields.add("{\"name\": \"geo\", " + form.group(1) + "}"));
    List<List<Integer>> built = new ArrayList<>();
    try (EmbeddedPinot pinot = new EmbeddedPinot(dir)) {
      for (String field : fields) {
        var column = orders(pinot, field).segments().get(0).getDataSource("geo");
        List<CellMap> maps = GeoIndexReader.of(column).blocks().get(0).cellMaps();
        built.add(maps.stream().map(CellMap::resolution).toList());
        pinot.dropTable("orders");
      }
    }
    assertEquals(
        List.of(List.of(5, 9), List.of(5, 9), List.of(7), List.of(7), List.of(5, 9)), built);
  }

  private static EmbeddedTable orders(EmbeddedPinot pinot, String field) {
    String config =
        """
        {"tableName": "orders", "tableType": "OFFLINE", "segmentsConfig": {"replication": "1"},
         "tenants": {}, "metadata": {}, "tableIndexConfig": {}, "fieldConfigList": [%s]}
        """;
    Random random = new Random(1);
    long now = System.currentTimeMillis();
    List<Map<String, Object>> rows = new ArrayList<>();
    for (int row = 2000; row > 0; row--) {
      double lon = 13.4 + random.nextGaussian() * 0.1;
      double lat = 52.5 + random.nextGaussian() * 0.1;
      rows.add(
          Map.of(
              "geo",
              GeometryBytes.point(lon, lat, true),
              "ts",
              now - row * 10_000L,
              "amount",
              1 + random.nextInt(50),
              "range_m",
              random.nextDouble() * 5000,
              "status",
              random.nextBoolean() ? "available" : "busy"));
    }
    EmbeddedTable table = pinot.createTable(config.formatted(field), SCHEMA);
    table.addSegment(rows);
    return table;
  }
}
