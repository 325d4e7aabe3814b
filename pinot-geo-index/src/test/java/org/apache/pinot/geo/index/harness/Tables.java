package org.apache.pinot.geo.index.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.embedded.QueryFailure;
import org.apache.pinot.geo.embedded.QueryResult;
import org.apache.pinot.geo.index.harness.TableSpec.Keys;

/** The same rows in real Pinot twice: in table {@code t} with the index, and in one without. */
public final class Tables implements AutoCloseable {
  public static final String INDEX = "FILTER_GEO_INDEX";
  public static final String SCAN = "FILTER_GEO_SCAN";
  public static final String NEAREST = "FILTER_GEO_NEAREST";
  public static final String SKIP_INDEX = "SET skipIndexes='loc=h3'; ";

  /**
   * Pinot's broker shows any null group key as a placeholder if one server gave the final result.
   */
  public static final String NULL_HANDLING =
      "SET enableNullHandling=true; SET serverReturnFinalResult=false; ";

  static final String PLAIN = "plain";

  private final Path dir;
  private final EmbeddedPinot pinot;
  private final EmbeddedTable indexed;
  private final EmbeddedTable plain;
  private final Keys keys;
  private final List<Row> rows = new ArrayList<>();
  private List<Row> live;

  /** Works in a directory of its own under {@code parent}, and deletes it on closing. */
  public Tables(Path parent, TableSpec spec) {
    dir = parent.resolve("pinot-" + System.identityHashCode(this));
    pinot = new EmbeddedPinot(dir, 2);
    indexed = pinot.createTable(spec.config("t"), TableSpec.SCHEMA);
    plain = pinot.createTable(spec.configWithoutIndex(PLAIN), TableSpec.SCHEMA);
    keys = spec.keys();
  }

  public EmbeddedPinot pinot() {
    return pinot;
  }

  public EmbeddedTable indexed() {
    return indexed;
  }

  /** Adds a sealed segment. */
  public Tables add(List<Row> segment) {
    List<Map<String, Object>> values = segment.stream().map(Row::values).toList();
    indexed.addSegment(values);
    plain.addSegment(values);
    note(segment);
    return this;
  }

  /** Loads a segment of these rows that was built elsewhere, leaving its index as it is. */
  public Tables load(Path segmentDir, List<Row> segment) {
    indexed.loadSegmentAsIs(segmentDir);
    plain.loadSegment(segmentDir);
    note(segment);
    return this;
  }

  public Tables consume(List<Row> arriving) {
    for (Row row : arriving) {
      indexed.consume(row.values());
      plain.consume(row.values());
    }
    note(arriving);
    return this;
  }

  /** Consumes a row with any bytes at all in the indexed column. */
  public Tables consumeWith(Row row, byte[] loc) {
    Map<String, Object> values = row.values();
    values.put("loc", loc);
    indexed.consume(values);
    plain.consume(values);
    note(List.of(row));
    return this;
  }

  public Tables commit() {
    indexed.commit();
    plain.commit();
    return this;
  }

  /** Returns whether any segment was processed. */
  public boolean reload(TableSpec spec) {
    return indexed.reload(spec.config("t"));
  }

  /** Checks a question with null handling off and on. */
  public void check(Question question) {
    check(question, false);
    check(question, true);
  }

  /**
   * The index, the same table with its index skipped, and the table with none must all be right.
   */
  public void check(Question question, boolean nullHandling) {
    Consumer<List<List<Object>>> check = question.check().apply(liveRows(), nullHandling);
    List<AssertionError> failures = new ArrayList<>();
    List<String> failed = new ArrayList<>();
    String sql = (nullHandling ? NULL_HANDLING : "") + question.sql();
    ways(sql)
        .forEach(
            (way, spelled) -> {
              try {
                check.accept(answer(spelled));
              } catch (AssertionError | QueryFailure e) {
                failed.add(way);
                failures.add(new AssertionError(e.getMessage(), e));
              }
            });
    if (!failed.isEmpty()) {
      throw new AssertionError(
          "Wrong %s: %.600s%n%s".formatted(failed, failures.get(0).getMessage(), sql),
          failures.get(0));
    }
  }

  /** Checks the rows and the count of a filter whose answer is known. */
  public void checkIds(String where, Integer... ids) {
    Condition known = Condition.of(where, row -> List.of(ids).contains(row.id()));
    check(Question.ids(known));
    check(Question.count(known));
  }

  /** Checks only that every way of answering gives the same rows, in the same order. */
  public void checkUnchanged(String sql) {
    List<List<Object>> indexedAnswer = answer(sql);
    ways(sql).values().forEach(way -> assertEquals(answer(way), indexedAnswer, way));
  }

  /** Checks that every way of answering refuses the query with the same message, and returns it. */
  public String checkRefused(String sql) {
    List<String> messages =
        ways(sql).values().stream()
            .map(way -> assertThrows(QueryFailure.class, () -> pinot.query(way), way).getMessage())
            .map(message -> message.replaceAll("Caught exception[^:]*: (class [^:]*: )?", ""))
            .distinct()
            .toList();
    assertEquals(1, messages.size(), () -> sql + ": " + messages);
    return messages.get(0);
  }

  /** A query on {@code t}, spelled for each of the three ways to answer it. */
  public static Map<String, String> ways(String sql) {
    return Map.of(
        "indexed",
        sql,
        "skipping the index",
        SKIP_INDEX + sql,
        "with no index",
        sql.replace(" FROM t", " FROM " + PLAIN));
  }

  /** The rows of an answer, with every whole number as a long. */
  public List<List<Object>> answer(String sql) {
    return rowsOf(pinot.query(sql));
  }

  static List<List<Object>> rowsOf(QueryResult result) {
    return result.rows().stream()
        .map(row -> Arrays.stream(row).map(Tables::widened).toList())
        .toList();
  }

  /** The plans of all segments. Options go before the last semicolon. */
  public String plan(String sql) {
    int query = sql.lastIndexOf(';') + 1;
    QueryResult plan =
        pinot.query(
            "SET explainPlanVerbose=true; %s EXPLAIN PLAN FOR %s"
                .formatted(sql.substring(0, query), sql.substring(query)));
    return plan.toString();
  }

  /** How many stored values the query's filter reads. */
  public long reads(String sql) {
    return pinot.query(sql).response().getNumEntriesScannedInFilter();
  }

  /** Checks the question, and that the operator serves it only where there is an index to use. */
  public void checkServed(Question question, String operator) {
    check(question);
    assertPlanHas(question.sql(), operator);
    assertPlanLacks(question.sql(), SCAN);
    assertPlanLacks(SKIP_INDEX + question.sql(), operator);
  }

  public void assertPlanHas(String sql, String operator) {
    String plan = plan(sql);
    assertTrue(plan.contains(operator), () -> "No " + operator + " for " + sql + "\n" + plan);
  }

  public void assertPlanLacks(String sql, String operator) {
    String plan = plan(sql);
    assertFalse(plan.contains(operator), () -> operator + " for " + sql + "\n" + plan);
  }

  @Override
  public void close() {
    pinot.close();
    FileUtils.deleteQuietly(dir.toFile());
  }

  private static Object widened(Object value) {
    return value instanceof Integer whole ? Long.valueOf(whole) : value;
  }

  private void note(List<Row> added) {
    rows.addAll(added);
    live = null;
  }

  boolean isConsuming() {
    return indexed.segments().size() > indexed.segmentDirs().size();
  }

  /** The rows that upserts and dedup leave. */
  List<Row> liveRows() {
    if (live == null) {
      live = findLiveRows();
    }
    return live;
  }

  private List<Row> findLiveRows() {
    if (keys == Keys.APPEND) {
      return rows;
    }
    Map<Integer, Row> kept = new HashMap<>();
    for (Row row : rows) {
      kept.merge(
          row.courier(),
          row,
          (old, next) -> keys == Keys.DEDUP || next.ts() < old.ts() ? old : next);
    }
    return kept.values().stream()
        .filter(row -> keys != Keys.UPSERT_AND_DELETE || !row.gone())
        .toList();
  }
}
