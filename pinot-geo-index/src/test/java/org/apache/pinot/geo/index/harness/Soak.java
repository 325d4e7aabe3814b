package org.apache.pinot.geo.index.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.apache.pinot.common.request.PinotQuery;
import org.apache.pinot.geo.embedded.QueryResult;
import org.apache.pinot.geo.index.store.Leaf;
import org.apache.pinot.sql.parsers.CalciteSqlParser;

/**
 * The long differential test. Each seed makes one table and its random questions. Each question is
 * two queries, with null handling off and on, and each query runs with the index and without. Brute
 * force, which costs far more, judges a sample, and any two answers that differ: SQL leaves open
 * which rows meet a LIMIT.
 */
public final class Soak {
  private static final int FEWEST_QUESTIONS = 80;
  private static final int QUESTIONS_PER_SAMPLE = 50;
  private static final int QUESTIONS_PER_ARRIVAL = 64;
  private static final int MOST_FAILURES = 20;
  private static final Map<String, String> NULL_OPTIONS =
      CalciteSqlParser.compileToPinotQuery(Tables.NULL_HANDLING + "SELECT id FROM t")
          .getQueryOptions();

  private final Path dir;
  private final Tally tally = new Tally();

  public Soak(Path dir) {
    this.dir = dir;
  }

  /** Takes the first seed and the least number of queries. Goes on after a seed that fails. */
  public static void main(String[] args) throws IOException {
    long first = Long.parseLong(args[0]);
    long queries = Long.parseLong(args[1]);
    Path dir = Files.createTempDirectory("soak");
    Soak soak = new Soak(dir);
    int failed = 0;
    long seed = first;
    do {
      try {
        soak.run(seed, Integer.MAX_VALUE);
      } catch (AssertionError e) {
        failed++;
        e.printStackTrace(System.out);
      }
      if (++seed % 16 == 0) {
        System.out.printf("Before seed %d: %d failed, %s%n", seed, failed, soak.tally.brief());
      }
    } while (soak.tally.compared() < queries && failed < MOST_FAILURES);
    System.out.printf("Seeds %d to %d: %d failed%n%s%n", first, seed - 1, failed, soak.tally);
    FileUtils.deleteQuietly(dir.toFile());
    System.exit(failed == 0 ? 0 : 1);
  }

  public Tally tally() {
    return tally;
  }

  /** Runs a seed's questions, or as many of the first as {@code most} allows. */
  public void run(long seed, int most) {
    try (Scenario scenario = Scenario.random(dir, seed, bulk(seed))) {
      int questions = Math.min(most, affordableQuestions(scenario));
      Set<String> asked = new HashSet<>();
      while (asked.size() < questions) {
        Question question = scenario.question();
        if (!question.sql().contains("loc") || !asked.add(question.sql())) {
          continue;
        }
        ask(scenario, question, asked.size());
        if (asked.size() % QUESTIONS_PER_ARRIVAL == 0 && scenario.tables().isConsuming()) {
          scenario.consume(scenario.world().dice().pick(1, 3, 30));
        }
      }
    } catch (AssertionError | RuntimeException e) {
      throw new AssertionError("Seed " + seed + ": " + e.getMessage(), e);
    }
  }

  /** These pass the sizes at which a consuming segment repacks and a bitmap splits. */
  private static int bulk(long seed) {
    Dice dice = new Dice(~seed);
    if (seed % 64 == 63) {
      return dice.pick(65_500, 70_000, 135_000);
    }
    return seed % 16 == 7 ? dice.pick(4000, 5000, 12_000) : 0;
  }

  /** Gives tables about the same time each: a query costs 300 rows, and a shape 8 points. */
  private static int affordableQuestions(Scenario scenario) {
    int rows = scenario.tables().liveRows().size();
    int cost = 300 + rows * (scenario.hasShapes() ? 8 : 1);
    return Math.max(FEWEST_QUESTIONS, rows < Leaf.MAX_SIZE ? 0 : 1_000_000 / cost);
  }

  /** Parsing would be a third of all the work, so four runs share it. */
  private void ask(Scenario scenario, Question question, int number) {
    PinotQuery parsed = CalciteSqlParser.compileToPinotQuery(question.sql());
    for (boolean nullHandling : new boolean[] {false, true}) {
      String sql = (nullHandling ? Tables.NULL_HANDLING : "") + question.sql();
      parsed.setQueryOptions(nullHandling ? NULL_OPTIONS : Map.of());
      try {
        boolean sampled = number % QUESTIONS_PER_SAMPLE == (nullHandling ? 1 : 2);
        compare(scenario.tables(), question, parsed, nullHandling, sampled);
        if (sampled) {
          tally.addPlan(scenario.tables().plan(sql));
        }
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError(
            "question %d on %s%n%s%n%.1000s".formatted(number, scenario, sql, e), e);
      }
    }
  }

  private void compare(
      Tables tables, Question question, PinotQuery parsed, boolean nullHandling, boolean sampled) {
    long searchesBefore = tally.searches();
    QueryResult indexed = answer(tables, parsed, "t");
    long searchesAfter = tally.searches();
    QueryResult plain = answer(tables, parsed, Tables.PLAIN);
    assertEquals(searchesAfter, tally.searches(), "searches, after the query with no index");
    boolean same = areSame(indexed, plain, parsed.isSetOrderByList());
    if (sampled || !same) {
      Consumer<List<List<Object>>> check = question.check().apply(tables.liveRows(), nullHandling);
      judge("With no index", check, plain);
      judge("Indexed", check, indexed);
    }
    int rows = tables.liveRows().size();
    long taken = indexed.response().getNumDocsScanned();
    boolean groups = parsed.isSetGroupByList() && indexed.rows().size() > 1;
    tally.add(rows, searchesAfter > searchesBefore, groups || (taken > 0 && taken < rows), same);
  }

  private static QueryResult answer(Tables tables, PinotQuery parsed, String table) {
    PinotQuery copy = parsed.deepCopy();
    copy.getDataSource().setTableName(table);
    return tables.pinot().query("SELECT 1", query -> replace(query, copy));
  }

  private static void replace(PinotQuery query, PinotQuery with) {
    for (PinotQuery._Fields field : PinotQuery._Fields.values()) {
      query.setFieldValue(field, with.isSet(field) ? with.getFieldValue(field) : null);
    }
  }

  private static void judge(String way, Consumer<List<List<Object>>> check, QueryResult result) {
    try {
      check.accept(Tables.rowsOf(result));
    } catch (AssertionError e) {
      throw new AssertionError(way + ": " + e.getMessage(), e);
    }
  }

  private static boolean areSame(QueryResult a, QueryResult b, boolean ordered) {
    return Arrays.deepEquals(a.rows().toArray(), b.rows().toArray())
        || (!ordered && counted(a).equals(counted(b)));
  }

  private static Object counted(QueryResult result) {
    return result.rows().stream()
        .collect(Collectors.groupingBy(Arrays::asList, Collectors.counting()));
  }
}
