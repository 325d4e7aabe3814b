package org.apache.pinot.geo.zone;

import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.apache.pinot.spi.query.QueryExecutionContext;

/**
 * The zone sets of one query. The version that it first sees serves all its segments and threads.
 */
final class QueryZones {
  private static final Map<QueryExecutionContext, QueryZones> RUNNING =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** Spares each row the lock. Weak, so that an idle thread keeps no zones alive. */
  private static final ThreadLocal<WeakReference<QueryZones>> LAST =
      ThreadLocal.withInitial(() -> new WeakReference<>(null));

  private static final Executor IN_A_SECOND =
      CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run);

  static {
    IN_A_SECOND.execute(QueryZones::freeUnused);
  }

  private final WeakReference<QueryExecutionContext> query;
  private final Map<String, ZoneTable> sets = new ConcurrentHashMap<>();

  private QueryZones(QueryExecutionContext query) {
    this.query = new WeakReference<>(query);
  }

  static QueryZones of(QueryExecutionContext query) {
    QueryZones zones = LAST.get().get();
    if (zones == null || !zones.query.refersTo(query)) {
      zones = RUNNING.computeIfAbsent(query, QueryZones::new);
      LAST.set(new WeakReference<>(zones));
    }
    return zones;
  }

  ZoneTable set(String name) {
    ZoneTable table = sets.get(name);
    return table != null ? table : sets.computeIfAbsent(name, QueryZones::load);
  }

  private static ZoneTable load(String name) {
    ZoneTable table = DimensionZones.current(name);
    return table != null ? table : ZoneFiles.get(name, "this server has no such dimension table");
  }

  private static void freeUnused() {
    DimensionZones.forgetDropped();
    // A weak map lets go of finished queries only when it is used.
    RUNNING.remove(null);
    IN_A_SECOND.execute(QueryZones::freeUnused);
  }
}
