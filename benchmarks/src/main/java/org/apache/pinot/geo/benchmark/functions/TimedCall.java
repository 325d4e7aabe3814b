package org.apache.pinot.geo.benchmark.functions;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call on the columns of a table, and the library call that does the same work.
 *
 * @param bare given the stored values of {@code columns}; null where no library has the function
 */
record TimedCall(String sql, List<String> columns, boolean givesArray, @Nullable Bare bare) {
  interface Bare {
    @Nullable Object call(Object[] values) throws Exception;
  }

  /** A filter that needs the call's value in every row, and does nothing else with it. */
  String filter() {
    return givesArray ? "arrayLength(" + sql + ") < 0" : sql + " IS NULL";
  }
}
