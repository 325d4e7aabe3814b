package org.apache.pinot.geo.benchmark.suite;

import java.util.List;
import java.util.concurrent.Callable;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.pinot.core.operator.filter.FilterOperatorUtils;
import org.apache.pinot.core.plan.maker.InstancePlanMakerImplV2;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Engine;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.geo.benchmark.harness.Sheet;
import org.apache.pinot.geo.benchmark.harness.Stopwatch;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.index.query.GeoPlanMaker;
import org.apache.pinot.spi.plugin.PluginManager;

/**
 * What our hooks cost a query with no geo in it. Two JVMs differ by more than that by chance, so
 * servers with and without the hooks take turns in one, beside a second without them as a control.
 */
public final class NoGeoSuite implements Suite {
  private static final int ROWS = 10_000;
  private static final double SHARE = 8;

  private static final List<Query> QUERIES =
      List.of(
          query("a filtered count", "SELECT COUNT(*) FROM {table} WHERE available = 1"),
          query(
              "a group-by",
              "SELECT reach, SUM(amount) FROM {table} WHERE courier IN (1, 2) AND reach > 900"
                  + " GROUP BY reach"),
          query("the first rows", "SELECT ts, amount FROM {table} ORDER BY ts LIMIT 10"));

  private static Query query(String label, String sql) {
    return new Query(label, List.of(sql));
  }

  @Override
  public void run(Bench bench) {
    Points points = bench.points().get(0).first(ROWS);
    Table table = Table.indexed(points);
    bench.ours().warmUp(table, bench.wanted(QUERIES));
    double seconds = bench.budget() * SHARE;
    Sheet sheet =
        new Sheet(
            points.name() + ": no geo in the query", "Query", "Stock, us", "Ours, %", "Control, %");
    for (Query query : bench.wanted(QUERIES)) {
      String sql = query.statementsOn(table.name()).get(0);
      bench
          .ours()
          .call(engine -> measure(engine, table, sql, seconds))
          .ifPresent(
              us ->
                  sheet.row(
                      query.label(), us[0], 100 * (us[1] / us[0] - 1), 100 * (us[2] / us[0] - 1)));
    }
    sheet.note("Target: under 1% more.");
    bench.print(sheet);
  }

  private static double[] measure(Engine engine, Table table, String sql, double seconds)
      throws Exception {
    // Each change of hands would be logged.
    Configurator.setLevel(PluginManager.class, Level.ERROR);
    unhook();
    try (EmbeddedPinot stock = engine.anotherPinot(1);
        EmbeddedPinot control = engine.anotherPinot(1);
        EmbeddedPinot ours = hooked(engine)) {
      List.of(stock, ours, control).forEach(pinot -> engine.mount(table, pinot));
      Callable<Object> withHooks =
          () -> {
            unhook();
            GeoPlanMaker.install();
            return ours.query(sql);
          };
      return Stopwatch.byTurns(
          List.of(unhooked(stock, sql), withHooks, unhooked(control, sql)), seconds);
    } finally {
      GeoPlanMaker.install();
    }
  }

  private static EmbeddedPinot hooked(Engine engine) throws Exception {
    GeoPlanMaker.install();
    return engine.anotherPinot(1);
  }

  private static Callable<Object> unhooked(EmbeddedPinot pinot, String sql) {
    return () -> {
      // Both sides do both, as the switch is timed with the query.
      GeoPlanMaker.install();
      unhook();
      return pinot.query(sql);
    };
  }

  private static void unhook() {
    FilterOperatorUtils.setImplementation(new FilterOperatorUtils.DefaultImplementation());
    String stockPlanMaker = InstancePlanMakerImplV2.class.getName();
    PluginManager.get().registerBackwardCompatibleClassName(stockPlanMaker, stockPlanMaker);
  }
}
