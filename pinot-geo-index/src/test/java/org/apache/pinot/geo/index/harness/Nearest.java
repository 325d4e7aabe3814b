package org.apache.pinot.geo.index.harness;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** A query that orders rows by a distance. */
public record Nearest(Term<Double> distance, Condition where, Order order, int offset, int limit) {
  /** The ORDER BY clause; {@code d} is the distance's alias. */
  public enum Order {
    /** Rows that tie may come in any order, and any of them may be cut off. */
    ALONE("%s"),
    ALIAS("d"),
    THEN_ID("%s ASC, id"),
    THEN_KIND_AND_NEWEST("d, kind, id DESC"),
    NULLS_FIRST("d NULLS FIRST, id"),
    FARTHEST("d DESC, id"),
    KIND_FIRST("kind, d, id");

    private final String clause;

    Order(String clause) {
      this.clause = clause;
    }
  }

  private record Ranked(Row row, Double distance) {
    /** Null sorts as NaN does: after every number. */
    double key() {
      return distance == null ? Double.NaN : distance;
    }
  }

  public static Question of(Figure origin, Condition where, int limit) {
    return new Nearest(Term.distanceTo(origin), where, Order.THEN_ID, 0, limit).question();
  }

  public Question question() {
    return new Question(
        "SELECT id, %s AS d FROM t%s ORDER BY %s LIMIT %d%s"
            .formatted(
                distance.sql(),
                where.where(),
                order.clause.formatted(distance.sql()),
                limit,
                offset == 0 ? "" : " OFFSET " + offset),
        this::check);
  }

  private Consumer<List<List<Object>>> check(List<Row> rows, boolean nullHandling) {
    List<List<Object>> all =
        where.filter(rows, nullHandling).stream()
            .map(row -> new Ranked(row, distance.value().apply(row)))
            .sorted(comparator(nullHandling))
            .map(
                r ->
                    Arrays.<Object>asList(
                        (long) r.row().id(), nullHandling ? r.distance() : (Double) r.key()))
            .toList();
    List<List<Object>> page = all.stream().skip(offset).limit(limit).toList();
    if (order != Order.ALONE && order != Order.ALIAS) {
      return answer -> assertEquals(page, answer);
    }
    return answer -> {
      assertEquals(distances(page), distances(answer));
      Question.assertDrawnFrom(all.stream().collect(toSet()), page.size(), answer);
    };
  }

  private static List<Object> distances(List<List<Object>> rows) {
    return rows.stream().map(row -> row.get(1)).toList();
  }

  private Comparator<Ranked> comparator(boolean nullHandling) {
    Comparator<Ranked> nearest =
        comparing(Ranked::key).thenComparing(r -> nullHandling && r.distance() == null);
    Comparator<Ranked> id = comparingInt(r -> r.row().id());
    Comparator<Ranked> kind = comparingInt(r -> r.row().kind());
    return switch (order) {
      case ALONE, ALIAS, THEN_ID -> nearest.thenComparing(id);
      case THEN_KIND_AND_NEWEST -> nearest.thenComparing(kind).thenComparing(id.reversed());
      case NULLS_FIRST ->
          comparing((Ranked r) -> !nullHandling || r.distance() != null)
              .thenComparing(nearest)
              .thenComparing(id);
      case FARTHEST -> nearest.reversed().thenComparing(id);
      case KIND_FIRST -> kind.thenComparing(nearest).thenComparing(id);
    };
  }
}
