package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Condition.NONE;
import static org.apache.pinot.geo.index.harness.Tables.INDEX;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.apache.pinot.geo.index.harness.Condition;
import org.apache.pinot.geo.index.harness.Dice;
import org.apache.pinot.geo.index.harness.Population;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.Question;
import org.apache.pinot.geo.index.harness.Question.Grouping;
import org.apache.pinot.geo.index.harness.Scenario;
import org.apache.pinot.geo.index.harness.Space;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.apache.pinot.geo.index.harness.World;
import org.apache.pinot.geo.index.harness.World.Terrain;
import org.apache.pinot.geo.index.harness.Zones;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Filters and groups on {@code geoLookup}, against the nested loop. */
class ZoneLookupTest {
  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource({
    "1, SPHERE, CITY, POINTS",
    "2, SPHERE, AWKWARD, POINTS",
    "3, SPHERE, AWKWARD, MIXED",
    "4, PLANE, AWKWARD, POINTS",
    "5, PLANE, AWKWARD, MIXED",
    "6, PLANE, UNBOUNDED, POINTS"
  })
  void overlappingZonesGiveTheLowestKey(
      long seed, Space space, Terrain terrain, Contents contents) {
    Dice dice = new Dice(seed);
    Population population = new Population(new World(dice, space, terrain), contents);
    try (Scenario scenario = new Scenario(dir, population, TableSpec.resolutions(5, 9))) {
      Tables tables = scenario.tables();
      Term<String> zone = Zones.add(tables, population.world());
      scenario.add(600);
      population.withBlanks(0.05);
      scenario.add(300).consume(300);
      for (int i = 0; i < 6; i++) {
        Condition named = Zones.named(zone, dice);
        Condition other = scenario.conditions().nested(0);
        tables.check(Question.ids(named), dice.oneIn(2));
        tables.check(
            scenario.question(dice.pick(named.not(), named.and(other), named.or(other).not())),
            dice.oneIn(2));
        tables.check(
            Question.grouped(
                zone, "", Grouping.values()[i % 3], i < 3 ? NONE : dice.pick(other, named)),
            dice.oneIn(2));
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Space.class)
  void wholeNodesInsideAZoneAreNotRead(Space space) {
    Population population = Population.city(7, space, Contents.POINTS);
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5)).add(population.next(3000))) {
      Term<String> zone = Zones.add(tables, population.world());
      Question count = Question.count(zone.is("%s = 'z0'", "z0"::equals));
      tables.checkServed(count, INDEX);
      assertTrue(tables.reads(count.sql()) < 600);
      for (Grouping grouping : Grouping.values()) {
        tables.checkServed(Question.grouped(zone, "", grouping, NONE), "_GEO_INDEX");
      }
    }
  }
}
