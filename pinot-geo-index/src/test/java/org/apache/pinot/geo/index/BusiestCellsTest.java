package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.pinot.geo.index.harness.Population;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Heat maps that order cells by their counts, which segments pool before Pinot sees them. */
class BusiestCellsTest {
  private static final String COUNTS = "SELECT geoToH3(loc, 8) AS cell, COUNT(*) AS n FROM t ";

  @TempDir Path dir;

  @Test
  void onlyTheWantedGroupsReachPinot() {
    List<Row> rows = Population.city(31, SPHERE, Contents.POINTS).next(3000);
    List<List<Long>> expected =
        rows.stream()
            .collect(Collectors.groupingBy(Term.cell(8).value(), Collectors.counting()))
            .entrySet()
            .stream()
            .sorted(
                Map.Entry.<Long, Long>comparingByValue(Comparator.reverseOrder())
                    .thenComparing(Map.Entry.comparingByKey()))
            .map(group -> List.of(group.getKey(), group.getValue()))
            .toList();
    try (Tables tables = new Tables(dir, TableSpec.resolutions(8))) {
      tables.add(rows.subList(0, 1500)).add(rows.subList(1500, 2500));
      tables.add(rows.subList(2500, 3000));
      String sql = COUNTS + "GROUP BY cell ORDER BY n DESC, cell LIMIT 40";
      assertTrue(expected.size() > 100);
      assertEquals(expected.subList(0, 40), tables.answer(sql));
      assertEquals(40, tables.pinot().query(sql).response().getNumDocsScanned());
    }
  }

  @Test
  void everyOrderAndSettingGivesAScansGroups() {
    Population population = Population.city(32, SPHERE, Contents.POINTS).withBlanks(0.01);
    try (Tables tables = new Tables(dir, TableSpec.resolutions(8))) {
      tables.add(population.next(900)).add(population.next(40)).add(population.next(600));
      checkEveryOrder(tables);
      // Its small blocks have no cell maps, so this segment cannot join the pool.
      tables.consume(population.next(500));
      checkEveryOrder(tables);
    }
  }

  private static void checkEveryOrder(Tables tables) {
    for (String options :
        List.of(
            "",
            Tables.NULL_HANDLING,
            "SET serverReturnFinalResult=false; SET minServerGroupTrimSize=8; ",
            "SET numGroupsLimit=60; ")) {
      for (String tail :
          List.of(
              "ORDER BY n DESC, cell LIMIT 25",
              "ORDER BY n DESC, cell DESC LIMIT 1",
              "ORDER BY n, cell DESC LIMIT 12",
              "ORDER BY n, cell NULLS FIRST LIMIT 9 OFFSET 4",
              "ORDER BY n DESC, cell LIMIT 100000",
              "HAVING COUNT(*) < 5 ORDER BY n DESC, cell LIMIT 300")) {
        tables.checkUnchanged(options + COUNTS + "GROUP BY cell " + tail);
      }
    }
  }
}
