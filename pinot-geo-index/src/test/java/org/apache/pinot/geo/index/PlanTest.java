package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Condition.NONE;
import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.apache.pinot.geo.index.harness.Tables.INDEX;
import static org.apache.pinot.geo.index.harness.Tables.SCAN;
import static org.apache.pinot.geo.index.harness.Tables.SKIP_INDEX;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.pinot.geo.index.harness.Condition;
import org.apache.pinot.geo.index.harness.Conditions.Form;
import org.apache.pinot.geo.index.harness.Figure;
import org.apache.pinot.geo.index.harness.Population;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.Question;
import org.apache.pinot.geo.index.harness.Question.Grouping;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.Scenario;
import org.apache.pinot.geo.index.harness.Space;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The index really serves, the plan says so, and few stored geometries are read. */
class PlanTest {
  private static final Figure CENTER = SPHERE.point(13.4, 52.5);
  private static final Term<Double> DISTANCE = Term.distanceTo(CENTER);
  private static final Condition NEAR = DISTANCE.is("%s < 9000", d -> d < 9000);
  private static final Condition KIND = Condition.of("kind = 3", row -> row.kind() == 3);

  @TempDir Path dir;

  @Test
  void noRowIsLostWhereTheHeadEnds() {
    // Latitude rises with the row, so the matches start wherever the filter says.
    List<Row> rows =
        Row.of(IntStream.range(0, 4000).mapToObj(i -> SPHERE.point(13, i / 100.0)).toList());
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5)).add(rows)) {
      for (int first = 10; first < 500; first += 10) {
        double south = first / 100.0;
        Condition north = Term.ordinate(1).is("%s >= " + south, y -> y >= south);
        tables.checkServed(Question.byId(north, false, 20), "plan:head");
      }
    }
  }

  /** Matches are dense enough to scan for, or sparse; and come early, or only after the head. */
  @ParameterizedTest
  @CsvSource({"2, 0", "2, 9000", "25, 0", "25, 9000", "25, 70"})
  void aLimitIsMetWhetherOrNotTheFirstRowsMatch(int rowsPerMatch, int firstMatch) {
    Random random = new Random(rowsPerMatch);
    List<Figure> points = new ArrayList<>();
    for (int row = 0; row < 20_000; row++) {
      boolean near = row >= firstMatch && random.nextInt(rowsPerMatch) == 0;
      points.add(SPHERE.point((near ? 13.4 : 15) + random.nextDouble() / 50, 52.5));
    }
    try (Tables tables = new Tables(dir, TableSpec.resolutions(7)).add(Row.of(points))) {
      for (int limit : new int[] {1, 3, 10}) {
        tables.checkServed(Question.byId(NEAR, false, limit), "plan:head");
        tables.checkServed(Question.some(NEAR, limit), "plan:head");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "SPHERE, POINTS, 4000",
    "PLANE, POINTS, 4000",
    "SPHERE, MIXED, 1500",
    "PLANE, SHAPES, 1500"
  })
  void everyFormSparesMostRows(Space space, Contents contents, int rows) {
    Population population = Population.city(1, space, contents).withBlanks(0.01);
    try (Scenario scenario = new Scenario(dir, population, TableSpec.resolutions(5, 9)).add(rows)) {
      Tables tables = scenario.tables();
      List<Form> forms = scenario.conditions().forms();
      forms.remove(Form.OWN_RADIUS);
      for (Form form : forms) {
        long[] reads = new long[9];
        for (int i = 0; i < reads.length; i++) {
          Condition condition = scenario.conditions().of(form);
          String sql = Question.count(i % 3 == 0 ? condition.not() : condition).sql();
          tables.assertPlanLacks(sql, "FILTER_H3");
          tables.assertPlanLacks(SKIP_INDEX + sql, INDEX);
          reads[i] = tables.reads(sql);
          tables.assertPlanHas(sql, INDEX);
        }
        Arrays.sort(reads);
        assertTrue(reads[2] < rows / 5, form + " read " + Arrays.toString(reads));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s < reach", "reach > %s", "%s - reach < 0"})
  void aRadiusColumnIsSearchedWithinItsGreatestValue(String pattern) {
    List<Row> rows =
        Population.city(8, SPHERE, Contents.POINTS).next(3000).stream()
            .map(row -> new Row(row.id(), row.loc(), 3 * row.fare(), 0, row.id(), false))
            .toList();
    Condition within =
        Condition.of(
            pattern.formatted(DISTANCE.sql()), row -> DISTANCE.value().apply(row) < row.reach());
    try (Tables tables = new Tables(dir, TableSpec.resolutions(9)).add(rows)) {
      Question question = Question.ids(within);
      tables.check(question);
      tables.assertPlanHas(question.sql(), INDEX);
      assertTrue(tables.reads(question.sql()) < rows.size() / 3);
    }
  }

  @Test
  void aLoneCountIsFastAndAScanReadsEveryRow() {
    try (Tables tables = city(TableSpec.resolutions(5, 9))) {
      Question count = Question.count(NEAR);
      tables.checkServed(count, INDEX);
      tables.assertPlanHas(count.sql(), "FAST_FILTERED_COUNT");
      tables.assertPlanHas(SKIP_INDEX + count.sql(), SCAN);
      tables.assertPlanHas(count.sql().replace("FROM t", "FROM plain"), SCAN);
      assertTrue(tables.reads(count.sql()) < 10);
      assertEquals(5000, tables.reads(SKIP_INDEX + count.sql()));
    }
  }

  @Test
  void servesUnderEveryConnective() {
    Condition other = Term.distanceTo(SPHERE.point(13.5, 52.55)).is("%s <= 7000", d -> d <= 7000);
    try (Tables tables = city(TableSpec.resolutions(7))) {
      for (Condition where :
          List.of(
              NEAR.and(KIND), NEAR.or(KIND), NEAR.not(), NEAR.or(other), NEAR.and(other.not()))) {
        for (Question question :
            List.of(Question.ids(where), Question.filtered(NONE, List.of(where, other)))) {
          tables.checkServed(question, INDEX);
          assertTrue(tables.reads(question.sql()) < 50, question.sql());
        }
      }
    }
  }

  @Test
  void filterClausesUnderANegatedWhereGainNoRow() {
    Condition farther =
        Condition.of(DISTANCE.sql() + " > reach", row -> DISTANCE.value().apply(row) > row.reach());
    try (Tables tables = city(TableSpec.resolutions(7))) {
      for (Condition where : List.of(KIND, farther)) {
        tables.check(Question.filtered(where.not(), List.of(NEAR, NEAR.not())));
      }
    }
  }

  @Test
  void predicatesOnOneColumnAreOneSearch() {
    try (Tables tables = city(TableSpec.resolutions(7))) {
      Condition east = Term.distanceTo(SPHERE.point(13.5, 52.5)).is("%s < 9000", d -> d < 9000);
      for (Condition where : List.of(NEAR.and(east), NEAR.or(east), NEAR.and(KIND).and(east))) {
        String plan = tables.plan(Question.ids(where).sql());
        assertEquals(2, plan.split(INDEX, -1).length, plan);
      }
    }
  }

  @Test
  void segmentsWhollyInsideOrOutsideReadNothing() {
    try (Tables tables = city(TableSpec.resolutions(9))) {
      for (Condition where :
          List.of(
              DISTANCE.is("%s < 1000000", d -> d < 1e6),
              DISTANCE.is("%s > 1000000", d -> d > 1e6))) {
        tables.check(Question.ids(where));
        assertEquals(0, tables.reads(Question.ids(where).sql()));
      }
    }
  }

  @Test
  void besideANarrowFilterOnlyItsSurvivorsAreRead() {
    try (Tables tables = city(TableSpec.resolutions(9))) {
      Question few = Question.ids(NEAR.and(Condition.of("id < 5", row -> row.id() < 5)));
      tables.check(few);
      assertTrue(tables.reads(few.sql()) <= 5);
      assertTrue(tables.reads(SKIP_INDEX + few.sql()) <= 5);
    }
  }

  @Test
  void aStarTreeDoesNotMistakeASpatialPredicateForFalse() {
    TableSpec spec =
        TableSpec.resolutions(7)
            .dictionary(true)
            .indexing(
                """
                "starTreeIndexConfigs": [{"dimensionsSplitOrder": ["kind", "loc"],
                  "functionColumnPairs": ["COUNT__*", "SUM__id"], "maxLeafRecords": 10}]""");
    Term<Long> kind = new Term<>("kind", row -> (long) row.kind());
    try (Tables tables = city(spec)) {
      tables.assertPlanHas(
          Question.grouped(kind, 0L, Grouping.SUM, KIND).sql(), "FILTER_STARTREE_INDEX");
      for (Condition where : List.of(NEAR, NEAR.not(), NEAR.or(KIND), NEAR.not().and(KIND))) {
        tables.check(Question.count(where));
        tables.check(Question.grouped(kind, 0L, Grouping.SUM, where));
        tables.check(Question.filtered(KIND, List.of(where)));
      }
    }
  }

  private Tables city(TableSpec spec) {
    return new Tables(dir, spec).add(Population.city(7, SPHERE, Contents.POINTS).next(5000));
  }
}
