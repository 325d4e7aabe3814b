package org.apache.pinot.geo.h3;

import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import org.apache.commons.lang3.ArrayUtils;
import org.apache.pinot.geo.geometry.GeoException;

/**
 * Divides the Earth into cells of one resolution, except that each dense cell gives way to its
 * grandchildren, which may be dense in turn.
 */
public final class Levels {
  private static final int STEP = 2;

  private final int coarsest;
  private final long[] dense;

  public Levels(int coarsest, long[] dense) {
    this.coarsest = Cells.resolution(coarsest);
    this.dense = dense;
    for (long cell : dense) {
      int finer = H3_CORE.getResolution(cell) - coarsest;
      if (finer < 0 || finer % STEP != 0 || coarsest + finer + STEP > Cells.MAX_RESOLUTION) {
        throw new GeoException(
            "the dense cell %d must be of resolution %d, or an even number finer, and at most 13"
                .formatted(cell, coarsest));
      }
    }
  }

  public static Levels only(int resolution) {
    return new Levels(resolution, new long[0]);
  }

  int coarsest() {
    return coarsest;
  }

  /** For a cell none of whose ancestors is a leaf: whether it is one. */
  boolean isLeaf(long cell) {
    int finer = H3_CORE.getResolution(cell) - coarsest;
    return finer >= 0 && finer % STEP == 0 && !ArrayUtils.contains(dense, cell);
  }

  /** The one leaf that a place belongs to. */
  long leafAt(double longitude, double latitude) {
    if (dense.length == 0) {
      return Cells.at(longitude, latitude, coarsest);
    }
    // Cells do not nest exactly, but ancestors do.
    long finest = Cells.at(longitude, latitude, Cells.MAX_RESOLUTION);
    int level = coarsest;
    while (!isLeaf(H3_CORE.cellToParent(finest, level))) {
      level += STEP;
    }
    return H3_CORE.cellToParent(finest, level);
  }
}
