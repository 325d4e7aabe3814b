package org.apache.pinot.geo.benchmark.harness;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.apache.commons.lang3.function.Failable;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.segment.spi.IndexSegment;

/** What a {@link Task} finds in a peer's JVM. It lasts for the whole run. */
public final class Engine {
  private final EmbeddedPinot pinot;
  private final SegmentCache cache;
  private final Map<String, EmbeddedTable> tables = new HashMap<>();
  private final Map<String, Object> kept = new HashMap<>();

  Engine(EmbeddedPinot pinot, SegmentCache cache) {
    this.pinot = pinot;
    this.cache = cache;
  }

  public EmbeddedPinot pinot() {
    return pinot;
  }

  public SegmentCache cache() {
    return cache;
  }

  /** Creates the table on first use. A consuming table starts empty; any other has its rows. */
  public EmbeddedTable open(Table table) {
    return tables.computeIfAbsent(table.name(), name -> mount(table, pinot));
  }

  /** The segments of a table that {@link #open} has created. */
  public List<IndexSegment> segments(String table) {
    return requireNonNull(tables.get(table), table).segments();
  }

  public void drop(Table table) {
    if (tables.remove(table.name()) != null) {
      pinot.dropTable(table.name());
    }
  }

  /** Makes a value once, for this task and later ones. */
  public <T> T keep(String key, Class<T> type, Callable<T> make) throws Exception {
    if (!kept.containsKey(key)) {
      kept.put(key, make.call());
    }
    return type.cast(requireNonNull(kept.get(key)));
  }

  /** Drops a kept value, closing it if it can be, and says whether there was one. */
  public boolean forget(String key) throws Exception {
    Object value = kept.remove(key);
    if (value instanceof AutoCloseable closeable) {
      closeable.close();
    }
    return value != null;
  }

  /** A second server, with no tables, for the caller to close. */
  public EmbeddedPinot anotherPinot(int threads) throws IOException {
    return new EmbeddedPinot(cache.scratchDirectory(), threads);
  }

  /** Creates the table in a server, from the cached segments. */
  public EmbeddedTable mount(Table table, EmbeddedPinot server) {
    EmbeddedTable created = server.createTable(table.config(table.name()), table.data().schema());
    if (table.kind() != Table.Kind.CONSUMING) {
      IntStream.range(0, table.data().segments())
          .parallel()
          .mapToObj(segment -> Failable.call(() -> cache.get(table, segment)))
          .toList()
          .forEach(created::mountSegment);
    }
    return created;
  }
}
