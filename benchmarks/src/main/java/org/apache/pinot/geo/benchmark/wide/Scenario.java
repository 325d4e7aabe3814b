package org.apache.pinot.geo.benchmark.wide;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pinot.geo.benchmark.data.GeneratedPoints;
import org.apache.pinot.geo.benchmark.data.Spread;
import org.apache.pinot.geo.benchmark.harness.Crowd;
import org.apache.pinot.geo.benchmark.harness.Table;

/** One column of the wide table: some points, and how Pinot holds and serves them. */
record Scenario(String label, GeneratedPoints points, Mode mode) {
  enum Mode {
    SEALED,
    CONSUMING,
    MANY_CLIENTS
  }

  /** Every spread at the given size; then clustered points from 1/100 to 50 times that. */
  static List<Scenario> all(int rows, long seed) {
    List<Scenario> all = new ArrayList<>();
    for (Spread spread : Spread.values()) {
      all.add(
          new Scenario(spread.label(), new GeneratedPoints(spread, rows, rows, seed), Mode.SEALED));
    }
    GeneratedPoints usual = all.get(0).points();
    all.add(new Scenario("consuming", usual, Mode.CONSUMING));
    all.add(new Scenario(Crowd.CLIENTS + " clients", usual, Mode.MANY_CLIENTS));
    all.add(clustered("small", Math.max(1, rows / 100), rows, seed));
    all.add(clustered("many segments", rows, Math.max(1, rows / 1_000), seed));
    all.add(clustered("large", 50 * rows, rows, seed));
    return all;
  }

  private static Scenario clustered(String label, int rows, int segmentRows, long seed) {
    return new Scenario(
        label, new GeneratedPoints(Spread.CLUSTERED, rows, segmentRows, seed), Mode.SEALED);
  }

  /** So many kilometres, scaled to the spread. */
  int meters(int kilometres) {
    return 1_000 * kilometres * points.spread().scale();
  }

  /** A usual resolution, or the one whose cells are as much wider as the spread's queries. */
  int resolution(int usual) {
    return usual - (int) Math.round(2 * Math.log(points.spread().scale()) / Math.log(7));
  }

  Table ours() {
    return new Table(points, List.of(resolution(5), resolution(7), resolution(9)), kind());
  }

  Table unindexed() {
    return Table.unindexed(points).as(kind());
  }

  List<Table> stockSettings() {
    return Stream.concat(
            IntStream.rangeClosed(6, 11)
                .mapToObj(usual -> Table.indexed(points, resolution(usual)).as(kind())),
            Stream.of(unindexed()))
        .toList();
  }

  private Table.Kind kind() {
    return mode == Mode.CONSUMING ? Table.Kind.CONSUMING : Table.Kind.SEALED;
  }
}
