package org.apache.pinot.geo.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.pinot.common.response.broker.ResultTable;
import org.apache.pinot.geo.cli.demo.DemoCity;
import org.apache.pinot.geo.cli.engine.Engine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(name = "demo", description = "Find the orders near you, with and without the index.")
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class DemoCommand implements Callable<Integer> {
  private static final String NEAR_YOU =
      """
      SELECT id, dish, total, ROUNDDECIMAL(ST_Distance(geo, ST_Point(13.405, 52.52, 1)), 0) AS metres
      FROM orders
      WHERE ST_Distance(geo, ST_Point(13.405, 52.52, 1)) < 500
      ORDER BY ts DESC, id LIMIT 5""";
  private static final String WITHOUT_INDEX = "SET skipIndexes='geo=h3'; ";
  private static final Duration WARM_UP = Duration.ofSeconds(2);
  private static final int MOST_WARM_UP_RUNS = 1000;
  private static final int TIMED_RUNS = 7;

  @Spec CommandSpec spec;

  @Option(names = "--rows", paramLabel = "N", description = "Default: ${DEFAULT-VALUE} orders.")
  int rows = DemoCity.DEFAULT_ORDERS;

  @Override
  public Integer call() throws IOException {
    if (rows < 1) {
      throw new ParameterException(spec.commandLine(), "--rows must be at least 1, not " + rows);
    }
    PrintWriter out = spec.commandLine().getOut();
    try (Engine engine = new Engine()) {
      new DemoCity(engine).loadOrders(rows, spec.commandLine().getErr());
      ResultTable indexed = engine.query(NEAR_YOU);
      ResultTable scanned = engine.query(WITHOUT_INDEX + NEAR_YOU);
      if (!Arrays.deepEquals(indexed.getRows().toArray(), scanned.getRows().toArray())) {
        throw new IllegalStateException("the index and the scan gave different rows");
      }
      out.printf("%nOrders near you: the newest within 500 m%n%n%s%n%n", NEAR_YOU);
      ResultFormat.TABLE.print(indexed, out);
      out.flush();
      double scanning = medianMillis(engine, WITHOUT_INDEX + NEAR_YOU);
      double indexing = medianMillis(engine, NEAR_YOU);
      out.printf(Locale.ROOT, "%nindexed %7.1f ms%nscanned %7.1f ms", indexing, scanning);
      out.printf(Locale.ROOT, "  (the same rows, from %,d orders)%n", rows);
    }
    return ExitCode.OK;
  }

  private static double medianMillis(Engine engine, String sql) {
    long warm = System.nanoTime() + WARM_UP.toNanos();
    for (int run = 0; run < MOST_WARM_UP_RUNS && System.nanoTime() - warm < 0; run++) {
      engine.query(sql);
    }
    double[] millis = new double[TIMED_RUNS];
    for (int run = 0; run < TIMED_RUNS; run++) {
      long start = System.nanoTime();
      engine.query(sql);
      millis[run] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(millis);
    return millis[TIMED_RUNS / 2];
  }
}
