package org.apache.pinot.geo.plane;

import java.util.function.Function;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Side;

/**
 * Remembers the side of each cell of a grid, worked out when a point first falls in it, so it costs
 * nothing to build. Threads may race: all write the same byte.
 */
public final class SideGrid {
  private static final Side[] SIDES = Side.values();
  private static final int CELLS_PER_VERTEX = 16;
  private static final int MIN_CELLS = 1 << 8;
  private static final int MAX_CELLS = 1 << 20;

  private final Box bounds;
  private final Function<Box, Side> side;
  private final int span;
  private final double cellsPerX;
  private final double cellsPerY;

  /** 0 while unknown, else one more than the ordinal. */
  private final byte[] cells;

  public SideGrid(Box bounds, int vertices, Function<Box, Side> side) {
    this.bounds = bounds;
    this.side = side;
    span = (int) Math.sqrt(Math.min(MAX_CELLS, MIN_CELLS + (double) vertices * CELLS_PER_VERTEX));
    cellsPerX = span / bounds.width();
    cellsPerY = span / bounds.height();
    cells = new byte[span * span];
  }

  /** The side of the cell that holds a point within the bounds. */
  public Side at(double x, double y) {
    int column = Math.min(span - 1, (int) ((x - bounds.minX) * cellsPerX));
    int row = Math.min(span - 1, (int) ((y - bounds.minY) * cellsPerY));
    int known = cells[row * span + column];
    return known != 0 ? SIDES[known - 1] : learn(column, row);
  }

  @SuppressWarnings("EnumOrdinal") // The index into SIDES.
  private Side learn(int column, int row) {
    // Padded past the few roundings that could put a point in the cell beside its own.
    double padX = 8 * Math.ulp(Math.abs(bounds.minX) + Math.abs(bounds.maxX));
    double padY = 8 * Math.ulp(Math.abs(bounds.minY) + Math.abs(bounds.maxY));
    Box cell =
        new Box()
            .set(
                bounds.minX + column / cellsPerX - padX,
                bounds.minY + row / cellsPerY - padY,
                bounds.minX + (column + 1) / cellsPerX + padX,
                bounds.minY + (row + 1) / cellsPerY + padY);
    boolean measurable = Double.isFinite(cellsPerX + cellsPerY + cell.width() + cell.height());
    Side found = measurable ? side.apply(cell) : Side.UNSURE;
    cells[row * span + column] = (byte) (found.ordinal() + 1);
    return found;
  }
}
