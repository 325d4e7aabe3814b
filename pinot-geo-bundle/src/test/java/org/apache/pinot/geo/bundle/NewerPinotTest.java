package org.apache.pinot.geo.bundle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.pinot.common.request.PinotQuery;
import org.apache.pinot.common.version.PinotVersion;
import org.apache.pinot.core.operator.blocks.InstanceResponseBlock;
import org.apache.pinot.core.plan.maker.InstancePlanMakerImplV2;
import org.apache.pinot.core.plan.maker.PlanMaker;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.core.query.request.context.utils.QueryContextConverterUtils;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.embedded.QueryFailure;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.segment.spi.SegmentContext;
import org.apache.pinot.spi.plugin.PluginManager;
import org.apache.pinot.spi.query.QueryThreadContext;
import org.apache.pinot.sql.parsers.CalciteSqlParser;
import org.apache.pinot.sql.parsers.rewriter.RlsFiltersRewriter;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What Pinot 1.6 adds or does differently: row-level security, grouping sets, raw dictionaries. */
class NewerPinotTest {
  private static final String DISTANCE = "ST_Distance(loc, ST_Point(13.4, 52.5, 1))";
  private static final String NEAR = DISTANCE + " < 3000";
  private static final String CELL = "geoToH3(loc, 7)";

  /** A broker sets this option for the user, then runs its rewriter. */
  private static final String POLICY = "SET \"rlsFilters-%1$s\" = 'tenant = 1'; ";

  private static final List<Map<String, Object>> ROWS = new ArrayList<>();
  private static EmbeddedPinot pinot;
  private static EmbeddedTable everyone;

  @BeforeAll
  static void start(@TempDir Path dir) {
    pinot = new EmbeddedPinot(dir);
    Random random = new Random(1);
    for (int id = 0; id < 3_000; id++) {
      double x = 13.4 + random.nextDouble(-0.1, 0.1);
      ROWS.add(row(id, random.nextInt(3), x, 52.5 + random.nextDouble(-0.1, 0.1)));
    }
    everyone = table("everyone", "", "");
    everyone.addSegment(ROWS);
    table("own", "", "").addSegment(ROWS.stream().filter(r -> r.get("tenant").equals(1)).toList());

    List<Map<String, Object>> withBadRow = new ArrayList<>(ROWS);
    withBadRow.add(0, row(-1, 2, 13.4, 99.125));
    table("hiding", "", "").addSegment(withBadRow);
  }

  @AfterAll
  static void stop() {
    pinot.close();
  }

  private static Map<String, Object> row(int id, int tenant, double x, double y) {
    return Map.of(
        "id", id, "ts", id * 7 % 3_001, "tenant", tenant, "loc", GeometryBytes.point(x, y, true));
  }

  private static EmbeddedTable table(String name, String moreIndexes, String moreFields) {
    return pinot.createTable(
        config(name, moreIndexes, moreFields),
        """
        {"schemaName": "t", "dimensionFieldSpecs": [
          {"name": "id", "dataType": "INT"}, {"name": "ts", "dataType": "INT"},
          {"name": "tenant", "dataType": "INT"}, {"name": "loc", "dataType": "BYTES"}]}
        """);
  }

  private static String config(String name, String moreIndexes, String moreFields) {
    return """
        {"tableName": "%s", "tableType": "OFFLINE", "tenants": {}, "metadata": {},
         "segmentsConfig": {"replication": "1"}, "tableIndexConfig": {}, "fieldConfigList":
          [{"name": "loc", "encodingType": "RAW", "indexes": {"h3": {"resolution": [7]} %s}} %s]}
        """
        .formatted(name, moreIndexes, moreFields);
  }

  private static List<String> answer(String sql, String table) {
    return pinot.query(sql.formatted(table), new RlsFiltersRewriter()::rewrite).rows().stream()
        .map(Arrays::toString)
        .sorted()
        .toList();
  }

  static List<String> queries() {
    return List.of(
        "SELECT COUNT(*) FROM %1$s WHERE " + NEAR,
        "SELECT COUNT(*) FROM %1$s WHERE NOT " + NEAR,
        "SELECT SUM(id) FROM %1$s WHERE ts < 100 OR " + NEAR,
        "SELECT SUM(id) FROM %1$s WHERE ts < 100 OR NOT " + DISTANCE + " / 2 < 1500",
        "SELECT COUNT(*) FILTER(WHERE " + NEAR + ") FROM %1$s",
        "SELECT id FROM %1$s WHERE " + NEAR + " ORDER BY id LIMIT 5",
        "SELECT id FROM %1$s WHERE " + NEAR + " ORDER BY ts DESC LIMIT 5",
        "SELECT id FROM %1$s ORDER BY " + DISTANCE + " LIMIT 5",
        "SELECT " + CELL + ", COUNT(*) FROM %1$s GROUP BY 1 LIMIT 1000",
        "SELECT " + CELL + ", SUM(id) FROM %1$s WHERE " + NEAR + " GROUP BY 1 LIMIT 1000");
  }

  @ParameterizedTest
  @MethodSource("queries")
  void aPolicyHidesRowsFromEveryPlan(String sql) {
    List<String> expected = answer(sql, "own");
    assertNotEquals(expected, answer(sql, "everyone"));
    assertEquals(expected, answer(POLICY + sql, "everyone"));
    assertEquals(expected, answer("SET skipIndexes = 'loc=h3'; " + POLICY + sql, "everyone"));
  }

  /** The multi-stage engine's leaves are planned through this other method. */
  @Test
  void aPolicyHidesRowsFromAStream() throws Exception {
    String sql = "SELECT id FROM %1$s WHERE " + NEAR + " LIMIT 3000";
    PinotQuery parsed = CalciteSqlParser.compileToPinotQuery((POLICY + sql).formatted("everyone"));
    QueryContext query =
        QueryContextConverterUtils.getQueryContext(new RlsFiltersRewriter().rewrite(parsed));
    query.setSchema(everyone.schema());
    query.setEndTimeMs(Long.MAX_VALUE);
    PlanMaker maker = PluginManager.get().createInstance(InstancePlanMakerImplV2.class.getName());
    List<SegmentContext> segments = everyone.segments().stream().map(SegmentContext::new).toList();
    List<Object[]> rows = new ArrayList<>();
    ExecutorService pool = Executors.newSingleThreadExecutor();
    try (QueryThreadContext context = QueryThreadContext.openForSseTest()) {
      ExecutorService workers = QueryThreadContext.contextAwareExecutorService(pool);
      InstanceResponseBlock end =
          maker
              .makeStreamingInstancePlan(
                  segments, query, workers, block -> rows.addAll(block.getRows()))
              .execute();
      assertEquals(Map.of(), end.getExceptions());
    } finally {
      pool.shutdown();
    }
    assertEquals(answer(sql, "own"), rows.stream().map(Arrays::toString).sorted().toList());
  }

  @Test
  void aPolicyLeavesTheIndexInUse() {
    String plan = answer(POLICY + "EXPLAIN PLAN FOR " + queries().get(0), "everyone").toString();
    assertTrue(plan.contains("FILTER_GEO_INDEX"), plan);
  }

  @ParameterizedTest
  @MethodSource("queries")
  void noErrorNamesAHiddenRow(String sql) {
    assumeNewer();
    assertEquals(answer(sql, "own"), answer(POLICY + sql, "hiding"));
    assertEquals(
        answer(sql, "own"), answer("SET skipIndexes = 'loc=h3'; " + POLICY + sql, "hiding"));
  }

  @Test
  void thatRowIsNamedToAUserWhoMaySeeIt() {
    QueryFailure error = assertThrows(QueryFailure.class, () -> answer(queries().get(0), "hiding"));
    assertTrue(error.getMessage().contains("99.125"), error.getMessage());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "WHERE " + NEAR})
  void groupingSetsGiveEveryLevel(String where) {
    assumeNewer();
    String from = " FROM %1$s " + where;
    String nulls = "SET enableNullHandling = true; ";
    for (String key : List.of("tenant", CELL)) {
      for (String options : List.of("", nulls)) {
        String select = options + "SELECT " + key + ", COUNT(*)" + from;
        List<String> expected =
            new ArrayList<>(answer(select + " GROUP BY 1 LIMIT 1000", "everyone"));
        expected.add(answer("SELECT COUNT(*)" + from, "everyone").get(0).replace("[", "[null, "));
        String rollup = select + " GROUP BY ROLLUP(" + key + ")";
        assertEquals(expected, answer(rollup + " LIMIT 1000", "everyone"));
        assertEquals(
            expected.subList(expected.size() - 1, expected.size()),
            answer(rollup + " ORDER BY COUNT(*) DESC LIMIT 1", "everyone"));
      }
    }
  }

  @Test
  void aRawColumnMayHaveADictionaryToo() {
    assumeNewer();
    String inverted = "\"inverted\": {}, \"dictionary\": {}";
    String ts = ", {\"name\": \"ts\", \"encodingType\": \"RAW\", \"indexes\": {" + inverted + "}}";
    EmbeddedTable table = table("shared", ", " + inverted, ts);
    table.addSegment(ROWS);
    assertTrue(table.reload(config("shared", ", " + inverted, ts).replace("[7]", "[6, 7]")));
    for (String column : List.of("loc", "ts")) {
      var source = table.segments().get(0).getDataSource(column);
      assertFalse(source.getDictionary() == null || source.getForwardIndex().isDictionaryEncoded());
    }
    for (String sql : queries()) {
      assertEquals(answer(sql, "everyone"), answer(sql, "shared"), sql);
      assertEquals(answer(sql, "everyone"), answer("SET skipIndexes = 'loc=h3'; " + sql, "shared"));
    }
  }

  /** The two versions hand a comparison with a column over in different forms. */
  @ParameterizedTest
  @CsvSource({"<, 1", "<=, 2", ">, 1", ">=, 2", "=, 1"})
  void aNullMeasureFailsAComparisonWithAColumn(String operator, long matches) {
    table("gaps", "", "")
        .addSegment(
            List.of(
                row(0, 2, 1, 0),
                row(1, 2, 2, 0),
                row(2, 2, 3, 0),
                Map.of("id", 3, "ts", 0, "tenant", 2)));
    try {
      for (String measure : List.of("ST_X(loc)", "ST_X(loc) * 1", "ABS(ST_X(loc))")) {
        String sql = "SELECT COUNT(*) FROM gaps WHERE %s %s tenant".formatted(measure, operator);
        assertEquals(matches, pinot.query(sql).value(), sql);
      }
    } finally {
      pinot.dropTable("gaps");
    }
  }

  private static void assumeNewer() {
    assumeFalse(PinotVersion.VERSION.startsWith("1.5."), "Skipped: needs Pinot 1.6");
  }
}
