package org.apache.pinot.geo.index.search;

/** A column's stored geometries. Reading them in ascending order is quickest. */
public interface StoredRows {
  byte[] get(int row);

  /** Called often during long work, which it may end by throwing. */
  default void checkpoint() {}
}
