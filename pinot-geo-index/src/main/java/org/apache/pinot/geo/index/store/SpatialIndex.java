package org.apache.pinot.geo.index.store;

import java.util.List;

/**
 * The index of a column as one query sees it.
 *
 * @param blocks consecutive, from row 0
 * @param rowCount the rows that the query sees; those past the last block are not indexed yet
 */
public record SpatialIndex(List<Block> blocks, int rowCount) {
  /** Leaves out any block with a row past {@code rowCount}, so that no search can return one. */
  public static SpatialIndex upTo(List<Block> blocks, int rowCount) {
    int end = blocks.size();
    while (end > 0 && blocks.get(end - 1).endRow() > rowCount) {
      end--;
    }
    return new SpatialIndex(end == blocks.size() ? blocks : blocks.subList(0, end), rowCount);
  }

  /** The first row that is in no block. */
  public int tailStart() {
    return blocks.isEmpty() ? 0 : blocks.get(blocks.size() - 1).endRow();
  }
}
