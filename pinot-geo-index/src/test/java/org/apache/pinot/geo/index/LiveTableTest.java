package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Condition.NONE;
import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.apache.pinot.geo.index.harness.Tables.INDEX;
import static org.apache.pinot.geo.index.harness.Tables.NEAREST;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.apache.pinot.geo.index.harness.Condition;
import org.apache.pinot.geo.index.harness.Dice;
import org.apache.pinot.geo.index.harness.Figure;
import org.apache.pinot.geo.index.harness.Nearest;
import org.apache.pinot.geo.index.harness.Population;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.Question;
import org.apache.pinot.geo.index.harness.Question.Grouping;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.Scenario;
import org.apache.pinot.geo.index.harness.Space;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.TableSpec.Keys;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.apache.pinot.geo.index.harness.World;
import org.apache.pinot.geo.index.harness.World.Terrain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Consuming segments, their sealing, and tables with primary keys. */
class LiveTableTest {
  private static final Figure CENTER = SPHERE.point(13.4, 52.5);
  private static final Condition NEAR = Term.distanceTo(CENTER).is("%s < 9000", d -> d < 9000);

  @TempDir Path dir;

  @Test
  void anOrderByKeepsEveryTieOfItsFirstKeyForTheNext() {
    Population population = Population.city(31, SPHERE, Contents.POINTS);
    List<Row> rows = population.next(3000);
    try (Tables tables = new Tables(dir, TableSpec.resolutions(7))) {
      tables.consume(rows);
      String ids = "SELECT id FROM t WHERE ST_Distance(loc, ST_Point(13.4, 52.5, 1)) < 9000";
      for (String direction : List.of("ASC", "DESC")) {
        String sql = ids + " ORDER BY kind " + direction + ", fare, id LIMIT 2, 8";
        tables.assertPlanHas(sql, "FILTER_TOP_ROWS");
        Comparator<Row> byKind =
            Comparator.comparingInt(row -> direction.equals("ASC") ? row.kind() : -row.kind());
        List<Object> near = tables.pinot().query(ids + " LIMIT 3000").column(0);
        List<Integer> expected =
            rows.stream()
                .filter(row -> near.contains(row.id()))
                .sorted(byKind.thenComparingInt(Row::fare).thenComparingInt(Row::id))
                .skip(2)
                .limit(8)
                .map(Row::id)
                .toList();
        assertTrue(tables.pinot().query(sql).response().getNumDocsScanned() < near.size() / 2);
        assertEquals(expected, tables.pinot().query(sql).column(0));
      }
    }
  }

  /** Past 65,536 rows, where row numbers leave a short and bitmaps gain a container. */
  @Test
  void aLargeSegmentIsRightAsItGrowsAndWhenSealed() {
    Population population = Population.city(30, SPHERE, Contents.POINTS).withBlanks(0.001);
    try (Scenario scenario =
        new Scenario(dir, population, TableSpec.resolutions(5, 9).sortedBy("fare"))) {
      Tables tables = scenario.tables();
      int size = 0;
      for (int next : new int[] {1, 64, 255, 256, 257, 4095, 4096, 4097, 65_536, 65_537, 71_000}) {
        scenario.consume(next - size);
        size = next;
        tables.check(
            Question.filtered(NEAR, List.of(Condition.of("kind < 5", row -> row.kind() < 5))),
            false);
      }
      for (int state = 0; state < 2; state++) {
        tables.assertPlanHas(Question.count(NEAR).sql(), INDEX);
        assertTrue(tables.reads(Question.count(NEAR).sql()) < size / 10);
        tables.check(Question.ids(NEAR.not()), true);
        tables.check(Nearest.of(CENTER, NONE, 10), false);
        tables.assertPlanHas(Nearest.of(CENTER, NONE, 10).sql(), NEAREST);
        tables.check(Question.heatMap(9, Grouping.SUM, NONE), true);
        scenario.checkRandomQueries(4);
        tables.commit();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "SPHERE, AWKWARD, POINTS, 4500",
    "PLANE, UNBOUNDED, POINTS, 4500",
    "PLANE, AWKWARD, MIXED, 4200"
  })
  void aConsumingSegmentIsRightInAwkwardPlaces(
      Space space, Terrain terrain, Contents contents, int rows) {
    Population population = new Population(new World(new Dice(31), space, terrain), contents);
    try (Scenario scenario =
        new Scenario(dir, population.withBlanks(0.01), TableSpec.resolutions(3, 11))) {
      scenario.consume(rows).checkRandomQueries(12);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"UPSERT", "UPSERT_AND_DELETE", "DEDUP"})
  void onlyTheLiveRowOfEachKeyCounts(Keys keys) {
    Population population =
        Population.city(32, SPHERE, Contents.POINTS).withBlanks(0.03).withCouriers(400);
    TableSpec spec = TableSpec.resolutions(5, 9).keys(keys).sortedBy("fare");
    try (Scenario scenario = new Scenario(dir, population, spec)) {
      Tables tables = scenario.tables();
      for (int round = 0; round < 3; round++) {
        tables.commit();
        scenario.consume(500).checkRandomQueries(10);
        tables.checkServed(Question.count(NEAR), INDEX);
        tables.check(Question.count(NEAR.not()));
        tables.check(Nearest.of(CENTER, NONE, 10));
        tables.check(Question.heatMap(5, Grouping.COUNT, NONE));
      }
      tables.commit();
      assertTrue(tables.reload(TableSpec.resolutions(7).keys(keys).sortedBy("fare")));
      scenario.checkRandomQueries(10);
    }
  }

  @Test
  void aFleetWhoseRowsAreNearlyAllSuperseded() {
    Population population = Population.city(33, SPHERE, Contents.POINTS).withCouriers(100);
    Condition available = Condition.of("kind < 5", row -> row.kind() < 5);
    long since = new Row(19_900, null).ts();
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5, 9).keys(Keys.UPSERT))) {
      tables.add(population.next(5000)).consume(population.next(5000));
      for (int state = 0; state < 2; state++) {
        tables.check(Nearest.of(CENTER, available, 10));
        tables.check(
            Question.ids(NEAR.and(Condition.of("ts > " + since, row -> row.ts() > since))));
        tables.checkUnchanged("SET skipUpsert=true; " + Nearest.of(CENTER, available, 10).sql());
        tables.checkUnchanged("SET skipUpsert=true; " + Question.count(NEAR).sql());
        tables.commit();
      }
    }
  }
}
