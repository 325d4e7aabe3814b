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

    /**
     * Bit i of the mask is position {@code from + i}. One at least is set, and the label is sure.
     */
    default void acceptMasked(int from, long mask, long label) {
      for (; mask != 0; mask &= mask - 1) {
        int position = from + Long.numberOfTrailingZeros(mask);
        accept(position, position + 1, label);
      }
    }

    default boolean wants(int from, int to) {
      return true;
    }
  }

  /** The function itself. */
  long label(byte[] value);

  void label(Tree tree, RunSink sink);

  boolean helpsWith(Block block);

  /** A guess at how many labels a block has, to size a table. */
  int expectedLabels(Block block);

  /** How many rows can be labelled through a tree for the cost of reading and labelling one. */
  int advantage();
}
