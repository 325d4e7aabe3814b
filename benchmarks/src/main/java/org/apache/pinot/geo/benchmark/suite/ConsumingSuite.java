package org.apache.pinot.geo.benchmark.suite;

import java.util.List;
import java.util.stream.Stream;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Comparison;
import org.apache.pinot.geo.benchmark.harness.Peer;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.geo.benchmark.harness.Sheet;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.apache.pinot.geo.benchmark.harness.Timing;
import org.apache.pinot.geo.benchmark.harness.Writes;

/** Radius queries on a consuming segment, and how fast it takes rows. */
public final class ConsumingSuite implements Suite {
  private static final int WARM_UP_ROWS = 200_000;

  /** Both sides consume with these. Stock indexes only the lowest resolution of a list. */
  private static final List<List<Integer>> SHARED = List.of(List.of(7), List.of(5, 9));

  private static final List<List<Integer>> STOCK_ONLY = List.of(List.of(8), List.of(9));

  @Override
  public void run(Bench bench) {
    for (Points points : bench.firstSegments()) {
      Table few = consuming(points.first(WARM_UP_ROWS), List.of(6));
      for (Peer peer : List.of(bench.ours(), bench.stock())) {
        consume(peer, few);
        peer.drop(few);
      }
      Sheet rates =
          new Sheet(
              points.name() + ": rows consumed a CPU second",
              "Index",
              "Ours",
              "Stock",
              "Ours / stock's");
      List<Table> tables =
          Stream.concat(SHARED.stream(), STOCK_ONLY.stream())
              .map(r -> consuming(points, r))
              .toList();
      for (Table table : tables) {
        boolean both = SHARED.contains(table.resolutions());
        double ours = both ? consume(bench.ours(), table) : Double.NaN;
        double stock = consume(bench.stock(), table);
        rates.row(table.setting(), ours, stock, Sheet.times(ours / stock));
      }
      rates.note("Target: no fewer than stock. A row goes through Pinot's whole consuming path.");
      bench.print(rates);
      compareQueries(bench, points, tables);
      tables.forEach(bench.ours()::drop);
      tables.forEach(bench.stock()::drop);
    }
  }

  private static void compareQueries(Bench bench, Points points, List<Table> tables) {
    Table table = tables.get(0);
    Table sealed = table.as(Table.Kind.SEALED);
    List<Query> queries =
        RadiusQuery.queries(RadiusQuery.wanted(bench, points, RadiusQuery.Form.values()));
    bench.warmUp(sealed, queries);
    bench.ours().warmUp(table, queries);
    Comparison stock = Comparison.speedUp(points.name() + ", consuming: against stock", "Stock");
    Comparison ourSealed =
        Comparison.overhead(points.name() + ", consuming: against our sealed index", "Sealed");
    for (Query query : queries) {
      Timing ours = bench.ours().time(table, query);
      ourSealed.add(query.label(), ours, bench.ours().time(sealed, query));
      stock.add(query.label(), ours, bench.stockAtBest(tables, query));
    }
    bench.print(stock.summarize("", "10x"));
    bench.print(ourSealed.summarize("", "within 3x"));
  }

  private static Table consuming(Points points, List<Integer> resolutions) {
    return new Table(points, resolutions, Table.Kind.CONSUMING);
  }

  /** Fills the table and returns rows a second. */
  private static double consume(Peer peer, Table table) {
    return ((Points) table.data()).size() * 1e6 / Writes.consume(peer, table);
  }
}
