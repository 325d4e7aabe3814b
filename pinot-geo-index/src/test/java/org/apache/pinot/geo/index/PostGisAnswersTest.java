package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Space.PLANE;
import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.apache.pinot.geo.index.harness.Tables.NEAREST;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.embedded.QueryResult;
import org.apache.pinot.geo.index.harness.Figure;
import org.apache.pinot.geo.testing.SharedFiles;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;

/** Queries on real data, against what PostGIS answered. */
class PostGisAnswersTest {
  private static final String CONFIG =
      """
      {"tableName": "%s", "tableType": "OFFLINE", "tenants": {}, "metadata": {},
       "segmentsConfig": {"replication": "1"}, "tableIndexConfig": {},
       "fieldConfigList": [
         {"name": "geog", "encodingType": "RAW", "indexes": {"h3": {"resolution": [5, 9]}}},
         {"name": "geom", "encodingType": "RAW", "indexes": {"h3": {"resolution": [3]}}}]}
      """;
  private static final String SCHEMA =
      """
      {"schemaName": "t", "dimensionFieldSpecs": [{"name": "id", "dataType": "INT"},
        {"name": "geog", "dataType": "BYTES"}, {"name": "geom", "dataType": "BYTES"},
        {"name": "population", "dataType": "DOUBLE"}, {"name": "fare", "dataType": "DOUBLE"},
        {"name": "cab", "dataType": "STRING"}, {"name": "event", "dataType": "STRING"}]}
      """;
  private static final String WITHOUT_INDEX = "SET skipIndexes='geog=h3&geom=h3'; ";
  private static final Set<String> SCANNED = Set.of("ST_Touches", "ST_Crosses", "ST_Overlaps");
  private static final int ROWS_A_SEGMENT = 80_000;

  @AutoClose private EmbeddedPinot pinot;
  private final Map<String, List<Map<String, String>>> files = new HashMap<>();
  private final Set<String> tables = new HashSet<>();

  @TestFactory
  Stream<DynamicTest> everyCaseButTheJoins(@TempDir Path dir) throws IOException {
    List<JsonNode> cases = SharedFiles.answers("queries.jsonl");
    pinot = new EmbeddedPinot(dir);
    return cases.stream()
        .filter(known -> !known.get("kind").asText().equals("join"))
        .map(known -> DynamicTest.dynamicTest(known.get("id").asText(), () -> check(known)));
  }

  private void check(JsonNode known) throws IOException {
    String file = known.get("data").asText();
    JsonNode given = known.get("parameters");
    String from = " FROM " + table(file) + " WHERE " + filter(given.path("filter"));
    String center = "ST_Point(" + given.get("lon") + ", " + given.get("lat") + ", 1)";
    String distance = "ST_Distance(geog, " + center + ")";
    switch (known.get("kind").asText()) {
      case "radius" -> {
        checkRows(known, from, distance + " <= " + given.get("radius_m"));
        checkRows(known, from, "ST_DWithin(" + center + ", geog, " + given.get("radius_m") + ")");
      }
      case "ring" ->
          checkRows(
              known,
              from,
              distance + " BETWEEN " + given.get("min_m") + " AND " + given.get("max_m"));
      case "knn" ->
          checkNearest(
              known,
              "SELECT id, " + distance + " d" + from + " ORDER BY d LIMIT " + given.get("k"));
      case "range" -> checkRange(known, from, rows(file).get(0).containsKey("lon"));
      default -> {
        String name = given.get("predicate").asText();
        String wkt = given.has("wkt") ? given.get("wkt").asText() : shape(given.get("shape"));
        String suffix = Set.of("ST_Contains", "ST_Within").contains(name) ? " = 1" : "";
        checkRows(known, from, name + "(ST_GeomFromText('" + wkt + "'), geom)" + suffix);
      }
    }
  }

  private void checkRange(JsonNode known, String from, boolean points) {
    JsonNode given = known.get("parameters");
    double west = given.get("min_lon").asDouble();
    double east = given.get("max_lon").asDouble();
    double south = given.get("min_lat").asDouble();
    double north = given.get("max_lat").asDouble();
    List<Envelope> boxes =
        west <= east
            ? List.of(new Envelope(west, east, south, north))
            : List.of(
                new Envelope(west, 180, south, north), new Envelope(-180, east, south, north));
    checkRows(
        known,
        from,
        anyOf(
            boxes,
            box ->
                "ST_Intersects(geom, "
                    + PLANE.of(new GeometryFactory().toGeometry(box)).sql()
                    + ")"));
    if (points) {
      checkRows(
          known,
          from,
          anyOf(
              boxes,
              box ->
                  "ST_X(geog) BETWEEN %s AND %s AND ST_Y(geog) BETWEEN %s AND %s"
                      .formatted(box.getMinX(), box.getMaxX(), south, north)));
    }
  }

  private static String anyOf(List<Envelope> boxes, Function<Envelope, String> condition) {
    return boxes.stream().map(condition).collect(Collectors.joining(" OR ", "(", ")"));
  }

  private void checkRows(JsonNode known, String from, String condition) {
    String sql = "SELECT COUNT(*), SUM(id)" + from + " AND " + condition;
    List<Object> expected =
        List.of(known.get("count").asLong(), known.get("sum_of_ids").asDouble());
    QueryResult indexed = pinot.query(sql);
    QueryResult scanned = pinot.query(WITHOUT_INDEX + sql);
    assertEquals(expected, List.of(indexed.rows().get(0)));
    assertEquals(expected, List.of(scanned.rows().get(0)));
    if (!SCANNED.contains(known.get("parameters").path("predicate").asText())) {
      assertTrue(reads(indexed) < reads(scanned), "The index spared no row");
    }
    if (known.has("ids")) {
      assertEquals(
          ids(known),
          Set.copyOf(
              pinot.query("SELECT id" + from + " AND " + condition + " LIMIT 100").column(0)));
    }
  }

  private void checkNearest(JsonNode known, String sql) {
    assertTrue(pinot.query("EXPLAIN PLAN FOR " + sql).toString().contains(NEAREST));
    for (String options : List.of("", WITHOUT_INDEX)) {
      QueryResult result = pinot.query(options + sql);
      assertEquals(ids(known), Set.copyOf(result.column(0)));
      for (int i = 0; i < result.rows().size(); i++) {
        assertEquals(
            known.get("distances_m").get(i).asDouble(), (Double) result.rows().get(i)[1], 0.001);
      }
    }
  }

  private static long reads(QueryResult result) {
    return result.response().getNumEntriesScannedInFilter();
  }

  private static Set<Integer> ids(JsonNode known) {
    return known.get("ids").valueStream().map(JsonNode::asInt).collect(Collectors.toSet());
  }

  private static String filter(JsonNode filter) {
    return filter.isMissingNode()
        ? "1 = 1"
        : "\"%s\" %s '%s'"
            .formatted(
                filter.get("column").asText(),
                filter.get("op").asText(),
                filter.get("value").asText());
  }

  private String shape(JsonNode reference) throws IOException {
    return rows(reference.get("data").asText()).stream()
        .filter(row -> row.get("id").equals(reference.get("id").asText()))
        .findFirst()
        .orElseThrow()
        .get("wkt");
  }

  private String table(String file) throws IOException {
    String name = file.substring(0, file.indexOf('.'));
    if (tables.add(name)) {
      EmbeddedTable table = pinot.createTable(CONFIG.formatted(name), SCHEMA);
      List<Map<String, Object>> rows = rows(file).stream().map(PostGisAnswersTest::values).toList();
      for (int first = 0; first < rows.size(); first += ROWS_A_SEGMENT) {
        table.addSegment(rows.subList(first, Math.min(rows.size(), first + ROWS_A_SEGMENT)));
      }
    }
    return name;
  }

  private List<Map<String, String>> rows(String file) throws IOException {
    if (!files.containsKey(file)) {
      files.put(file, SharedFiles.data(file));
    }
    return files.get(file);
  }

  private static Map<String, Object> values(Map<String, String> row) {
    Figure flat =
        row.containsKey("wkt")
            ? PLANE.read(row.get("wkt"))
            : PLANE.point(Double.parseDouble(row.get("lon")), Double.parseDouble(row.get("lat")));
    Map<String, Object> values = new HashMap<>(row);
    values.put("geom", flat.bytes());
    values.put("geog", SPHERE.of(flat.geometry()).bytes());
    return values;
  }
}
