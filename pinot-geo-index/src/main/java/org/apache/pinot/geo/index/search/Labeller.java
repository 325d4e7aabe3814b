package org.apache.pinot.geo.index.search;

import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.geo.index.store.Tree;

/** A function of one geometry column whose value the index can give for whole runs of rows. */
public interface Labeller {
  /** SQL's null. */
  long NONE = -1;

  /** The row must be read. */
  long UNSURE = -2;

  /** Receives each wanted position of a tree once. */
  interface RunSink {
    void accept(int from, int to, long label);

    default boolean wants(int from, int to) {
      return true;
    }
  }

  /** The function itself. */
  long label(byte[] value);

  void label(Tree tree, RunSink sink);

  boolean helpsWith(Block block);

  /** How many rows can be labelled through a tree for the cost of reading and labelling one. */
  int advantage();
}
