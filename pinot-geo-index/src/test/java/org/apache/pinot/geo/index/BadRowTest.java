package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Condition.NONE;
import static org.apache.pinot.geo.index.harness.Space.PLANE;
import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pinot.geo.index.harness.Condition;
import org.apache.pinot.geo.index.harness.Nearest;
import org.apache.pinot.geo.index.harness.Population;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.Question;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.TableSpec.Keys;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Rows that no function can answer for: the index neither hides them nor loses their neighbours.
 */
class BadRowTest {
  private static final String CENTER = SPHERE.point(13.4, 52.5).sql();
  private static final int BAD_ID = 150;

  @TempDir Path dir;

  static Stream<Arguments> badRows() {
    byte[] line = SPHERE.read("LINESTRING(0 0, 1 1, 2 0)").bytes();
    return Stream.of(
        Arguments.of("geometry among geography", PLANE.point(100, 10).bytes(), "geograph"),
        Arguments.of("a planar shape", PLANE.box(100, 10, 101, 11).bytes(), "geograph"),
        Arguments.of("an unknown type", new byte[] {(byte) 0x99, 1, 2}, "not a Pinot geometry"),
        Arguments.of(
            "a cut-off line", Arrays.copyOf(line, line.length - 9), "not a Pinot geometry"),
        Arguments.of("latitude 100", SPHERE.point(13, 100).bytes(), "latitude"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("badRows")
  void givesTheScansErrorAndShiftsNoOtherRow(String name, byte[] bytes, String cause) {
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5, 9))) {
      List<Row> rows = Population.city(5, SPHERE, Contents.POINTS).next(400);
      tables.consume(rows.subList(0, BAD_ID)).consumeWith(rows.get(BAD_ID), bytes);
      tables.consume(rows.subList(BAD_ID + 1, rows.size()));
      Condition later = Condition.of("id > " + BAD_ID, row -> row.id() > BAD_ID);
      Condition near = Term.distanceTo(SPHERE.point(13.4, 52.5)).is("%s < 9000", d -> d < 9000);
      for (int state = 0; state < 2; state++) {
        for (String sql :
            List.of(
                "SELECT COUNT(*) FROM t WHERE ST_Distance(loc, %s) < 100",
                "SELECT SUM(id) FROM t WHERE NOT ST_DWithin(loc, %s, 30000000)",
                "SELECT id FROM t ORDER BY ST_Distance(loc, %s) LIMIT 1")) {
          String message = tables.checkRefused(sql.formatted(CENTER));
          assertTrue(message.contains(cause) && message.contains("loc"), message);
        }
        // A scan never reaches a row that another filter has removed, so neither may the index.
        tables.check(Question.ids(later.and(near)));
        tables.check(Question.count(later.and(near)));
        tables.check(Nearest.of(SPHERE.point(13.4, 52.5), later, 10));
        tables.commit();
      }
    }
  }

  /** Only rows 0 to 149 come before the bad one, so a LIMIT of 200 must reach it. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "ST_DWithin(loc, %s, 9000)",
        "ST_DWithin(loc, %s, 900000)",
        "ST_DWithin(loc, %s, 9000) AND fare < 900",
        "ST_DWithin(loc, %s, 9000) OR kind = 1",
        "fare < 900 AND (ST_DWithin(loc, %s, 9000) OR kind = 1)"
      })
  void aLimitThatIsMetBeforeABadRowNeverReportsIt(String where) {
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5, 9))) {
      List<Row> rows = Population.city(6, SPHERE, Contents.POINTS).next(5000);
      tables.consume(rows.subList(0, BAD_ID)).consumeWith(rows.get(BAD_ID), new byte[] {-99});
      tables.consume(rows.subList(BAD_ID + 1, rows.size()));
      String sql = "SELECT id FROM t WHERE " + where.formatted(CENTER) + " LIMIT ";
      for (int state = 0; state < 2; state++) {
        for (int limit : new int[] {1, 5, 20}) {
          tables.checkUnchanged(sql + limit);
        }
        assertTrue(tables.checkRefused(sql + 200).contains("not a Pinot geometry"));
        tables.commit();
      }
    }
  }

  @Test
  void aBadRowThatAnUpsertReplacedIsHarmless() {
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5).keys(Keys.UPSERT))) {
      tables.consumeWith(new Row(1, null, 0, 7, 1, false), new byte[] {42});
      tables.consume(List.of(new Row(2, SPHERE.point(13.4, 52.5), 0, 7, 2, false)));
      for (int state = 0; state < 2; state++) {
        tables.checkIds("ST_DWithin(loc, " + CENTER + ", 10)", 2);
        tables.check(Nearest.of(SPHERE.point(0, 0), NONE, 10));
        tables.commit();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT id FROM t WHERE geoToH3(loc, 16) = 1",
        "SELECT id FROM t WHERE geoToH3(loc, -1) IN (1, 2)",
        "SELECT COUNT(*) FROM t GROUP BY geoToH3(loc, 37)",
        "SELECT id FROM t WHERE ST_DWithin(loc, ST_Point(13, 95, 1), 10)",
        "SELECT id FROM t ORDER BY ST_Distance(loc, ST_Point(13, 95, 1))",
        "SELECT id FROM t WHERE ST_Intersects(loc, ST_GeogFromText('LINESTRING(-90 0, 90 0)'))",
        "SELECT id FROM t WHERE ST_Intersects(loc, 'POINT(1 1)')",
        "SELECT id FROM t WHERE ST_Intersects(loc, hexToBytes('84ff'))",
        "SELECT id FROM t WHERE ST_Distance(loc, ST_Point(1, 1, 1)) < 'near'",
        "SELECT id FROM t WHERE ST_Distance(fare, ST_Point(1, 1, 1)) < 5"
      })
  void aBadQueryIsRefusedWithOrWithoutTheIndex(String sql) {
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5))) {
      assertFalse(tables.add(Row.parse(SPHERE, "5 5", "6 6")).checkRefused(sql).isBlank());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ST_X(loc) > 100", "ST_Y(loc) BETWEEN 0 AND 1"})
  void aShapeHasNoCoordinateEvenFarFromTheRange(String where) {
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5))) {
      tables.add(Row.parse(PLANE, "5 5", "LINESTRING(5 5, 6 6)"));
      String message = tables.checkRefused("SELECT id FROM t WHERE " + where);
      assertTrue(message.contains("LineString") && message.contains("loc"), message);
    }
  }
}
