package org.apache.pinot.geo.index.harness;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A query on table {@code t}, and the check of its answer by brute force.
 *
 * @param check made from the table's rows, with null handling on or off
 */
public record Question(
    String sql, BiFunction<List<Row>, Boolean, Consumer<List<List<Object>>>> check) {
  private static final String ALL = " LIMIT 1000000";
  private static final int DEFAULT_LIMIT = 10;

  public static Question count(Condition where) {
    return exactly(
        "SELECT COUNT(*) FROM t" + where.where(),
        where,
        (rows, on) -> List.of(List.of(size(rows))));
  }

  public static Question ids(Condition where) {
    return inAnyOrder("SELECT id FROM t" + where.where() + ALL, where, (rows, on) -> idsOf(rows));
  }

  /** Any rows will do, as long as there are enough. A limit of 10 is left to Pinot's default. */
  public static Question some(Condition where, int limit) {
    return new Question(
        "SELECT id FROM t" + where.where() + (limit == DEFAULT_LIMIT ? "" : " LIMIT " + limit),
        (rows, on) -> {
          Set<List<Object>> matching = Set.copyOf(idsOf(where.filter(rows, on)));
          return answer -> assertDrawnFrom(matching, Math.min(limit, matching.size()), answer);
        });
  }

  /** Ordered by a column that is sorted in some segments, which Pinot may then read backwards. */
  public static Question byId(Condition where, boolean descending, int limit) {
    Comparator<Row> order = comparing(row -> descending ? -row.id() : row.id());
    return exactly(
        "SELECT id FROM t%s ORDER BY id %s LIMIT %d"
            .formatted(where.where(), descending ? "DESC" : "ASC", limit),
        where,
        (rows, on) -> idsOf(rows.stream().sorted(order).limit(limit).toList()));
  }

  public static Question latest(Condition where, int limit) {
    return exactly(
        "SELECT id FROM t" + where.where() + " ORDER BY ts DESC LIMIT " + limit,
        where,
        (rows, on) ->
            idsOf(rows.stream().sorted(comparing(Row::ts).reversed()).limit(limit).toList()));
  }

  public static Question distinctKinds(Condition where) {
    return inAnyOrder(
        "SELECT DISTINCT kind FROM t" + where.where(),
        where,
        (rows, on) -> rows.stream().map(r -> List.<Object>of((long) r.kind())).distinct().toList());
  }

  /** A count and a sum for each {@code FILTER} clause. */
  public static Question filtered(Condition where, List<Condition> filters) {
    String aggregates =
        filters.stream()
            .map(
                f -> "COUNT(*) FILTER (WHERE %1$s), SUM(id) FILTER (WHERE %1$s)".formatted(f.sql()))
            .collect(joining(", "));
    return exactly(
        "SELECT " + aggregates + " FROM t" + where.where(),
        where,
        (rows, on) ->
            List.of(
                filters.stream()
                    .map(filter -> filter.filter(rows, on))
                    .flatMap(kept -> Stream.<Object>of(size(kept), sumOfIds(kept, on)))
                    .toList()));
  }

  /** What a grouped query asks for beside its first key. */
  public enum Grouping {
    COUNT("", "COUNT(*)"),
    SUM("", "COUNT(*), SUM(id)"),
    BY_KIND(", kind", "COUNT(*), SUM(id)");

    private final String otherKey;
    private final String aggregates;

    Grouping(String otherKey, String aggregates) {
      this.otherKey = otherKey;
      this.aggregates = aggregates;
    }
  }

  /**
   * @param placeholder what a null key shows as with null handling off
   */
  public static <T> Question grouped(
      Term<T> key, T placeholder, Grouping grouping, Condition where) {
    String keys = key.sql() + grouping.otherKey;
    return inAnyOrder(
        "SELECT %s, %s FROM t%s GROUP BY %1$s%s"
            .formatted(keys, grouping.aggregates, where.where(), ALL),
        where,
        (rows, on) -> {
          List<List<Object>> groups = new ArrayList<>();
          rows.stream()
              .collect(
                  groupingBy(
                      row -> {
                        T value = key.value().apply(row);
                        return Arrays.<Object>asList(
                                value == null && !on ? placeholder : value, (long) row.kind())
                            .subList(0, grouping == Grouping.BY_KIND ? 2 : 1);
                      }))
              .forEach(
                  (shared, members) -> {
                    List<Object> group = new ArrayList<>(shared);
                    group.add(size(members));
                    if (grouping != Grouping.COUNT) {
                      group.add(sumOfIds(members, on));
                    }
                    groups.add(group);
                  });
          return groups;
        });
  }

  public static Question heatMap(int resolution, Grouping grouping, Condition where) {
    return grouped(Term.cell(resolution), 0L, grouping, where);
  }

  static void assertDrawnFrom(Set<List<Object>> allowed, int size, List<List<Object>> answer) {
    assertEquals(size, answer.size(), "rows");
    assertEquals(size, new HashSet<>(answer).size(), "distinct rows");
    assertTrue(allowed.containsAll(answer), () -> "Wrong rows " + without(answer, allowed));
  }

  private interface Expected extends BiFunction<List<Row>, Boolean, List<List<Object>>> {}

  private static Question exactly(String sql, Condition where, Expected expected) {
    return new Question(
        sql,
        (rows, on) -> {
          List<List<Object>> right = expected.apply(where.filter(rows, on), on);
          return answer -> assertEquals(right, answer);
        });
  }

  private static Question inAnyOrder(String sql, Condition where, Expected expected) {
    return new Question(
        sql,
        (rows, on) -> {
          Set<List<Object>> right = new HashSet<>(expected.apply(where.filter(rows, on), on));
          return answer -> {
            Set<List<Object>> given = new HashSet<>(answer);
            if (!right.equals(given)) {
              fail("Missing " + without(right, given) + ", wrong " + without(given, right));
            }
            assertEquals(right.size(), answer.size(), "Rows repeat");
          };
        });
  }

  private static List<List<Object>> without(Collection<List<Object>> all, Set<List<Object>> some) {
    return all.stream().filter(row -> !some.contains(row)).limit(10).toList();
  }

  private static List<List<Object>> idsOf(List<Row> rows) {
    return rows.stream().map(row -> List.<Object>of((long) row.id())).toList();
  }

  private static long size(List<Row> rows) {
    return rows.size();
  }

  private static Double sumOfIds(List<Row> rows, boolean nullHandling) {
    return rows.isEmpty() && nullHandling
        ? null
        : (Double) rows.stream().mapToDouble(Row::id).sum();
  }
}
