package org.apache.pinot.geo.index.status;

import java.util.concurrent.atomic.LongAdder;
import org.apache.pinot.common.metrics.ServerMetrics;
import org.apache.pinot.core.query.request.context.QueryContext;

/**
 * Counts, by segment, how queries were planned since the server started. They are published as
 * gauges because Pinot's meters are a closed list.
 */
@SuppressWarnings("ImmutableEnumChecker") // The counts are what changes.
public enum IndexUse {
  FILTER("geoIndexFilters"),
  SCAN("geoScanFilters"),
  NEAREST("geoIndexNearest"),
  GROUP_BY("geoIndexGroupBys");

  private final String gauge;
  private final LongAdder segments = new LongAdder();

  IndexUse(String gauge) {
    this.gauge = gauge;
  }

  /** Call once the server has registered its metrics. */
  public static void publish() {
    for (IndexUse use : values()) {
      ServerMetrics.get().addCallbackGauge(use.gauge, use.segments::sum);
    }
  }

  public void count(QueryContext query) {
    if (!query.isExplain()) {
      segments.increment();
    }
  }
}
