package org.apache.pinot.geo.index.harness;

import java.util.Collection;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Coordinate;

/** A SQL expression on the indexed column, with its value for a row; null is SQL's null. */
public record Term<T>(String sql, Function<Row, T> value) {
  public static Term<Double> distanceTo(Figure constant) {
    return call("ST_Distance(%s, %s)", BruteForce::distance, constant, true);
  }

  public static Term<Long> cell(int resolution) {
    return new Term<>(
        "geoToH3(loc, " + resolution + ")", row -> BruteForce.cell(row.loc(), resolution));
  }

  /** {@code ST_X} for axis 0 and {@code ST_Y} for axis 1. */
  public static Term<Double> ordinate(int axis) {
    return new Term<>(
        axis == Coordinate.X ? "ST_X(loc)" : "ST_Y(loc)",
        row -> {
          Coordinate at = row.loc() == null ? null : row.loc().geometry().getCoordinate();
          return at == null ? null : at.getOrdinate(axis);
        });
  }

  /** A function of the column and a constant, in either order. */
  static <T> Term<T> call(
      String pattern, BiFunction<Figure, Figure, T> function, Figure figure, boolean columnFirst) {
    Figure constant = figure.asConstant();
    return new Term<>(
        columnFirst
            ? pattern.formatted("loc", constant.sql())
            : pattern.formatted(constant.sql(), "loc"),
        row -> {
          if (row.loc() == null) {
            return null;
          }
          return columnFirst
              ? function.apply(row.loc(), constant)
              : function.apply(constant, row.loc());
        });
  }

  /** The condition that {@code pattern} spells, with {@code %s} for this term. */
  public Condition is(String pattern, Predicate<T> test) {
    return Condition.of(
        pattern.replace("%s", sql), value.andThen(v -> v == null ? null : test.test(v)));
  }

  public Condition in(Collection<T> values, boolean wanted) {
    String list = values.stream().map(String::valueOf).collect(Collectors.joining(", "));
    return is(
        "%s " + (wanted ? "IN (" : "NOT IN (") + list + ")", v -> values.contains(v) == wanted);
  }
}
