package org.apache.pinot.geo.index.store;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The index of consecutive rows: immutable, and read in place. Each row is in exactly one of the
 * trees or lists.
 */
public final class Block {
  /** What a run's start has room for. */
  public static final int MAX_ROWS = 1 << 22;

  private final int firstRow;
  private final int endRow;
  private final List<CellMap> cellMaps = new ArrayList<>();
  private final List<Tree> trees = new ArrayList<>();
  private final RowList nulls;
  private final RowList irregular;

  /** Reads what {@link BlockWriter} wrote. */
  public Block(ByteBuffer bytes, int firstRow) {
    ByteBuffer in = Buffers.take(bytes, bytes.remaining());
    boolean geography = in.getInt() != 0;
    int points = in.getInt();
    int shapes = in.getInt();
    int nullRows = in.getInt();
    int irregularRows = in.getInt();
    for (int maps = in.getInt(); maps > 0; maps--) {
      cellMaps.add(new CellMap(in));
    }
    if (points > 0) {
      trees.add(
          new Tree(in, firstRow, new Contents(geography, true, points, List.copyOf(cellMaps))));
    }
    if (shapes > 0) {
      trees.add(new Tree(in, firstRow, new Contents(geography, false, shapes, List.of())));
    }
    nulls = new RowList(in, nullRows, firstRow);
    irregular = new RowList(in, irregularRows, firstRow);
    this.firstRow = firstRow;
    endRow = firstRow + points + shapes + nullRows + irregularRows;
  }

  public int firstRow() {
    return firstRow;
  }

  public int endRow() {
    return endRow;
  }

  /** The tree of points if there are any, then the tree of other shapes if there are any. */
  public List<Tree> trees() {
    return trees;
  }

  /** The maps of the tree of points, coarsest first. */
  public List<CellMap> cellMaps() {
    return cellMaps;
  }

  public RowList nulls() {
    return nulls;
  }

  /** Rows that are empty, malformed, out of range, or geometry among geography or the reverse. */
  public RowList irregular() {
    return irregular;
  }

  /** Adds the rows of one cell of one of this block's maps, in no order. */
  public void addRows(CellMap map, int index, IntArrayList into) {
    RowList rows = trees.get(0).rows();
    for (int run = map.firstRun(index); run < map.firstRun(index + 1); run++) {
      for (int position = map.runStart(run), end = map.runEnd(run); position < end; position++) {
        into.add(rows.get(position));
      }
    }
  }
}
