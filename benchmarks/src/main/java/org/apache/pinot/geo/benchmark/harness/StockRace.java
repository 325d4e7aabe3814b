package org.apache.pinot.geo.benchmark.harness;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.geo.benchmark.data.Dataset;
import org.apache.pinot.geo.benchmark.data.Points;

/** Finds stock Pinot's quickest setting for each query, without timing hopeless ones at length. */
final class StockRace {
  private static final double HEAT_SHARE = 0.15;
  private static final double WITHIN_REACH = 1.7;
  private static final int LEAST_TRACK_ROWS = 50_000;

  private final Peer stock;
  private final Map<List<Object>, Entry> winners = new HashMap<>();

  private record Entry(Table table, Timing timing) {}

  StockRace(Peer stock) {
    this.stock = stock;
  }

  Timing best(List<Table> settings, Query query) {
    if (!stock.isInRun()) {
      return Timing.NONE;
    }
    Entry winner = winner(settings, query);
    Table whole = bestSetting(settings, query);
    return whole.equals(winner.table()) ? winner.timing() : stock.time(whole, query);
  }

  Table bestSetting(List<Table> settings, Query query) {
    return winner(settings, query).table().over(settings.get(0).data());
  }

  /** The race is run on the first segment, or the first few if they are small. */
  private Entry winner(List<Table> settings, Query query) {
    Dataset data = settings.get(0).data();
    Dataset track =
        data instanceof Points points
            ? points.first(Math.max(points.firstSegment().size(), LEAST_TRACK_ROWS))
            : data;
    List<Table> entrants = settings.stream().map(table -> table.over(track)).toList();
    return winners.computeIfAbsent(
        List.of(entrants.stream().map(Table::name).toList(), query), key -> race(entrants, query));
  }

  private Entry race(List<Table> entrants, Query query) {
    List<Entry> heats = new ArrayList<>();
    for (Table table : entrants) {
      Workload workload = query.on(stock.open(table));
      try {
        heats.add(new Entry(table, stock.time(workload, HEAT_SHARE)));
      } catch (IllegalStateException e) {
        // Stock's index throws on some shapes that its scan answers.
        if (table.resolutions().isEmpty()) {
          throw e;
        }
        System.err.println(
            table.setting() + " is out: " + StringUtils.abbreviate(e.getMessage(), 300));
      }
    }
    List<Entry> finals =
        heats.stream()
            .filter(
                entry -> heats.stream().allMatch(other -> slowness(entry, other) <= WITHIN_REACH))
            .map(entry -> new Entry(entry.table(), stock.time(entry.table(), query)))
            .toList();
    // Entries are compared on the origins that both reached, so each may lose to another.
    return (finals.isEmpty() ? heats : finals)
        .stream().reduce((a, b) -> slowness(a, b) <= 1 ? a : b).orElseThrow();
  }

  private static double slowness(Entry entry, Entry other) {
    return entry.timing().over(other.timing());
  }
}
