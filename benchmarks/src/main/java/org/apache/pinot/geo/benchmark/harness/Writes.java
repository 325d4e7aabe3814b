package org.apache.pinot.geo.benchmark.harness;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.commons.collections4.IterableUtils;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.embedded.EmbeddedTable;

/** The ways in which an index gets written. Each is timed on a table's first segment. */
public enum Writes {
  INGEST("Ingest"),
  BUILD("Build a segment"),
  RELOAD("Add the index on reload");

  private static final int CHUNK_ROWS = 10_000;
  private static final int LEAST_TRIES = 3;
  private static final int MOST_TRIES = 15;

  /** Small segments are written again until they add up to this, as one try is noisy. */
  private static final int LEAST_ROWS = 100_000;

  private final String label;

  Writes(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** The least CPU time of some tries. */
  public Timing time(Peer peer, Table table) {
    int tries =
        Math.max(LEAST_TRIES, Math.min(MOST_TRIES, LEAST_ROWS / ((Points) table.data()).size()));
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < tries; i++) {
      least = Math.min(least, once(peer, table));
    }
    return Double.isNaN(least) ? Timing.NONE : Timing.of(least).with(table.setting());
  }

  /** CPU microseconds, or NaN if the peer is left out. */
  public double once(Peer peer, Table table) {
    if (this == INGEST) {
      Table consuming = table.as(Table.Kind.CONSUMING);
      double micros = consume(peer, consuming);
      peer.drop(consuming);
      return micros;
    }
    boolean whole = this == BUILD;
    return peer.call(
            engine ->
                whole
                    ? engine.cache().build(table, 0, IterableUtils.toList(table.data().rows(0)))
                    : engine.cache().buildIndex(table, 0))
        .orElse(Double.NaN);
  }

  /** Fills a consuming table and returns the CPU microseconds. Making the rows is not timed. */
  public static double consume(Peer peer, Table table) {
    return peer.call(
            engine -> {
              EmbeddedTable target = engine.open(table);
              Iterator<Map<String, Object>> source = table.data().rows(0).iterator();
              long nanos = 0;
              while (source.hasNext()) {
                List<Map<String, Object>> chunk = new ArrayList<>();
                while (source.hasNext() && chunk.size() < CHUNK_ROWS) {
                  chunk.add(source.next());
                }
                long start = Stopwatch.threadNanos();
                chunk.forEach(target::consume);
                nanos += Stopwatch.threadNanos() - start;
              }
              return nanos / 1e3;
            })
        .orElse(Double.NaN);
  }
}
