package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Condition.NONE;
import static org.apache.pinot.geo.index.harness.Tables.INDEX;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pinot.geo.index.harness.BruteForce;
import org.apache.pinot.geo.index.harness.Condition;
import org.apache.pinot.geo.index.harness.Dice;
import org.apache.pinot.geo.index.harness.Figure;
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
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.locationtech.jts.geom.Polygonal;

/** Filters and groups on {@code geoLookup}, against the nested loop. */
class ZoneLookupTest {
  private static final String CONFIG =
      """
      {"tableName": "zones", "tableType": "OFFLINE", "isDimTable": true, "tenants": {},
       "metadata": {}, "segmentsConfig": {"replication": "1"}, "tableIndexConfig": {}}
      """;
  private static final String SCHEMA =
      """
      {"schemaName": "zones", "primaryKeyColumns": ["id"], "dimensionFieldSpecs": [
        {"name": "id", "dataType": "INT"}, {"name": "name", "dataType": "STRING"},
        {"name": "geo", "dataType": "BYTES"}]}
      """;
  private static final int ZONES = 12;

  /** Fewer than the zones, so that some zones share one. */
  private static final int NAMES = 8;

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
      Term<String> zone = addZones(tables, population.world());
      scenario.add(600);
      population.withBlanks(0.05);
      scenario.add(300).consume(300);
      for (int i = 0; i < 6; i++) {
        Condition named = named(zone, dice);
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
      Term<String> zone = addZones(tables, population.world());
      Question count = Question.count(zone.is("%s = 'z0'", "z0"::equals));
      tables.checkServed(count, INDEX);
      assertTrue(tables.reads(count.sql()) < 600);
      for (Grouping grouping : Grouping.values()) {
        tables.checkServed(Question.grouped(zone, "", grouping, NONE), "_GEO_INDEX");
      }
    }
  }

  private static Condition named(Term<String> zone, Dice dice) {
    String one = "z" + dice.below(NAMES + 1);
    String two = "z" + dice.below(NAMES);
    return dice.pick(
        zone.is("%s = '" + one + "'", one::equals),
        zone.is("%s <> '" + one + "'", name -> !name.equals(one)),
        zone.is("%s IN ('" + one + "', '" + two + "')", List.of(one, two)::contains));
  }

  private static Term<String> addZones(Tables tables, World world) {
    List<Figure> zones =
        Stream.generate(world::shape)
            .filter(shape -> shape.geometry() instanceof Polygonal)
            .limit(ZONES)
            .toList();
    tables
        .pinot()
        .createTable(CONFIG, SCHEMA)
        .addSegment(
            IntStream.range(0, ZONES)
                .mapToObj(
                    id ->
                        Map.<String, Object>of(
                            "id", id, "name", name(id), "geo", zones.get(id).bytes()))
                .toList());
    Map<Integer, Optional<String>> known = new HashMap<>();
    return new Term<>(
        "geoLookup('zones', 'name', 'geo', loc)",
        row -> known.computeIfAbsent(row.id(), id -> lookUp(zones, row.loc())).orElse(null));
  }

  private static Optional<String> lookUp(List<Figure> zones, Figure probe) {
    return IntStream.range(0, ZONES)
        .filter(id -> probe != null && BruteForce.covers(zones.get(id), probe))
        .mapToObj(ZoneLookupTest::name)
        .findFirst();
  }

  private static String name(int zone) {
    return "z" + zone % NAMES;
  }
}
