package org.apache.pinot.geo.cases;

import static org.apache.pinot.geo.cases.TestPinot.NULLS_ON;
import static org.apache.pinot.geo.cases.TestPinot.PINOT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pinot.common.utils.DataSchema.ColumnDataType;
import org.apache.pinot.geo.embedded.QueryFailure;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.apache.pinot.geo.sql.SqlFunction;
import org.apache.pinot.spi.data.FieldSpec;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the project's own cases (see {@link FunctionCase}) wherever a function can be called. {@code
 * -Dcases=REGEX} keeps the files whose names match.
 */
class FunctionCasesTest {
  private static final List<FunctionCase> CASES = FunctionCase.all();
  private static final Map<Integer, String> INGESTED_COLUMNS = new HashMap<>();
  private static CallTable table;

  @BeforeAll
  static void load() {
    table = new CallTable("cases", CASES.stream().map(FunctionCase::call).toList());
    ingest();
  }

  /** One derived column for each overload. Only its own cases' rows have its source fields. */
  private static void ingest() {
    Map<String, FieldSpec> columns = new TreeMap<>();
    Map<String, String> transforms = new HashMap<>();
    List<Map<String, Object>> rows = new ArrayList<>();
    for (int id = 0; id < CASES.size(); id++) {
      FunctionCase each = CASES.get(id);
      Call call = each.call();
      // Pinot stores an empty array as null.
      if (each.fails() || !each.holdsForScalar() || each.answer().endsWith("[]")) {
        continue;
      }
      String column = "of_" + call.function() + call.arguments().size();
      ColumnDataType type = each.resultType();
      columns.put(column, TestPinot.column(column, type.toDataType(), !type.isArray()));
      transforms.put(column, call.sql(i -> column + "_" + i, call.function()));
      Map<String, Object> row = new HashMap<>(Map.of("id", id));
      for (int i = 0; i < call.arguments().size(); i++) {
        Object argument = call.arguments().get(i);
        row.put(column + "_" + i, argument == null ? null : Call.asRead(argument));
      }
      rows.add(row);
      INGESTED_COLUMNS.put(id, column);
    }
    TestPinot.table("ingested", List.copyOf(columns.values()), transforms).addSegment(rows);
  }

  @TestFactory
  Stream<DynamicTest> everyCaseHoldsEverywhere() {
    return IntStream.range(0, CASES.size())
        .mapToObj(id -> dynamicTest(CASES.get(id).line(), () -> run(id)));
  }

  private static void run(int id) {
    FunctionCase each = CASES.get(id);
    Call call = each.call();
    try {
      each.check("on columns", () -> table.select(id, call.onColumns()));
      // Pinot cannot send a constant array of text to a server.
      if (call.arguments().size() > 1
          && call.arguments().stream().noneMatch(String[].class::isInstance)) {
        each.check("first constant", () -> table.select(id, call.sql(i -> i == 0)));
        each.check("rest constant", () -> table.select(id, call.sql(i -> i > 0)));
      }
      if (each.holdsForScalar()) {
        each.check("folded", () -> table.select(id, call.sql(i -> true)));
      }
      if (INGESTED_COLUMNS.containsKey(id)) {
        String sql =
            "SELECT %s FROM ingested WHERE id = %d".formatted(INGESTED_COLUMNS.get(id), id);
        each.check("transformConfigs", () -> PINOT.query(NULLS_ON + sql).value());
      }
      if (!each.fails() && !call.arguments().isEmpty()) {
        filterAndGroup(id, call.onColumns());
      }
    } catch (QueryFailure e) {
      fail(each.line() + " failed: " + e.getMessage());
    }
  }

  private static void filterAndGroup(int id, String call) {
    String line = CASES.get(id).line();
    Object value = table.select(id, call);
    boolean array = value != null && value.getClass().isArray();
    List<Object> values = array ? Call.elements(value) : Collections.singletonList(value);
    if (values.isEmpty() || (value == null && CASES.get(id).resultType().isArray())) {
      return;
    }
    String test = value == null ? " IS NULL" : " = " + Call.literal(values.get(0));
    assertEquals(1L, table.query(id, "COUNT(*)", "AND " + call + test).value(), "WHERE: " + line);
    List<Object> groups = table.query(id, call + ", COUNT(*)", "GROUP BY 1 LIMIT 10000").column(0);
    assertEquals(new HashSet<>(values), new HashSet<>(groups), "GROUP BY: " + line);
  }

  private static List<Integer> firstCases() {
    return FunctionCase.firstOfEach(CASES).stream().map(CASES::indexOf).toList();
  }

  @Test
  void everyOverloadHasACase() {
    assumeTrue(System.getProperty("cases") == null, "only some files were chosen");
    // An alias has a method of its own, with an equal annotation.
    List<GeoFunction> tested =
        FunctionCase.firstOfEach(CASES).stream()
            .map(each -> SqlFunction.annotation(each.overload()))
            .toList();
    List<String> untested =
        SqlFunction.all().stream()
            .flatMap(function -> function.overloads().stream())
            .map(SqlFunction::annotation)
            .filter(overload -> !tested.contains(overload))
            .map(GeoFunction::example)
            .toList();
    assertEquals(List.of(), untested);
  }

  @Test
  void nullInGivesNullOut() {
    for (int id : firstCases()) {
      Call call = CASES.get(id).call();
      if (!call.arguments().isEmpty() && !CASES.get(id).resultType().isArray()) {
        assertNull(table.select(CASES.size(), call.onColumns()), call.onColumns());
        for (int i = 0; i < call.arguments().size(); i++) {
          String sql = call.with(i, null).onColumns();
          assertNull(table.select(id, sql), sql);
        }
      }
    }
  }

  @Test
  void geographyAndMixedKindsAreRefusedAsDeclared() {
    for (int id : firstCases()) {
      FunctionCase each = CASES.get(id);
      GeoFunction declared = SqlFunction.annotation(each.overload());
      List<Class<?>> types = List.of(each.overload().getParameterTypes());
      int last = types.lastIndexOf(Shape.class);
      boolean refused = declared.geography() == GeoFunction.Geography.REFUSED;
      boolean mixed = types.indexOf(Shape.class) < last && !declared.allowsMixedKinds();
      if (last >= 0
          && (refused || mixed)
          && each.call().arguments().get(last) instanceof byte[] bytes) {
        Shape shape = Shape.of(bytes);
        Call call =
            each.call().with(last, Shape.of(shape.geometry(), !shape.isGeography()).bytes());
        String message =
            assertThrows(
                    QueryFailure.class,
                    () -> table.select(id, call.sql(i -> i == last)),
                    each.line())
                .getMessage();
        assertTrue(
            message.contains(call.function() + ": ") && message.contains("toGeometry"), message);
      }
    }
  }
}
