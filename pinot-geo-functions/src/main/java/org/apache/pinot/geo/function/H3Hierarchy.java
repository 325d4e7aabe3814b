package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.h3.Cells.isCell;
import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import java.util.Set;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.h3.Cells;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;

/** From a cell to coarser and finer ones. A cell's children only roughly fill it. */
public final class H3Hierarchy {
  private H3Hierarchy() {}

  @GeoFunction(
      names = "h3_cell_to_parent",
      summary = "A cell's ancestor at a resolution. It need not hold every point of the cell.",
      example = "h3_to_string(h3_cell_to_parent(613036919474880511, 5))",
      result = "851f1d4bfffffff")
  public static @Nullable Long parent(long cell, int resolution) {
    return isCell(cell) ? H3_CORE.cellToParent(cell, coarser(cell, resolution)) : null;
  }

  @GeoFunction(
      names = "h3_cell_to_parent",
      summary = "A cell's parent, one resolution up.",
      example = "h3_to_string(h3_cell_to_parent(613036919474880511))",
      result = "871f1d48bffffff")
  public static @Nullable Long parent(long cell) {
    return parent(cell, H3_CORE.getResolution(cell) - 1);
  }

  @GeoFunction(
      names = "h3_cell_to_children",
      summary = "A cell's descendants at a resolution.",
      example = "arrayLength(h3_cell_to_children(613036919474880511, 10))",
      result = "49")
  public static long @Nullable [] children(long cell, int resolution) {
    if (!isCell(cell)) {
      return null;
    }
    Cells.requireWithinLimit(descendants(cell, resolution));
    return Cells.array(H3_CORE.cellToChildren(cell, resolution));
  }

  @GeoFunction(
      names = "h3_cell_to_children",
      summary = "A cell's children, one resolution down.",
      example = "arrayLength(h3_cell_to_children(h3_string_to_h3('85080003fffffff')))",
      result = "6")
  public static long @Nullable [] children(long cell) {
    return children(cell, H3_CORE.getResolution(cell) + 1);
  }

  @GeoFunction(
      names = "h3_cell_to_center_child",
      summary = "The descendant at a cell's centre, which has the least number.",
      example = "h3_to_string(h3_cell_to_center_child(613036919474880511, 9))",
      result = "891f1d48b63ffff")
  public static @Nullable Long centerChild(long cell, int resolution) {
    return isCell(cell) ? H3_CORE.cellToCenterChild(cell, finer(cell, resolution)) : null;
  }

  @GeoFunction(
      names = "h3_cell_to_center_child",
      summary = "The child at a cell's centre.",
      example = "h3_to_string(h3_cell_to_center_child(613036919474880511))",
      result = "891f1d48b63ffff")
  public static @Nullable Long centerChild(long cell) {
    return centerChild(cell, H3_CORE.getResolution(cell) + 1);
  }

  @GeoFunction(
      names = "h3_cell_to_max_child",
      summary = "The descendant with the greatest number.",
      example = "h3_to_string(h3_cell_to_max_child(613036919474880511, 9))",
      result = "891f1d48b7bffff")
  public static @Nullable Long maxChild(long cell, int resolution) {
    return isCell(cell) ? childAt(descendants(cell, resolution) - 1, cell, resolution) : null;
  }

  @GeoFunction(
      names = "h3_is_child_of",
      summary = "Whether a cell is another, or descends from it.",
      example = "h3_is_child_of(613036919474880511, h3_cell_to_parent(613036919474880511, 2))",
      result = "true")
  public static @Nullable Boolean isChildOf(long cell, long ancestor) {
    if (!isCell(cell) || !isCell(ancestor)) {
      return null;
    }
    int resolution = H3_CORE.getResolution(ancestor);
    return resolution <= H3_CORE.getResolution(cell)
        && H3_CORE.cellToParent(cell, resolution) == ancestor;
  }

  @GeoFunction(
      names = "h3_cell_to_child_pos",
      summary = "A cell's place, from 0, among the descendants of its ancestor at a resolution.",
      example = "h3_cell_to_child_pos(613036919474880511, 7)",
      result = "3")
  public static @Nullable Long childPosition(long cell, int resolution) {
    return isCell(cell) ? H3_CORE.cellToChildPos(cell, coarser(cell, resolution)) : null;
  }

  @GeoFunction(
      names = "h3_child_pos_to_cell",
      summary = "The descendant at a place, from 0, among those at a resolution.",
      example = "h3_child_pos_to_cell(3, h3_cell_to_parent(613036919474880511), 8)",
      result = "613036919474880511")
  public static @Nullable Long childAt(long position, long parent, int resolution) {
    if (!isCell(parent)) {
      return null;
    }
    long count = descendants(parent, resolution);
    if (position < 0 || position >= count) {
      throw new GeoException("the position " + position + " is not from 0 to " + (count - 1));
    }
    return H3_CORE.childPosToCell(position, parent, resolution);
  }

  @GeoFunction(
      names = "h3_compact_cells",
      summary = "Cells of one resolution, with each full set of children replaced by its parent.",
      example = "arrayLength(h3_compact_cells(h3_cell_to_children(613036919474880511, 10)))",
      result = "1")
  public static long[] compact(long[] cells) {
    return Cells.array(H3_CORE.compactCells(Cells.ofOneResolution(cells)));
  }

  @GeoFunction(
      names = "h3_uncompact_cells",
      summary = "The descendants of cells at a resolution.",
      example = "arrayLength(h3_uncompact_cells(h3_grid_disk(613036919474880511, 1), 9))",
      result = "49")
  public static long[] uncompact(long[] cells, int resolution) {
    Set<Long> distinct = Cells.distinct(cells);
    long count = 0;
    for (long cell : distinct) {
      count += descendants(cell, resolution);
      Cells.requireWithinLimit(count);
    }
    return Cells.array(H3_CORE.uncompactCells(distinct, Cells.resolution(resolution)));
  }

  private static long descendants(long cell, int resolution) {
    return H3_CORE.cellToChildrenSize(cell, finer(cell, resolution));
  }

  private static int coarser(long cell, int resolution) {
    if (Cells.resolution(resolution) > H3_CORE.getResolution(cell)) {
      throw wrongWay(cell, resolution, "ancestor");
    }
    return resolution;
  }

  private static int finer(long cell, int resolution) {
    if (Cells.resolution(resolution) < H3_CORE.getResolution(cell)) {
      throw wrongWay(cell, resolution, "descendant");
    }
    return resolution;
  }

  private static GeoException wrongWay(long cell, int resolution, String relative) {
    return new GeoException(
        "the cell %s has resolution %d, so it has no %s at %d"
            .formatted(Cells.name(cell), H3_CORE.getResolution(cell), relative, resolution));
  }
}
