package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Space.PLANE;
import static org.apache.pinot.geo.index.harness.Tables.SCAN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pinot.common.response.broker.BrokerResponseNative;
import org.apache.pinot.geo.index.harness.Figure;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.spi.exception.QueryErrorCode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A search stops when its query runs out of time. */
class TimeoutTest {
  private static final int ROWS = 8000;

  /**
   * Every row lies at the center of a fine ring, so every edge of the ring must be measured for
   * every row. Work is compared in processor time, which a busy machine does not stretch.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT COUNT(*) FROM t WHERE ST_Distance(loc, %s) < 0.99999876629",
        "SELECT SUM(id) FROM t WHERE ST_Distance(loc, %s) < 0.99999876629",
        "SELECT id FROM t ORDER BY ST_Distance(loc, %s), id LIMIT 1"
      })
  void aLongSearchGivesUp(String pattern, @TempDir Path dir) {
    Figure ring = PLANE.of(PLANE.point(0, 0).geometry().buffer(1, 500).getBoundary());
    String sql = pattern.formatted(ring.sql());
    List<Row> rows =
        IntStream.range(0, ROWS).mapToObj(id -> new Row(id, PLANE.point(id * 1e-15, 0))).toList();
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5)).add(rows)) {
      tables.assertPlanLacks(sql, SCAN);
      long start = processorNanos();
      tables.pinot().query(sql);
      long whole = processorNanos() - start;

      start = processorNanos();
      long tenthMillis = Math.max(1, whole / 10_000_000);
      BrokerResponseNative response =
          tables.pinot().execute("SET timeoutMs=" + tenthMillis + "; " + sql);
      long cutShort = processorNanos() - start;
      assertEquals(
          QueryErrorCode.EXECUTION_TIMEOUT.getId(), response.getExceptions().get(0).getErrorCode());
      assertTrue(cutShort < whole / 2, cutShort + " ns of " + whole);
    }
  }

  private static long processorNanos() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return Arrays.stream(threads.getAllThreadIds())
        .map(threads::getThreadCpuTime)
        .filter(t -> t > 0)
        .sum();
  }
}
