package org.apache.pinot.geo.index;

import java.nio.file.Path;
import java.util.stream.LongStream;
import org.apache.pinot.geo.index.harness.Scenario;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random nested SQL on random tables, against brute force. Each seed makes one table and its
 * queries. {@code -Dgeo.queries=10000} runs more seeds, and {@code -Dgeo.seed} sets the first.
 */
class RandomQueryTest {
  private static final int QUERIES_A_TABLE = 50;

  static LongStream seeds() {
    long tables = Math.max(1, Long.getLong("geo.queries", 1500) / QUERIES_A_TABLE);
    return LongStream.iterate(Long.getLong("geo.seed", 0), seed -> seed + 1).limit(tables);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void everyWayGivesTheAnswerOfBruteForce(long seed, @TempDir Path dir) {
    try (Scenario scenario = Scenario.random(dir, seed, 0)) {
      scenario.checkRandomQueries(QUERIES_A_TABLE);
    } catch (AssertionError | RuntimeException e) {
      throw new AssertionError("-Dgeo.seed=" + seed + ": " + e.getMessage(), e);
    }
  }
}
