package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Condition.NONE;
import static org.apache.pinot.geo.index.harness.Space.SPHERE;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.pinot.geo.index.harness.Condition;
import org.apache.pinot.geo.index.harness.Dice;
import org.apache.pinot.geo.index.harness.Figure;
import org.apache.pinot.geo.index.harness.Nearest;
import org.apache.pinot.geo.index.harness.Nearest.Order;
import org.apache.pinot.geo.index.harness.Population;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.Question;
import org.apache.pinot.geo.index.harness.Question.Grouping;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * One writer against readers. Every answer must be right for the rows published at some instant.
 */
class ConcurrencyTest {
  private static final int ROWS = 20_000;
  private static final int ROWS_A_QUERY = 40;
  private static final int READERS = 3;
  private static final Figure CENTER = SPHERE.point(13.4, 52.5);

  private final AtomicInteger published = new AtomicInteger();
  private final Semaphore room = new Semaphore(ROWS_A_QUERY);
  private final List<Row> rows =
      Population.city(40, SPHERE, Contents.POINTS).withBlanks(0.02).next(ROWS);
  private final Term<Double> distance = remembered(Term.distanceTo(CENTER));
  private final Term<Long> cell = remembered(Term.cell(6));
  private final Condition near = distance.is("%s < 9000", d -> d < 9000);

  @Test
  void readersSeeEveryPublishedRowAndNoOther(@TempDir Path dir) throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(READERS);
    try (Tables tables = new Tables(dir, TableSpec.resolutions(6, 9))) {
      List<Future<?>> readers = new ArrayList<>();
      for (int i = 0; i < READERS; i++) {
        Dice dice = new Dice(i);
        readers.add(threads.submit(() -> read(tables, dice)));
      }
      for (Row row : rows) {
        // Paced by the readers, so that the two overlap however the threads are scheduled.
        room.acquire();
        tables.indexed().consume(row.values());
        published.incrementAndGet();
      }
      for (Future<?> reader : readers) {
        reader.get();
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private void read(Tables tables, Dice dice) {
    try {
      while (published.get() < ROWS) {
        Condition where = dice.pick(near, near.not());
        boolean nullHandling = dice.oneIn(2);
        Question question =
            dice.pick(
                Question.count(where),
                Question.byId(where, true, 50),
                Question.grouped(cell, 0L, dice.pick(Grouping.values()), dice.pick(NONE, where)),
                new Nearest(distance, dice.pick(NONE, where), Order.THEN_ID, 0, 10).question());
        int before = published.get();
        room.release(ROWS_A_QUERY);
        List<List<Object>> answer =
            tables.answer((nullHandling ? Tables.NULL_HANDLING : "") + question.sql());
        // The row being written is visible a moment before it is counted.
        int after = Math.min(ROWS, published.get() + 1);
        checkAtSomeInstant(question, nullHandling, answer, before, after);
      }
    } finally {
      room.release(ROWS);
    }
  }

  private void checkAtSomeInstant(
      Question question, boolean nullHandling, List<List<Object>> answer, int before, int after) {
    for (int visible = before; ; visible++) {
      try {
        question.check().apply(rows.subList(0, visible), nullHandling).accept(answer);
        return;
      } catch (AssertionError e) {
        if (visible == after) {
          throw new AssertionError(
              "Wrong for " + before + " to " + after + " rows: " + question.sql(), e);
        }
      }
    }
  }

  private <T> Term<T> remembered(Term<T> term) {
    List<T> values = rows.stream().map(term.value()).toList();
    return new Term<>(term.sql(), row -> values.get(row.id()));
  }
}
