package org.apache.pinot.geo.zone;

import java.util.concurrent.TimeUnit;
import org.apache.pinot.common.utils.LLCSegmentName;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.sql.Reload;
import org.apache.pinot.geo.sql.SetupFault;
import org.apache.pinot.geo.zone.index.ZoneIndex;
import org.apache.pinot.spi.query.QueryThreadContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the first three arguments of a lookup stand for. Thread-safe. */
public record Zones(ZoneIndex index, ZoneColumn column) {
  private static final Logger LOGGER = LoggerFactory.getLogger(Zones.class);
  private static final int RETRY_SECONDS = 1;

  /**
   * On a query's threads: a dimension table or, if there is none of that name, a zone file; always
   * the same version for one query. Anywhere else: a zone file, so that replicas tag alike.
   */
  public static Zones of(String set, String column, String shapeColumn) {
    QueryThreadContext thread = QueryThreadContext.getIfAvailable();
    return thread == null
        ? forIngest(set, column, shapeColumn)
        : in(QueryZones.of(thread.getExecutionContext()).set(set), column, shapeColumn);
  }

  private static Zones in(ZoneTable table, String column, String shapeColumn) {
    ZoneColumn values = table.column(column);
    return new Zones(table.index(shapeColumn), values);
  }

  /** When a transform throws, Pinot drops a stream's row, and on a reload stores null. */
  private static Zones forIngest(String set, String column, String shapeColumn) {
    while (true) {
      ZoneTable table = null;
      try {
        table = ZoneFiles.get(set, "dimension tables do not serve at ingest");
        return in(table, column, shapeColumn);
      } catch (GeoException e) {
        // No wait mends a wrong column. A consumer can restart on a new config; a reload cannot.
        if (!isConsuming() && !(table == null && Reload.isRunning())) {
          throw SetupFault.of(String.valueOf(e.getMessage()));
        }
        LOGGER.error("Tagging is waiting for its zones: {}", e.getMessage());
        pause(e);
      }
    }
  }

  /** Pinot names each consumer thread after its segment. */
  private static boolean isConsuming() {
    return LLCSegmentName.isLLCSegment(Thread.currentThread().getName());
  }

  private static void pause(GeoException cause) {
    try {
      TimeUnit.SECONDS.sleep(RETRY_SECONDS);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      throw SetupFault.of(String.valueOf(cause.getMessage()));
    }
  }
}
