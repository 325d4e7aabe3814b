package org.apache.pinot.geo.cluster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.testing.Docs;
import org.apache.pinot.spi.utils.JsonUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The examples in one process. Multi-stage queries need a cluster: see {@link ExamplesIT}. */
class ExamplesTest {
  private static Examples examples;
  private static EmbeddedPinot pinot;

  @BeforeAll
  static void load(@TempDir Path dir) throws Exception {
    examples = new Examples();
    pinot = new EmbeddedPinot(dir);
    for (ExampleTable example : examples.tables) {
      EmbeddedTable table =
          pinot.createTable(example.config().toString(), example.schema().toString());
      List<Map<String, Object>> rows = new ArrayList<>();
      for (JsonNode row : examples.rows(example.name())) {
        rows.add(JsonUtils.jsonNodeToMap(row));
      }
      if (example.isStream()) {
        // Rows of the answers lie on both sides of the commit.
        int committed = rows.size() - 20;
        rows.subList(0, committed).forEach(table::consume);
        table.commit();
        rows.subList(committed, rows.size()).forEach(table::consume);
      } else {
        table.addSegment(rows);
      }
    }
  }

  @AfterAll
  static void close() {
    pinot.close();
  }

  @TestFactory
  Stream<DynamicTest> queriesGiveTheRightRowsByTheirIndex() throws IOException {
    return examples.queries().stream()
        .filter(query -> !query.needsMultiStage())
        .map(query -> dynamicTest(query.name(), () -> check(query)));
  }

  @Test
  void queryThatTrinoPassesThroughUsesTheIndex() throws IOException {
    String quoted = Docs.blocks("docs/integrations.md", "sql").get(0).split("\"")[1];
    // Trino works the point out itself, and sends its bytes and the radius as text.
    String sent =
        quoted.replace(
            "ST_Point(-73.98, 40.76, 1)) < 500", "'80c0527eb851eb851f40446147ae147ae1') < '500'");
    assertNotEquals(quoted, sent);
    long near =
        examples.rows("trips").stream()
            .filter(row -> BruteForce.metres(row, -73.98, 40.76) < 500)
            .count();
    assertEquals(near, ask(sent).rows().size());
    assertTrue(ask("EXPLAIN PLAN FOR " + sent).rows().toString().contains(Examples.GEO_INDEX));
  }

  /** The multi-stage planner writes this cast for a constant geometry: see {@link FunctionsIT}. */
  @Test
  void geometryCastToBytesIsUnchanged() throws IOException {
    String sql = "SELECT %s FROM zones ORDER BY name";
    assertEquals(ask(sql.formatted("geo")).rows(), ask(sql.formatted("CAST(geo AS BYTES)")).rows());
  }

  private static void check(Examples.Query query) throws IOException {
    BruteForce.assertRows(query.expected(), ask(query.sql()), query.name());
    String plan = ask(query.explain()).rows().toString();
    assertTrue(plan.contains(query.operator()), query.name() + ": " + plan);
  }

  private static Answer ask(String sql) throws IOException {
    return Answer.of(sql, JsonUtils.stringToJsonNode(pinot.execute(sql).toJsonString()));
  }
}
