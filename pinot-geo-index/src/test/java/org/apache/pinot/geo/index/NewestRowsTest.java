package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pinot.geo.index.harness.Dice;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A radius with ORDER BY on a time that is nearly sorted, whose ranges repeated queries learn. */
class NewestRowsTest {
  private static final Term<Double> DISTANCE = Term.distanceTo(SPHERE.point(13.4, 52.5));
  private static final int REPEATS = 4;

  @TempDir Path dir;

  @Test
  void lateAndEarlyRowsAreFoundAsTheSegmentGrows() {
    Dice dice = new Dice(41);
    List<Row> rows = IntStream.range(0, 9000).mapToObj(id -> row(id, dice)).toList();
    try (Tables tables = new Tables(dir, TableSpec.resolutions(7))) {
      int consumed = 0;
      // Each but the first ends within a stretch, whose later rows must not be missed.
      for (int end : List.of(4096, 6000, 6143, 9000)) {
        tables.consume(rows.subList(consumed, end));
        consumed = end;
        check(tables, rows.subList(0, end));
      }
      check(tables.commit(), rows);
    }
  }

  /** Minutes rise with ties, but a few rows come from far in the past or the future. */
  private static Row row(int id, Dice dice) {
    int minute = 10_000 + id / 3 + (dice.oneIn(1500) ? dice.pick(-9_000, 9_000) : dice.below(40));
    return new Row(
        id,
        SPHERE.point(dice.between(13.3, 13.5), dice.between(52.45, 52.55)),
        0,
        id,
        minute,
        false);
  }

  private static void check(Tables tables, List<Row> rows) {
    for (int repeat = 0; repeat < REPEATS; repeat++) {
      int meters = 9_000 - 1_000 * repeat;
      for (boolean newest : List.of(true, false)) {
        Comparator<Row> byTime = Comparator.comparingLong(row -> newest ? -row.ts() : row.ts());
        String sql =
            "SELECT id FROM t WHERE %s < %d ORDER BY ts %s, id LIMIT 20"
                .formatted(DISTANCE.sql(), meters, newest ? "DESC" : "ASC");
        tables.assertPlanHas(sql, "FILTER_TOP_ROWS");
        assertEquals(
            rows.stream()
                .filter(row -> DISTANCE.value().apply(row) < meters)
                .sorted(byTime.thenComparingInt(Row::id))
                .limit(20)
                .map(row -> List.of((long) row.id()))
                .toList(),
            tables.answer(sql),
            sql);
      }
    }
  }
}
