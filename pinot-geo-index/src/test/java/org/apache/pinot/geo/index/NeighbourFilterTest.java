package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.index.harness.Tables;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Beside our index, Pinot reads another column's index by shortcuts that a scan never takes. */
class NeighbourFilterTest {
  private static final int ROWS = 600;
  private static final String SCHEMA =
      """
      {"schemaName": "t", "dimensionFieldSpecs": [
        {"name": "id", "dataType": "INT"}, {"name": "loc", "dataType": "BYTES"},
        {"name": "size", "dataType": "INT"}]}
      """;
  private static final String CONFIG =
      """
      {"tableName": "t", "tableType": "OFFLINE", "tenants": {}, "metadata": {},
       "segmentsConfig": {"replication": "1"}, "tableIndexConfig": {"nullHandlingEnabled": true},
       "fieldConfigList": [
         {"name": "loc", "encodingType": "RAW", "indexes": {"h3": {"resolution": [5]}}},
         {"name": "size", "encodingType": "%s", "indexes": {"%s": {}}}]}
      """;

  /** What a term keeps of the sizes. Under null handling, none keeps a null. */
  private static final Map<String, IntPredicate> TERMS =
      Map.of(
          "size = 2", size -> size == 2,
          "size != 2", size -> size != 2,
          "size NOT IN (1, 2)", size -> size != 1 && size != 2,
          "NOT size = 2", size -> size != 2,
          "NOT size != 2", size -> size == 2,
          "size < 3", size -> size < 3,
          "NOT (size = 1 OR size = 3)", size -> size != 1 && size != 3);

  /** Rows lie a thousandth of a degree apart, so these hold none, some and all of them. */
  private static final Map<String, IntPredicate> REGIONS =
      Map.of(
          "ST_X(loc) > 5", id -> false,
          "ST_X(loc) < 0.2005", id -> id <= 200,
          "ST_X(loc) < 5", id -> true);

  /** A missing size is stored as the least int. */
  private static int size(int id, boolean sorted) {
    return id < 100 || (!sorted && id % 7 == 0) ? Integer.MIN_VALUE : sorted ? id / 120 : id % 5;
  }

  @ParameterizedTest(name = "{0} with {1} index, sorted {2}")
  @CsvSource({
    "DICTIONARY, inverted, false",
    "DICTIONARY, inverted, true",
    "DICTIONARY, range, false",
    "RAW, range, false"
  })
  void countsAndRowsAreAScans(String encoding, String index, boolean sorted, @TempDir Path dir) {
    try (EmbeddedPinot pinot = new EmbeddedPinot(dir, 1)) {
      pinot
          .createTable(CONFIG.formatted(encoding, index), SCHEMA)
          .addSegment(IntStream.range(0, ROWS).mapToObj(id -> row(id, sorted)).toList());
      List<Executable> checks = new ArrayList<>();
      for (String options : List.of("", Tables.NULL_HANDLING)) {
        TERMS.forEach(
            (term, keeps) -> {
              IntPredicate passes =
                  id ->
                      keeps.test(size(id, sorted))
                          && (options.isEmpty() || size(id, sorted) != Integer.MIN_VALUE);
              REGIONS.forEach(
                  (region, holds) -> {
                    checks.add(
                        () -> check(pinot, options, region + " AND " + term, holds.and(passes)));
                    checks.add(
                        () -> check(pinot, options, region + " OR " + term, holds.or(passes)));
                  });
            });
      }
      assertAll(checks);
    }
  }

  private static Map<String, Object> row(int id, boolean sorted) {
    Map<String, Object> row =
        new HashMap<>(Map.of("id", id, "loc", SPHERE.point(id / 1000.0, 0).bytes()));
    row.put("size", size(id, sorted) == Integer.MIN_VALUE ? null : size(id, sorted));
    return row;
  }

  private static void check(EmbeddedPinot pinot, String options, String where, IntPredicate kept) {
    List<Integer> ids = IntStream.range(0, ROWS).filter(kept).boxed().toList();
    for (String prefix : List.of(options, Tables.SKIP_INDEX + options)) {
      String count = prefix + "SELECT COUNT(*) FROM t WHERE " + where;
      assertEquals((long) ids.size(), pinot.query(count).rows().get(0)[0], count);
      String rows = prefix + "SELECT id FROM t WHERE " + where + " ORDER BY id LIMIT " + ROWS;
      assertEquals(ids, pinot.query(rows).rows().stream().map(row -> row[0]).toList(), rows);
    }
  }
}
