package org.apache.pinot.geo.benchmark.wide;

import java.util.List;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Sheet;
import org.apache.pinot.geo.benchmark.harness.Suite;

/** Every feature in every scenario, as three tables and a chart. */
public final class WideSuite implements Suite {
  private static final int ROWS = 1_000_000;
  private static final String SPEED_UP = "Stock Pinot's CPU time at its best setting, over ours";

  @Override
  public void run(Bench bench) {
    Matrix stock = new Matrix();
    Matrix floor = new Matrix();
    Matrix alone = new Matrix();
    Sheet sizes = new Sheet("Scenarios", "Scenario", "Data", "Cells where stock's answers differ");
    for (Scenario scenario : Scenario.all(bench.rowsOr(ROWS), bench.dataSeed())) {
      ScenarioRun run = new ScenarioRun(bench, scenario);
      List<String> differing = run.queries(stock);
      run.writes(stock);
      run.floors(floor);
      run.indexAlone(alone);
      run.finish();
      if (stock.scenarios().contains(scenario.label())) {
        sizes.row(scenario.label(), scenario.points().name(), String.join("; ", differing));
      }
    }
    List<Sheet> sheets =
        List.of(
            stock.sheet(SPEED_UP, 1, Double.POSITIVE_INFINITY),
            floor.sheet("Our time over Pinot's floor", 0, 1.5),
            alone.sheet("The index alone: the peer's time over ours", 5, Double.POSITIVE_INFINITY),
            sizes);
    sheets.forEach(bench::print);
    StringBuilder page = new StringBuilder("# The wide benchmark\n\n");
    page.append(
            "Written by `bin/benchmark wide --report docs`, whose [method](benchmarks.md#the-wide")
        .append("-suite) is in Benchmarks.\n")
        .append(bench.conditions())
        .append("\n**Bold** is slower than stock, over 1.5x the floor, or under 5x a peer's index.")
        .append("\n\n![The first table as a chart](wide.svg)\n\n");
    sheets.forEach(sheet -> page.append(sheet.markdown()));
    bench.report("wide.md", page.toString().strip() + "\n");
    bench.report("wide.svg", Chart.svg(SPEED_UP, stock));
  }
}
