package org.apache.pinot.geo.index.harness;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.Question.Grouping;
import org.apache.pinot.geo.index.harness.TableSpec.Keys;
import org.apache.pinot.geo.index.harness.World.Terrain;

/** Tables, the population that fills them, and seeded questions about it. */
public final class Scenario implements AutoCloseable {
  private static final int MOST_SHAPES = 6000;

  private final Population population;
  private final Dice dice;
  private final TableSpec spec;
  private final Tables tables;
  private final Conditions conditions;

  /** The tables start empty. */
  public Scenario(Path dir, Population population, TableSpec spec) {
    this.population = population;
    this.spec = spec;
    dice = population.world().dice();
    tables = new Tables(dir, spec);
    conditions = new Conditions(population, spec.listed());
  }

  /**
   * Everything comes from the seed: the world, the config, and the segments and their states.
   *
   * @param bulk rows that one of the segments has beyond its usual few
   */
  public static Scenario random(Path dir, long seed, int bulk) {
    Dice dice = new Dice(seed);
    Space space = dice.pick(Space.values());
    Terrain terrain = space == Space.PLANE && dice.oneIn(2) ? Terrain.UNBOUNDED : Terrain.AWKWARD;
    // Scanning many shapes for every query would take too long.
    boolean points = bulk > MOST_SHAPES || dice.oneIn(3);
    Contents contents = points ? Contents.POINTS : dice.pick(Contents.values());
    Population population = new Population(new World(dice, space, terrain), contents);
    Keys keys = dice.oneIn(2) ? Keys.APPEND : dice.pick(Keys.values());
    population.withCouriers(dice.pick(5, 100, 1000) + bulk / 2);
    Integer[] resolutions =
        Stream.generate(() -> dice.below(16))
            .distinct()
            .limit(1 + dice.below(3))
            .toArray(Integer[]::new);
    TableSpec spec =
        TableSpec.resolutions(resolutions)
            .keys(keys)
            .dictionary(dice.oneIn(3))
            .nullVectors(!dice.oneIn(4));
    if (dice.oneIn(3)) {
      spec.sortedBy("fare");
    }
    Scenario scenario = new Scenario(dir, population, spec);
    if (dice.oneIn(2)) {
      scenario.conditions.addZones(scenario.tables);
    }
    int segments = 1 + dice.below(4);
    int bulky = dice.oneIn(2) ? 0 : dice.below(segments);
    for (int left = segments - 1; left >= 0; left--) {
      population.withBlanks(dice.pick(0.0, 0.0, 0.0, 0.05, 0.05, 0.3, 0.3, left > 0 ? 1 : 0.9));
      int size =
          dice.oneIn(4)
              ? dice.pick(0, 1, 2, 63, 64, 65)
              : dice.below(contents == Contents.POINTS ? 1500 : 300);
      size += left == bulky ? bulk : 0;
      if (left == 0 && dice.oneIn(2)) {
        scenario.consume(size);
      } else if (keys == Keys.DEDUP || dice.oneIn(3)) {
        scenario.consume(size).tables().commit();
      } else {
        scenario.add(size);
      }
    }
    return scenario;
  }

  public Tables tables() {
    return tables;
  }

  public Conditions conditions() {
    return conditions;
  }

  public World world() {
    return population.world();
  }

  boolean hasShapes() {
    return population.contents() != Contents.POINTS;
  }

  public Scenario add(int rows) {
    tables.add(population.next(rows));
    return this;
  }

  public Scenario consume(int rows) {
    tables.consume(population.next(rows));
    return this;
  }

  /** Checks this many random queries, each with null handling on or off. */
  public void checkRandomQueries(int count) {
    for (int i = 0; i < count; i++) {
      try {
        tables.check(question(), dice.oneIn(2));
      } catch (AssertionError e) {
        throw new AssertionError("Query " + i + " on " + this + "\n" + e.getMessage(), e);
      }
    }
  }

  public Question question() {
    return question(conditions.nested(dice.below(4)));
  }

  /** Any kind of query with this filter. */
  public Question question(Condition where) {
    return switch (dice.below(12)) {
      case 0, 1 -> Question.count(where);
      case 2 -> Question.some(where, limit());
      case 3 ->
          dice.oneIn(2)
              ? Question.latest(where, limit())
              : Question.byId(where, dice.oneIn(2), limit());
      case 4 ->
          Question.filtered(
              sometimes(where),
              Stream.of(0, dice.below(3)).map(conditions.forFilterClause()::nested).toList());
      case 5 -> Question.distinctKinds(where);
      case 6, 7 -> nearest(sometimes(where));
      case 8, 9 -> population.hasCells() ? heatMap(sometimes(where)) : Question.ids(where);
      case 10 ->
          conditions.zone() != null && dice.oneIn(2)
              ? Question.grouped(
                  conditions.zone(), "", dice.pick(Grouping.values()), sometimes(where))
              : Question.ids(where);
      default -> Question.ids(where);
    };
  }

  public Question nearest(Condition where) {
    int offset = dice.oneIn(3) ? dice.below(70) : 0;
    return new Nearest(
            conditions.distance(), where, dice.pick(Nearest.Order.values()), offset, limit())
        .question();
  }

  public Question heatMap(Condition where) {
    return Question.heatMap(conditions.resolution(), dice.pick(Grouping.values()), where);
  }

  private Condition sometimes(Condition where) {
    return dice.oneIn(3) ? Condition.NONE : where;
  }

  private int limit() {
    return dice.pick(1, 3, 10, 10, 100, 5000);
  }

  @Override
  public String toString() {
    return population.contents() + " on the " + world().space() + ", " + spec;
  }

  @Override
  public void close() {
    tables.close();
  }
}
