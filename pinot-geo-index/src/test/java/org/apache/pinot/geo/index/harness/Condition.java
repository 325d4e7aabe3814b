package org.apache.pinot.geo.index.harness;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A SQL condition with its meaning in three-valued logic.
 *
 * @param truth for a row, with null handling on or off: true, false, or null for unknown
 */
public record Condition(String sql, BiFunction<Row, Boolean, Boolean> truth) {
  /** No condition at all. */
  public static final Condition NONE = of("", row -> true);

  /** A predicate on null is unknown with null handling on, and false with it off. */
  public static Condition of(String sql, Function<Row, Boolean> test) {
    return new Condition(
        sql,
        (row, nullHandling) -> {
          Boolean value = test.apply(row);
          return nullHandling ? value : Boolean.valueOf(Boolean.TRUE.equals(value));
        });
  }

  public Condition not() {
    return spelled("NOT (" + sql + ")", value -> value == null ? null : Boolean.valueOf(!value));
  }

  public Condition and(Condition other) {
    return join("AND", false, other);
  }

  public Condition or(Condition other) {
    return join("OR", true, other);
  }

  public List<Row> filter(List<Row> rows, boolean nullHandling) {
    return rows.stream().filter(r -> Boolean.TRUE.equals(truth.apply(r, nullHandling))).toList();
  }

  String where() {
    return sql.isEmpty() ? "" : " WHERE " + sql;
  }

  Condition spelled(String otherSql, Function<Boolean, Boolean> meaning) {
    return new Condition(otherSql, truth.andThen(meaning));
  }

  private Condition join(String word, Boolean decisive, Condition other) {
    return new Condition(
        "(" + sql + " " + word + " " + other.sql + ")",
        (row, nullHandling) -> {
          Boolean left = truth.apply(row, nullHandling);
          if (decisive.equals(left)) {
            return left;
          }
          Boolean right = other.truth.apply(row, nullHandling);
          return left != null || decisive.equals(right) ? right : null;
        });
  }
}
