package org.apache.pinot.geo.embedded;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.pinot.core.data.manager.offline.DimensionTableDataManager;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedPinotTest {
  private static final long NOW = 1_700_000_000_000L;
  private static final String SCHEMA =
      """
      {"schemaName": "t", "primaryKeyColumns": ["id"],
       "dimensionFieldSpecs": [{"name": "id", "dataType": "INT"},
         {"name": "name", "dataType": "STRING"}, {"name": "gone", "dataType": "BOOLEAN"}],
       "dateTimeFieldSpecs": [{"name": "ts", "dataType": "LONG",
         "format": "EPOCH|MILLISECONDS", "granularity": "1:MILLISECONDS"}]}
      """;
  private static final String STRICT =
      ", \"routing\": {\"instanceSelectorType\": \"strictReplicaGroup\"}";

  private EmbeddedPinot pinot;

  @BeforeEach
  void start(@TempDir Path dir) {
    pinot = new EmbeddedPinot(dir);
  }

  @AfterEach
  void stop() {
    pinot.close();
  }

  private static String config(String name, String type, String indexes, String more) {
    return """
        {"tableName": "%s", "tableType": "%s", "tenants": {}, "metadata": {},
         "segmentsConfig": {"timeColumnName": "ts", "replication": "1"},
         "tableIndexConfig": {"nullHandlingEnabled": true %s} %s}
        """
        .formatted(name, type, indexes, more);
  }

  private EmbeddedTable table(String type, String indexes, String more) {
    return pinot.createTable(config("t", type, indexes, more), SCHEMA);
  }

  private static Map<String, Object> row(Object id, String name, long time) {
    Map<String, Object> row = new HashMap<>(Map.of("id", id, "ts", NOW + time));
    row.put("name", name);
    return row;
  }

  private List<Object> column(String sql) {
    return pinot.query(sql).column(0);
  }

  private void assertFails(String sql, String part) {
    String message = assertThrows(QueryFailure.class, () -> pinot.query(sql)).getMessage();
    assertTrue(message.contains(part), message);
  }

  @Test
  void answersAsABrokerDoes() {
    EmbeddedTable table = table("OFFLINE", "", "");
    assertEquals(0L, pinot.query("SELECT COUNT(*) FROM t").value());
    table.addSegment(List.of(row(1, "a", 0), row(2, null, 1)));
    table.addSegment(List.of());
    table.addSegment(List.of(row(3, "a", 2)));

    assertEquals(List.of("gone", "id", "name", "ts"), pinot.query("SELECT * FROM T").columns());
    assertEquals(List.of(3, 2, 1), column("SELECT ID FROM t ORDER BY T.Ts DESC"));
    assertEquals(List.of(2L, 1L), column("SELECT COUNT(*) c FROM t GROUP BY name ORDER BY c DESC"));
    assertEquals(
        Arrays.asList("a", null, "a"),
        column("SET enableNullHandling=true; SELECT name FROM t ORDER BY id"));
    assertEquals(List.of(), column("SELECT id FROM t WHERE 1 = 0"));
    assertEquals(3, column("SELECT id FROM t WHERE 1 = 1").size());
    assertEquals(2, pinot.execute("SELECT id FROM t WHERE id = 3").getNumSegmentsPrunedByServer());
    assertEquals("[x, 1]\n[A, 1]", pinot.query("SELECT upper('a') AS x, 1").toString());
    assertFails("SELECT nope FROM t", "Unknown columnName 'nope'");
    assertFails("SELECT id FROM nope", "nope does not exist");
    assertFails("SELECT FROM", "FROM");
    assertFails("SELECT nope(id) FROM t", "nope");
  }

  @Test
  void refusesWhatAControllerRefuses() {
    assertThrows(
        IllegalStateException.class,
        () -> table("OFFLINE", ", \"invertedIndexColumns\": [\"nope\"]", ""));
  }

  @Test
  void reloadAndLoadApplyTheConfig() {
    EmbeddedTable table = table("OFFLINE", "", "");
    table.addSegment(List.of(row(1, "b", 0), row(2, "a", 1), row(3, "b", 1)));
    table.addSegment(List.of());
    String inverted = ", \"invertedIndexColumns\": [\"name\"]";
    EmbeddedTable other = pinot.createTable(config("u", "OFFLINE", inverted, ""), SCHEMA);
    other.loadSegmentAsIs(table.segmentDirs().get(0));
    assertFalse(usesInvertedIndex("u"));
    other.loadSegment(table.segmentDirs().get(0));
    assertTrue(usesInvertedIndex("u"));
    assertEquals(1, other.segments().size());

    assertFalse(usesInvertedIndex("t"));
    assertTrue(table.reload(config("t", "OFFLINE", inverted, "")));
    assertTrue(usesInvertedIndex("t"));
    assertFalse(table.reload(table.config()));
    assertTrue(table.reload(table.config().toJsonString(), SCHEMA.replace("gone", "added")));
    assertEquals(List.of(false), column("SELECT DISTINCT added FROM t"));
  }

  @Test
  void aMountedSegmentOutlivesReloadAndDrop() {
    EmbeddedTable table = table("OFFLINE", "", "");
    table.addSegment(List.of(row(1, "b", 0), row(2, "a", 1), row(3, "b", 1)));
    String inverted = ", \"invertedIndexColumns\": [\"name\"]";
    EmbeddedTable other = pinot.createTable(config("u", "OFFLINE", inverted, ""), SCHEMA);
    other.mountSegment(table.segmentDirs().get(0));
    assertEquals(table.segmentDirs(), other.segmentDirs());
    assertEquals(List.of(2), column("SELECT id FROM u WHERE name = 'a'"));

    assertTrue(other.reload(other.config()));
    assertTrue(usesInvertedIndex("u"));
    pinot.dropTable("u");
    assertFalse(table.reload(table.config()), "the original's files have changed");
    assertEquals(List.of(2), column("SELECT id FROM t WHERE name = 'a'"));
  }

  private boolean usesInvertedIndex(String table) {
    return pinot
        .query("EXPLAIN PLAN FOR SELECT id FROM " + table + " WHERE name = 'a'")
        .toString()
        .contains("FILTER_INVERTED_INDEX");
  }

  @Test
  void commitSortsAndBadRowsFollowTheConfig() {
    String ingestion =
        """
        , "ingestionConfig": {"continueOnError": %s, "transformConfigs":
           [{"columnName": "name", "transformFunction": "upper(raw)"}]}
        """;
    String sorted = ", \"sortedColumn\": [\"id\"]";
    EmbeddedTable table = table("REALTIME", sorted, ingestion.formatted(false));
    table.consume(Map.of("id", 2, "raw", "b", "ts", NOW));
    table.consume(Map.of("id", 1, "raw", "a", "ts", NOW));
    assertThrows(RuntimeException.class, () -> table.consume(row("bad", "c", 0)));
    assertEquals(List.of("B", "A"), column("SELECT name FROM t ORDER BY $docId"));
    assertEquals(List.of(), table.segmentDirs());
    table.commit();
    assertEquals(List.of("A", "B"), column("SELECT name FROM t ORDER BY $docId"));

    table.reload(config("t", "REALTIME", sorted, ingestion.formatted(true)));
    table.consume(row("bad", "c", 0));
    assertEquals(3L, pinot.query("SELECT COUNT(*) FROM t").value());
  }

  @Test
  void queriesRunWhileRowsArrive() {
    EmbeddedTable table = table("REALTIME", "", "");
    CompletableFuture<Void> writer =
        CompletableFuture.runAsync(
            () -> {
              for (int id = 1; id <= 3000; id++) {
                table.consume(row(id, "a", id));
                if (id % 1000 == 0) {
                  table.commit();
                }
              }
            });
    long seen = 0;
    while (!writer.isDone()) {
      long count = (Long) pinot.query("SELECT COUNT(*) FROM t WHERE id > 0").value();
      assertTrue(count >= seen);
      seen = count;
    }
    writer.join();
    assertEquals(3000L, pinot.query("SELECT COUNT(*) FROM t").value());
  }

  @Test
  void upsertKeepsTheLatestRowOfEachKey() {
    String upsert = ", \"upsertConfig\": {\"mode\": \"FULL\", \"deleteRecordColumn\": \"gone\"}";
    EmbeddedTable table = table("REALTIME", "", STRICT + upsert);
    table.addSegment(List.of(row(1, "old", 0), row(2, "kept", 0), row(3, "deleted", 0)));
    table.consume(row(1, "new", 2));
    table.consume(row(1, "late", 1));
    table.consume(Map.of("id", 3, "gone", true, "ts", NOW + 1));
    for (Runnable step :
        List.<Runnable>of(() -> {}, table::commit, () -> table.reload(table.config()))) {
      step.run();
      assertEquals(List.of("new", "kept"), column("SELECT name FROM t ORDER BY id"));
      assertEquals(6L, pinot.query("SET skipUpsert=true; SELECT COUNT(*) FROM t").value());
    }
  }

  @Test
  void dedupKeepsTheFirstRowOfEachKey() {
    EmbeddedTable table =
        table("REALTIME", "", STRICT + ", \"dedupConfig\": {\"dedupEnabled\": true}");
    table.consume(row(1, "first", 0));
    table.consume(row(1, "second", 1));
    table.commit();
    table.consume(row(1, "third", 2));
    assertEquals(List.of("first"), column("SELECT name FROM t"));
  }

  @Test
  void dimensionTablesServeLookups() {
    table("OFFLINE", "", "").addSegment(List.of(row(1, "fact", 0)));
    EmbeddedTable names =
        pinot.createTable(config("d", "OFFLINE", "", ", \"isDimTable\": true"), SCHEMA);
    names.addSegment(List.of(row(1, "one", 0)));
    String sql = "SELECT lookUp('d', 'name', 'id', id) FROM t";
    assertEquals("one", pinot.query(sql).value());
    String segment = names.segments().get(0).getSegmentName();
    names.replaceSegment(segment, List.of(row(1, "uno", 0)));
    assertEquals("uno", pinot.query(sql).value());
    names.dropSegment(segment);
    assertFails(sql, "not populated");
    pinot.dropTable("d");
    assertNull(DimensionTableDataManager.getInstanceByTableName("d_OFFLINE"));
  }
}
