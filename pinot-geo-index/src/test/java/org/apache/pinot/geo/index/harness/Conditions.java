package org.apache.pinot.geo.index.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.apache.pinot.geo.index.harness.Population.Contents;

/** Seeded conditions in every spelling, with bounds that fall exactly on rows. */
public final class Conditions {
  /** The kinds of spatial predicate. */
  public enum Form {
    RADIUS,
    CORRIDOR,
    DWITHIN,
    CONTAINS,
    COVERS,
    INTERSECTS,
    INTERSECTION,
    OWN_RADIUS,
    CELL,
    ORDINATE,
    ZONE
  }

  private record Comparison(String sign, String mirrored, BiPredicate<Double, Double> test) {}

  private static final List<Comparison> COMPARISONS =
      List.of(
          new Comparison("<", ">", (a, b) -> a < b),
          new Comparison("<=", ">=", (a, b) -> a <= b),
          new Comparison(">", "<", (a, b) -> a > b),
          new Comparison(">=", "<=", (a, b) -> a >= b));

  private final Population population;
  private final World world;
  private final Dice dice;
  private final List<Integer> listed;
  private final boolean constantOnTheRight;
  private Term<String> zone;

  public Conditions(Population population, List<Integer> listedResolutions) {
    this(population, listedResolutions, false);
  }

  private Conditions(
      Population population, List<Integer> listedResolutions, boolean constantOnTheRight) {
    this.constantOnTheRight = constantOnTheRight;
    this.population = population;
    listed = listedResolutions;
    world = population.world();
    dice = world.dice();
  }

  /** In a FILTER clause Pinot takes only comparisons with a constant on the right. */
  Conditions forFilterClause() {
    Conditions restricted = new Conditions(population, listed, true);
    restricted.zone = zone;
    return restricted;
  }

  void addZones(Tables tables) {
    zone = Zones.add(tables, world);
  }

  /** Null unless zones were added. */
  Term<String> zone() {
    return zone;
  }

  /** The forms that have a meaning for every row. */
  public List<Form> forms() {
    List<Form> forms = new ArrayList<>(List.of(Form.values()));
    if (!population.hasCells()) {
      forms.remove(Form.CELL);
    }
    if (population.contents() != Contents.POINTS) {
      forms.remove(Form.ORDINATE);
    }
    if (world.space() == Space.SPHERE || !world.isWithinDegrees()) {
      forms.remove(Form.INTERSECTION);
    }
    if (zone == null) {
      forms.remove(Form.ZONE);
    }
    return forms;
  }

  public Condition of(Form form) {
    return switch (form) {
      case RADIUS -> range(distance(world.point()));
      case CORRIDOR -> range(distance(orEmpty(world.shape())));
      case DWITHIN -> dwithin(constant());
      case CONTAINS -> zeroOrOne(pair("ST_Contains", "ST_Within", BruteForce::contains, flat()));
      case COVERS -> bool(pair("ST_Covers", "ST_CoveredBy", BruteForce::covers, constant()));
      case INTERSECTS ->
          bool(
              dice.oneIn(3)
                  ? call("ST_Disjoint(%s, %s)", Conditions::disjoint, constant())
                  : call("ST_Intersects(%s, %s)", BruteForce::intersects, constant()));
      case INTERSECTION ->
          bool(call("ST_IsEmpty(ST_Intersection(%s, %s))", Conditions::disjoint, constant())).not();
      case OWN_RADIUS -> ownRadius(dice.oneIn(2) ? population.depot() : constant());
      case CELL -> cells(Term.cell(resolution()));
      case ORDINATE -> range(Term.ordinate(dice.below(2)));
      case ZONE -> Zones.named(zone, dice);
    };
  }

  /** Spatial and ordinary predicates under AND, OR and NOT. */
  public Condition nested(int depth) {
    if (depth == 0) {
      return dice.oneIn(3) ? ordinary() : of(dice.among(forms()));
    }
    Condition first = nested(dice.below(depth));
    return switch (dice.below(5)) {
      case 0 -> nested(depth - 1).not();
      case 1, 2 -> first.and(nested(depth - 1));
      default -> first.or(nested(depth - 1));
    };
  }

  /** A predicate on another column: sorted, inverted or scanned, and passing few rows or many. */
  public Condition ordinary() {
    Row some = population.anyRow();
    return dice.pick(
        Condition.of("id = " + some.id(), row -> row.id() == some.id()),
        Condition.of("id < " + some.id(), row -> row.id() < some.id()),
        Condition.of("kind = " + some.kind(), row -> row.kind() == some.kind()),
        Condition.of("kind <> " + some.kind(), row -> row.kind() != some.kind()),
        Condition.of("fare = " + some.fare(), row -> row.fare() == some.fare()),
        Condition.of("fare < " + some.fare(), row -> row.fare() < some.fare()),
        Condition.of("ts >= " + some.ts(), row -> row.ts() >= some.ts()));
  }

  /** The distance to some constant. */
  public Term<Double> distance() {
    return distance(dice.oneIn(2) ? world.point() : constant());
  }

  /** Mostly a listed one. */
  public int resolution() {
    return dice.oneIn(4) ? dice.below(16) : dice.among(listed);
  }

  private Term<Double> distance(Figure constant) {
    return call("ST_Distance(%s, %s)", BruteForce::distance, constant);
  }

  private Figure constant() {
    return orEmpty(dice.oneIn(4) ? world.point() : world.shape());
  }

  private Figure flat() {
    return orEmpty(dice.oneIn(4) ? world.point() : world.flatShape());
  }

  private Figure orEmpty(Figure figure) {
    return dice.oneIn(40) ? world.emptyShape() : figure;
  }

  private static boolean disjoint(Figure a, Figure b) {
    return !BruteForce.intersects(a, b);
  }

  private <T> Term<T> call(String pattern, BiFunction<Figure, Figure, T> function, Figure figure) {
    return Term.call(pattern, function, figure, dice.oneIn(2));
  }

  private Term<Boolean> pair(
      String name, String converse, BiFunction<Figure, Figure, Boolean> test, Figure constant) {
    boolean columnHolds = dice.oneIn(population.contents() == Contents.POINTS ? 6 : 2);
    return dice.oneIn(2)
        ? Term.call(name + "(%s, %s)", test, constant, columnHolds)
        : Term.call(converse + "(%s, %s)", (a, b) -> test.apply(b, a), constant, !columnHolds);
  }

  /** The term's value at some row, or one bit off it, or a round figure. */
  private double bound(Term<Double> term) {
    Double atRow = term.value().apply(population.anyRow());
    if (atRow == null || !(Math.abs(atRow) < 1e300) || dice.oneIn(4)) {
      return dice.oneIn(3)
          ? dice.pick(0.0, -1.0, 90.0, 180.0, Math.PI * 6_371_010, 2e7, 1e9)
          : world.length();
    }
    return atRow == 0 ? 0 : dice.pick(atRow, atRow, Math.nextUp(atRow), Math.nextDown(atRow));
  }

  private Condition range(Term<Double> term) {
    double one = bound(term);
    double other = bound(term);
    double low = Math.min(one, other);
    double high = Math.max(one, other);
    Condition between = term.is("%s BETWEEN " + low + " AND " + high, v -> v >= low && v <= high);
    return switch (dice.below(10)) {
      case 0, 1 -> between;
      case 2 ->
          new Condition(between.sql().replace("BETWEEN", "NOT BETWEEN"), between.not().truth());
      case 3 -> compare(term, one).and(compare(term, other));
      default -> compare(term, one);
    };
  }

  private Condition compare(Term<Double> term, double bound) {
    Comparison comparison = dice.among(COMPARISONS);
    return term.is(spell(comparison, "%s", bound), v -> comparison.test().test(v, bound));
  }

  private String equalTo(Object constant) {
    return !constantOnTheRight && dice.oneIn(3) ? constant + " = %s" : "%s = " + constant;
  }

  private String spell(Comparison comparison, String left, Object right) {
    return !constantOnTheRight && dice.oneIn(3)
        ? right + " " + comparison.mirrored() + " " + left
        : left + " " + comparison.sign() + " " + right;
  }

  private Condition dwithin(Figure constant) {
    double radius = bound(Term.distanceTo(constant));
    return bool(
        call(
            "ST_DWithin(%s, %s, " + radius + ")",
            (a, b) -> Objects.requireNonNullElse(BruteForce.distance(a, b), Double.NaN) <= radius,
            constant));
  }

  private Condition ownRadius(Figure constant) {
    Term<Double> distance = distance(constant);
    Comparison comparison = COMPARISONS.get(dice.pick(0, 0, 1, 1, 2, 3));
    return Condition.of(
        constantOnTheRight
            ? spell(comparison, distance.sql() + " - reach", 0)
            : spell(comparison, distance.sql(), "reach"),
        row -> {
          Double apart = distance.value().apply(row);
          return apart == null ? null : comparison.test().test(apart, row.reach());
        });
  }

  private Condition cells(Term<Long> term) {
    List<Long> cells =
        Stream.generate(
                () ->
                    dice.oneIn(8)
                        ? dice.pick(0L, -1L, BruteForce.cell(world.point(), dice.below(16)))
                        : term.value().apply(new Row(0, population.anyFigure())))
            .limit(dice.pick(2, 5, 40))
            .toList();
    long cell = cells.get(0);
    return dice.pick(
        term.is(equalTo(cell), v -> v == cell),
        term.is("%s <> " + cell, v -> v != cell),
        term.in(cells, true),
        term.in(cells, false));
  }

  private Condition bool(Term<Boolean> term) {
    Condition bare = term.is("%s", v -> v);
    return dice.pick(
        bare,
        bare,
        bare,
        term.is("%s = true", v -> v),
        term.is("%s = false", v -> !v),
        term.is("%s <> true", v -> !v),
        term.is("%s = 1", v -> v));
  }

  private Condition zeroOrOne(Term<Boolean> term) {
    return dice.pick(
        term.is("%s = 1", v -> v),
        term.is(equalTo(1), v -> v),
        term.is("%s > 0", v -> v),
        term.is("%s = 0", v -> !v),
        term.is("%s <> 1", v -> !v),
        bool(term));
  }
}
