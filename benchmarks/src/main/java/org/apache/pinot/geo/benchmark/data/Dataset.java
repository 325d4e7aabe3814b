package org.apache.pinot.geo.benchmark.data;

import java.io.Serializable;
import java.util.Map;

/** Rows for a table whose geometry column is {@code loc}. Every JVM makes the same ones. */
public interface Dataset extends Serializable {
  /** What reports call it. */
  String name();

  /** Pinot's schema, as JSON. */
  String schema();

  int segments();

  /** Differs whenever the segment's rows do. It names the segment in the cache. */
  String segmentKey(int segment);

  Iterable<Map<String, Object>> rows(int segment);
}
