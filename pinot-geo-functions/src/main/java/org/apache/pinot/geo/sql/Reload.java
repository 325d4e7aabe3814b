package org.apache.pinot.geo.sql;

import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.segment.local.segment.index.loader.defaultcolumn.BaseDefaultColumnHandler;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A reload that derives a new column. When a function throws, Pinot stores a null and never derives
 * that column again. When it gives a value that no column can hold, Pinot leaves the column out of
 * the segment, logs an error, and tries again at the next reload.
 */
public final class Reload {
  private static final Logger LOG = LoggerFactory.getLogger(Reload.class);
  private static final long MILLIS_BETWEEN_LOGS = 1000;

  /** Pinot may call for every row before it looks at the first value. */
  private static volatile long quietUntil;

  /** Pinot's error names this class. */
  private enum FunctionFailedSeeLog {
    VALUE;

    /** Or a column of text would hold it. */
    @Override
    public String toString() {
      throw new IllegalStateException("A pinot-geo function failed; its error is logged above");
    }
  }

  private Reload() {}

  public static boolean isRunning() {
    String handler = BaseDefaultColumnHandler.class.getName();
    return StackWalker.getInstance()
        .walk(frames -> frames.anyMatch(frame -> frame.getClassName().equals(handler)));
  }

  /** Throws the error again, unless that would fill a column with nulls for a wrong config. */
  public static Object valueFor(GeoException error) {
    if (!SetupFault.caused(error) || !isRunning()) {
      throw error;
    }
    long now = System.currentTimeMillis();
    if (now >= quietUntil) {
      quietUntil = now + MILLIS_BETWEEN_LOGS;
      LOG.error("A reload cannot derive its column: {}", error.getMessage());
    }
    return FunctionFailedSeeLog.VALUE;
  }
}
