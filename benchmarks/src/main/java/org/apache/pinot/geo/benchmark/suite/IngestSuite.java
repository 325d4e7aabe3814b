package org.apache.pinot.geo.benchmark.suite;

import java.util.Arrays;
import java.util.List;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Comparison;
import org.apache.pinot.geo.benchmark.harness.LateAnswer;
import org.apache.pinot.geo.benchmark.harness.Peer;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.harness.Timing;
import org.apache.pinot.geo.benchmark.harness.Workload;
import org.apache.pinot.segment.local.function.FunctionEvaluator;
import org.apache.pinot.segment.local.function.FunctionEvaluatorFactory;
import org.apache.pinot.spi.data.readers.GenericRow;

/** Making a point from two coordinates, by the evaluator that runs {@code transformConfigs}. */
public final class IngestSuite implements Suite {
  private static final int ROWS = 10_000;
  private static final String OURS = "latLngToPoint(lat, lng)";
  private static final String STOCK = "toSphericalGeography(stPoint(lng, lat))";

  @Override
  public void run(Bench bench) {
    Points points = bench.points().get(0).firstSegment().first(ROWS);
    Comparison comparison = Comparison.speedUp(points.name() + ", one thread", "Stock");
    for (boolean text : List.of(false, true)) {
      String label = text ? "from text" : "from numbers";
      if (bench.wants(label)) {
        comparison.add(
            label,
            time(bench.ours(), transform(OURS, points, text)),
            time(bench.stock(), transform(STOCK, points, text)).with(STOCK));
      }
    }
    bench.print(comparison.note("Target: 2x."));
  }

  private static Timing time(Peer peer, Workload workload) {
    peer.warmUp(List.of(workload));
    return peer.time(workload, 2);
  }

  private static Workload transform(String expression, Points points, boolean text) {
    return engine -> {
      FunctionEvaluator evaluator = FunctionEvaluatorFactory.getExpressionEvaluator(expression);
      double[] coordinates = points.coordinates(0);
      GenericRow[] rows = new GenericRow[points.size()];
      for (int i = 0; i < rows.length; i++) {
        rows[i] = new GenericRow();
        rows[i].putValue("lng", field(coordinates[2 * i], text));
        rows[i].putValue("lat", field(coordinates[2 * i + 1], text));
      }
      return List.of(
          () -> {
            byte[][] stored = new byte[rows.length][];
            for (int i = 0; i < rows.length; i++) {
              stored[i] = (byte[]) evaluator.evaluate(rows[i]);
            }
            return new LateAnswer(() -> Arrays.deepHashCode(stored));
          });
    };
  }

  private static Object field(double degrees, boolean text) {
    return text ? Double.toString(degrees) : Double.valueOf(degrees);
  }
}
