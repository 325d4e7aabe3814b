package org.apache.pinot.geo.benchmark.functions;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pinot.geo.benchmark.functions.CallTable.Inputs;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Peer;
import org.apache.pinot.geo.benchmark.harness.Sheet;
import org.apache.pinot.geo.benchmark.harness.Suite;

/** Every function through SQL, beside the bare JTS or H3 call and the decoding of its arguments. */
public final class FunctionsSuite implements Suite {
  private static final double TARGET = 1.5;

  /** Of the usual time for a measurement, since there are over a thousand. */
  private static final double SHARE = 0.05;

  /** Microseconds a row. */
  private record Result(String label, double sql, double reading, double bare) {
    double ratio() {
      return (sql - reading) / bare;
    }
  }

  @Override
  public void run(Bench bench) {
    Peer ours = bench.ours();
    ours.warmUp(List.of(engine -> CallTable.of(engine, Inputs.SMALL).onOneRow()));
    for (Inputs inputs : Inputs.values()) {
      String[] labels =
          ours.call(engine -> CallTable.of(engine, inputs).labels()).orElse(new String[0]);
      List<Integer> wanted =
          IntStream.range(0, labels.length)
              .filter(call -> bench.wants(labels[call]))
              .boxed()
              .toList();
      // The first pass only warms up.
      wanted.forEach(call -> time(ours, inputs, call, labels[call]));
      bench.print(
          sheet(
              inputs,
              wanted.stream().map(call -> time(ours, inputs, call, labels[call])).toList()));
    }
  }

  private static Result time(Peer ours, Inputs inputs, int call, String label) {
    int rows = ours.call(engine -> CallTable.of(engine, inputs).calibrate(call)).orElseThrow();
    boolean hasBare = ours.call(engine -> CallTable.of(engine, inputs).hasBare(call)).orElseThrow();
    return new Result(
        label,
        ours.time(engine -> List.of(CallTable.of(engine, inputs).sql(call)), SHARE).mean() / rows,
        hasBare
            ? ours.time(engine -> List.of(CallTable.of(engine, inputs).reading(call)), SHARE / 4)
                    .mean()
                / rows
            : Double.NaN,
        hasBare
            ? ours.time(engine -> List.of(CallTable.of(engine, inputs).bare(call)), SHARE).mean()
                / rows
            : Double.NaN);
  }

  private static Sheet sheet(Inputs inputs, List<Result> results) {
    Sheet sheet =
        new Sheet(
            inputs.title,
            "Call",
            "SQL, us a row",
            "Of which Pinot's own",
            "Bare call",
            "SQL / bare",
            "Less Pinot's own");
    results.stream()
        .sorted(Comparator.comparingDouble(each -> -each.ratio()))
        .forEach(
            each ->
                sheet.row(
                    "`" + each.label() + "`",
                    each.sql(),
                    each.reading(),
                    each.bare(),
                    Sheet.times(each.sql() / each.bare()),
                    Sheet.times(each.ratio())));
    sheet.note(
        "Target: within %sx. Of %d calls that a library has, %d are over it, and %d once Pinot's own time to run the query and read the columns is taken off. The bare call decodes with stock's reader, and does not encode its result."
            .formatted(
                TARGET,
                results.stream().filter(each -> each.bare() > 0).count(),
                results.stream().filter(each -> each.sql() / each.bare() > TARGET).count(),
                results.stream().filter(each -> each.ratio() > TARGET).count()));
    return sheet;
  }
}
