package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Condition.NONE;
import static org.apache.pinot.geo.index.harness.Space.PLANE;
import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.apache.pinot.geo.index.harness.Tables.NEAREST;
import static org.apache.pinot.geo.index.harness.Tables.SKIP_INDEX;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pinot.geo.index.harness.Condition;
import org.apache.pinot.geo.index.harness.Dice;
import org.apache.pinot.geo.index.harness.Figure;
import org.apache.pinot.geo.index.harness.Nearest;
import org.apache.pinot.geo.index.harness.Nearest.Order;
import org.apache.pinot.geo.index.harness.Population;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.Question;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.Scenario;
import org.apache.pinot.geo.index.harness.Space;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.apache.pinot.geo.index.harness.World;
import org.apache.pinot.geo.index.harness.World.Terrain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code ORDER BY ST_Distance(col, constant) LIMIT k}. */
class NearestTest {
  private static final Figure CENTER = SPHERE.point(13.4, 52.5);

  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource({
    "SPHERE, AWKWARD, POINTS",
    "SPHERE, AWKWARD, MIXED",
    "PLANE, AWKWARD, SHAPES",
    "PLANE, UNBOUNDED, POINTS"
  })
  void everyOrderOverManySegments(Space space, Terrain terrain, Contents contents) {
    Population population = new Population(new World(new Dice(11), space, terrain), contents);
    try (Scenario scenario =
        new Scenario(dir, population.withBlanks(0.05), TableSpec.resolutions(4, 10))) {
      scenario.add(500).add(1).add(0).add(70).add(200).add(3).consume(150);
      for (int i = 0; i < 24; i++) {
        Condition where = i % 3 == 0 ? NONE : scenario.conditions().nested(i % 2);
        scenario.tables().check(scenario.nearest(where), i % 4 < 2);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"ALONE", "ALIAS", "THEN_ID", "THEN_KIND_AND_NEWEST"})
  void stopsEarly(Order order) {
    Population population = Population.city(12, SPHERE, Contents.POINTS).withBlanks(0.01);
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5, 9))) {
      tables.add(population.next(3000)).add(population.next(3000));
      for (Condition where : List.of(NONE, Condition.of("kind <> 3", row -> row.kind() != 3))) {
        Question question = new Nearest(Term.distanceTo(CENTER), where, order, 5, 10).question();
        tables.checkServed(question, NEAREST);
        assertTrue(work(tables, question) < 600, question.sql());
      }
    }
  }

  @Test
  void tiesAtTheLastPlaceAreBrokenByTheNextKey() {
    // Four crowds at exactly the same distance, spread over all segments.
    List<Row> rows =
        Row.of(
            IntStream.range(0, 1200)
                .mapToObj(
                    i ->
                        i % 100 == 0
                            ? PLANE.point(1, 1)
                            : PLANE.point(i % 2 * 6 - 3, i / 2 % 2 * 8 - 4))
                .toList());
    try (Tables tables = new Tables(dir, TableSpec.resolutions(3))) {
      tables.add(rows.subList(0, 500)).add(rows.subList(500, 900)).consume(rows.subList(900, 1200));
      for (Order order : Order.values()) {
        tables.check(
            new Nearest(Term.distanceTo(PLANE.point(0, 0)), NONE, order, 7, 20).question());
      }
    }
  }

  @Test
  void ofACrowdAtOnePlaceOnlyTheFirstRowsAreOrdered() {
    // The later rows are nearer, by less than the index can tell.
    List<Row> rows =
        Row.of(
            IntStream.range(0, 3000)
                .mapToObj(i -> SPHERE.point(i % 997 == 996 ? 13.41 - i * 1e-13 : 13.41, 52.5))
                .toList());
    try (Tables tables = new Tables(dir, TableSpec.resolutions(7)).add(rows)) {
      Question question = new Nearest(Term.distanceTo(CENTER), NONE, Order.ALONE, 0, 10).question();
      tables.checkServed(question, NEAREST);
      assertTrue(tables.pinot().query(question.sql()).response().getNumDocsScanned() < 40);
    }
  }

  @Test
  void farSegmentsCostAlmostNothing() {
    Dice dice = new Dice(13);
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5))) {

      for (int segment = 0; segment < 20; segment++) {
        int first = 200 * segment;
        double west = 13.4 + 5 * segment;
        tables.add(
            IntStream.range(first, first + 200)
                .mapToObj(
                    id ->
                        new Row(
                            id, SPHERE.point(dice.between(west, west + 1), dice.between(52, 53))))
                .toList());
      }
      for (Figure origin : List.of(CENTER, SPHERE.point(110, 52.5))) {
        Question question = Nearest.of(origin, NONE, 10);
        tables.checkServed(question, NEAREST);
        assertTrue(work(tables, question) < 60, "Read " + work(tables, question));
      }
    }
  }

  @Test
  void aFilterThatFewRowsPassReadsNoMoreThanAScan() {
    try (Tables tables = new Tables(dir, TableSpec.resolutions(9))) {
      tables.add(Population.city(14, SPHERE, Contents.POINTS).next(5000));
      for (Condition where :
          List.of(
              Condition.of("fare = 77", r -> r.fare() == 77),
              Condition.of("id < 3", r -> r.id() < 3))) {
        Question question = Nearest.of(CENTER, where, 10);
        tables.check(question);
        assertTrue(tables.reads(question.sql()) <= tables.reads(SKIP_INDEX + question.sql()) + 10);
      }
    }
  }

  /** Only a plain selection may be cut down to the nearest rows. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT DISTINCT %1$s FROM t ORDER BY %1$s LIMIT 30",
        "SELECT %1$s, COUNT(*) FROM t GROUP BY %1$s ORDER BY %1$s LIMIT 30",
        "SELECT kind, MIN(%1$s) FROM t GROUP BY kind ORDER BY MIN(%1$s) LIMIT 3",
        "SELECT id FROM t ORDER BY %1$s * -1, id LIMIT 5",
        "SELECT * FROM t ORDER BY %1$s, id LIMIT 5",
        "SELECT id FROM t ORDER BY %1$s LIMIT 0"
      })
  void otherQueriesThatOrderByDistanceAreUnchanged(String pattern) {
    List<Row> rows = Population.city(15, SPHERE, Contents.POINTS).next(300);
    try (Tables tables = new Tables(dir, TableSpec.resolutions(9))) {
      tables.add(
          IntStream.range(0, 900).mapToObj(id -> new Row(id, rows.get(id / 3).loc())).toList());
      // As text, because Pinot cannot tell that two folded constants are the same key.
      tables.checkUnchanged(
          pattern.formatted(
              "ST_Distance(loc, '" + HexFormat.of().formatHex(CENTER.bytes()) + "')"));
    }
  }

  /** Rows that were read to be ranked, or to be handed on to the sort. */
  private static long work(Tables tables, Question question) {
    return tables.reads(question.sql())
        + tables.pinot().query(question.sql()).response().getNumDocsScanned();
  }
}
