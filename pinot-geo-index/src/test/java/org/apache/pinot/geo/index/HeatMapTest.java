package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Condition.NONE;
import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.QueryResult;
import org.apache.pinot.geo.index.harness.Condition;
import org.apache.pinot.geo.index.harness.Dice;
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
import org.apache.pinot.geo.index.harness.World;
import org.apache.pinot.geo.index.harness.World.Terrain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code GROUP BY geoToH3(col, r)}. */
class HeatMapTest {
  private static final String SERVED = "_GEO_INDEX";

  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource({"SPHERE, 0, 15", "SPHERE, 5, 9", "PLANE, 2, 12"})
  void listedAndUnlistedResolutionsUnderAnyFilter(Space space, int coarse, int fine) {
    World world = new World(new Dice(20 + coarse), space, Terrain.AWKWARD);
    Population population = new Population(world, Contents.POINTS);
    try (Scenario scenario = new Scenario(dir, population, TableSpec.resolutions(coarse, fine))) {
      scenario.add(1500).add(1);
      population.withBlanks(0.05);
      scenario.add(400).consume(300);
      for (int i = 0; i < 24; i++) {
        Condition where = i % 3 == 0 ? NONE : scenario.conditions().nested(i % 2);
        scenario.tables().check(scenario.heatMap(where), i % 4 < 2);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Grouping.class)
  void onlyAListedResolutionComesFromTheIndex(Grouping grouping) {
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5, 8))) {
      tables.add(Population.city(21, SPHERE, Contents.POINTS).next(3000));
      for (Condition where : List.of(NONE, Condition.of("fare < 800", row -> row.fare() < 800))) {
        tables.checkServed(Question.heatMap(5, grouping, where), SERVED);
        tables.checkServed(Question.heatMap(8, grouping, where), SERVED);
        tables.check(Question.heatMap(6, grouping, where));
        tables.assertPlanLacks(Question.heatMap(6, grouping, where).sql(), SERVED);
      }
    }
  }

  /** What Pinot does round the groups must not depend on where they came from. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT %1$s AS cell, COUNT(*) n FROM t GROUP BY cell ORDER BY n DESC, cell LIMIT 7",
        "SELECT COUNT(*), %1$s FROM t GROUP BY 2 HAVING COUNT(*) > 9 ORDER BY 2 LIMIT 5 OFFSET 2",
        "SELECT %1$s, AVG(reach), MAX(ts), DISTINCTCOUNT(kind) FROM t GROUP BY 1 ORDER BY 1",
        "SELECT %1$s, COUNT(*), COUNT(*) FILTER (WHERE kind = 2) FROM t GROUP BY 1 ORDER BY 1",
        "SELECT %1$s, COUNT(loc), COUNT(*) * 2 FROM t GROUP BY 1 ORDER BY 1 DESC",
        "SELECT kind, geoToH3(loc, 5), %1$s, COUNT(*) FROM t GROUP BY 1, 2, 3 ORDER BY 3, 2, 1",
        "SELECT %1$s, COUNT(*) FROM t WHERE fare > 5000 OR ST_X(loc) > 100 GROUP BY 1",
        "SELECT %1$s FROM t GROUP BY 1 ORDER BY 1",
        "SELECT DISTINCT %1$s FROM t ORDER BY %1$s",
        "SELECT DISTINCTCOUNT(%1$s) FROM t",
        "SELECT id, %1$s FROM t ORDER BY id DESC"
      })
  void aggregatesOrderAndHavingAreUnchanged(String pattern) {
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5, 7))) {
      tables.add(Population.city(22, SPHERE, Contents.POINTS).withBlanks(0.02).next(1500));
      for (String options : List.of("", Tables.NULL_HANDLING)) {
        tables.checkUnchanged(options + pattern.formatted(Term.cell(7).sql()));
      }
    }
  }

  @Test
  void aStarTreeOnAnIngestedCellServesAHeatMap() {
    String config =
        TableSpec.resolutions(7)
            .indexing(
                """
                "starTreeIndexConfigs": [{"dimensionsSplitOrder": ["cell", "kind"],
                  "functionColumnPairs": ["COUNT__*", "SUM__id"], "maxLeafRecords": 1}]""")
            .config("t")
            .replace(
                "\"tenants\"",
                """
                "ingestionConfig": {"transformConfigs":
                  [{"columnName": "cell", "transformFunction": "geoToH3(loc, 6)"}]}, "tenants\"""");
    String schema =
        TableSpec.SCHEMA.replace(
            "{\"name\": \"id\"", "{\"name\": \"cell\", \"dataType\": \"LONG\"}, {\"name\": \"id\"");
    List<Row> rows = Population.city(23, SPHERE, Contents.POINTS).next(3000);
    try (EmbeddedPinot pinot = new EmbeddedPinot(dir)) {
      pinot.createTable(config, schema).addSegment(rows.stream().map(Row::values).toList());
      Question heatMap =
          Question.grouped(new Term<>("cell", Term.cell(6).value()), 0L, Grouping.SUM, NONE);
      QueryResult result = pinot.query(heatMap.sql());
      heatMap
          .check()
          .apply(rows, false)
          .accept(result.rows().stream().map(Arrays::asList).toList());
      assertEquals(result.rows().size(), result.response().getNumDocsScanned());
    }
  }

  @Test
  void pastTheLimitOnGroupsTheSameOnesAreKept() {
    try (Tables tables = new Tables(dir, TableSpec.resolutions(9))) {
      tables.add(Population.city(9, SPHERE, Contents.POINTS).withBlanks(0.05).next(2000));
      String sql =
          "SET numGroupsLimit=50; SELECT geoToH3(loc, 9), COUNT(*) FROM t GROUP BY 1 ORDER BY 2, 1 LIMIT 999";
      tables.assertPlanHas(sql, "GROUP_BY_GEO_INDEX");
      tables.checkUnchanged(sql);
    }
  }
}
