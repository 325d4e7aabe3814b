package org.apache.pinot.geo.benchmark.suite;

import java.util.List;
import org.apache.pinot.geo.benchmark.data.GeneratedPoints;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.data.Spread;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Peer;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.geo.benchmark.harness.Sheet;
import org.apache.pinot.geo.benchmark.harness.Stopwatch;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.apache.pinot.geo.benchmark.harness.Writes;

/** What ten times the rows in one segment cost. Circles shrink, so that they hold as many rows. */
public final class GrowthSuite implements Suite {
  private static final int ROWS = 1_000_000;
  private static final int METERS = 3_162;

  @Override
  public void run(Bench bench) {
    int rows = bench.rowsOr(ROWS);
    Points few = new GeneratedPoints(Spread.UNIFORM, rows, rows, bench.dataSeed());
    Points many = new GeneratedPoints(Spread.UNIFORM, 10 * rows, 10 * rows, bench.dataSeed());
    Table small = Table.indexed(few);
    Table large = Table.indexed(many);
    double log = Math.log(10.0 * rows) / Math.log(rows);
    Peer ours = bench.ours();
    Sheet sheet = new Sheet("Growth", "Measure", few.name(), many.name(), "Ratio", "Limit");

    Writes.RELOAD.once(ours, small);
    Build first = Build.of(ours, small);
    Build second = Build.of(ours, large);
    add(sheet, "Build, s", first.micros() / 1e6, second.micros() / 1e6, 10 * log);
    add(sheet, "Allocated in the build, MB", first.bytes() / 1e6, second.bytes() / 1e6, 10);
    add(sheet, "Index, MB", megabytes(ours, small), megabytes(ours, large), 10);

    List<Place> origins = bench.origins(few);
    List<Query> onSmall = queries(origins, METERS);
    List<Query> onLarge = queries(origins, (int) Math.round(METERS / Math.sqrt(10)));
    bench.ours().warmUp(small, onSmall);
    bench.ours().warmUp(large, onLarge);
    for (int i = 0; i < onSmall.size(); i++) {
      double before = ours.time(small, onSmall.get(i)).mean();
      double after = ours.time(large, onLarge.get(i)).mean();
      add(sheet, onLarge.get(i).label() + ", us", before, after, log);
    }
    bench.print(sheet);
  }

  private record Build(double micros, double bytes) {
    static Build of(Peer peer, Table table) {
      peer.open(Table.unindexed(table.data()));
      double before = allocated(peer);
      return new Build(Writes.RELOAD.once(peer, table), allocated(peer) - before);
    }

    private static double allocated(Peer peer) {
      return peer.call(engine -> (double) Stopwatch.allocatedBytes()).orElse(Double.NaN);
    }
  }

  private static List<Query> queries(List<Place> origins, int meters) {
    return List.of(
        RadiusQuery.Form.COUNT.at(origins, meters),
        RadiusQuery.Form.SUM.at(origins, meters),
        NearestSuite.nearestTen("nearest 10", origins, ""));
  }

  private static double megabytes(Peer peer, Table table) {
    return IndexSize.of(peer, table).map(size -> size.bytes() / 1e6).orElse(Double.NaN);
  }

  private static void add(Sheet sheet, String label, double small, double large, double limit) {
    sheet.row(label, small, large, Sheet.times(large / small), Sheet.times(limit));
  }
}
