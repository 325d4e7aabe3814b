package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.h3.Cells.isCell;
import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import com.uber.h3core.exceptions.H3Exception;
import com.uber.h3core.util.CoordIJ;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.h3.Cells;
import org.apache.pinot.geo.h3.Disks;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;

/** From a cell to those round it. */
public final class H3Traversal {
  private H3Traversal() {}

  @GeoFunction(
      names = "h3_grid_disk",
      summary = "The cells at most k steps from a cell, itself too; fewer near a pentagon.",
      example = "arrayLength(h3_grid_disk(613036919474880511, 2))",
      result = "19")
  public static long @Nullable [] disk(long origin, int k) {
    return isCell(origin) ? Cells.array(Disks.disk(origin, k)) : null;
  }

  @GeoFunction(
      names = "gridDisk",
      summary = "Stock's name for h3_grid_disk.",
      replacesStock = true,
      example = "arrayLength(gridDisk(613036919474880511, 1))",
      result = "7")
  public static long @Nullable [] stockDisk(long origin, int k) {
    return disk(origin, k);
  }

  @GeoFunction(
      names = "h3_grid_disk_distances",
      summary = "The steps to each cell of h3_grid_disk, in its order.",
      example = "arraySumInt(h3_grid_disk_distances(613036919474880511, 2))",
      result = "30")
  public static int @Nullable [] diskDistances(long origin, int k) {
    if (!isCell(origin)) {
      return null;
    }
    Long2IntMap steps = new Long2IntOpenHashMap();
    List<List<Long>> rings = Disks.rings(origin, k);
    for (int step = 0; step < rings.size(); step++) {
      for (long cell : rings.get(step)) {
        steps.put(cell, step);
      }
    }
    return Disks.disk(origin, k).stream().mapToInt(cell -> steps.get(cell.longValue())).toArray();
  }

  @GeoFunction(
      names = "h3_grid_disk_unsafe",
      summary = "As h3_grid_disk, nearest first, but an error near a pentagon.",
      example = "arrayLength(h3_grid_disk_unsafe(613036919474880511, 1))",
      result = "7")
  public static long @Nullable [] diskUnsafe(long origin, int k) {
    try {
      return isCell(origin)
          ? Cells.array(Disks.joined(H3_CORE.gridDiskUnsafe(origin, Disks.radius(k))))
          : null;
    } catch (H3Exception e) {
      throw nearPentagon(origin, "h3_grid_disk", e);
    }
  }

  @GeoFunction(
      names = "h3_grid_ring",
      summary = "The cells exactly k steps from a cell.",
      example = "arrayLength(h3_grid_ring(h3_string_to_h3('85080003fffffff'), 1))",
      result = "5")
  public static long @Nullable [] ring(long origin, int k) {
    return isCell(origin) ? Cells.array(Disks.ring(origin, k)) : null;
  }

  @GeoFunction(
      names = "h3_grid_ring_unsafe",
      summary = "As h3_grid_ring, in order round the ring, but an error near a pentagon.",
      example = "arrayLength(h3_grid_ring_unsafe(613036919474880511, 2))",
      result = "12")
  public static long @Nullable [] ringUnsafe(long origin, int k) {
    try {
      return isCell(origin) ? Cells.array(H3_CORE.gridRingUnsafe(origin, Disks.radius(k))) : null;
    } catch (H3Exception e) {
      throw nearPentagon(origin, "h3_grid_ring", e);
    }
  }

  @GeoFunction(
      names = "h3_grid_distance",
      summary = "The steps between two cells; an error if they are far apart or across a pentagon.",
      example = "h3_grid_distance(613036919474880511, h3_string_to_h3('881f1d48b5fffff'))",
      result = "1")
  public static @Nullable Long distance(long from, long to) {
    try {
      return isCell(from) && isCell(to) ? H3_CORE.gridDistance(from, to) : null;
    } catch (H3Exception e) {
      throw noPath(from, to, e);
    }
  }

  @GeoFunction(
      names = "gridDistance",
      summary = "Stock's name for h3_grid_distance.",
      replacesStock = true,
      example = "gridDistance(613036919474880511, 613036919474880511)",
      result = "0")
  public static @Nullable Long stockDistance(long from, long to) {
    return distance(from, to);
  }

  @GeoFunction(
      names = "h3_try_grid_distance",
      summary = "The steps between two cells, or null where H3 cannot count them.",
      example = "h3_try_grid_distance(613036919474880511, h3_string_to_h3('881f1d48b5fffff'))",
      result = "1")
  public static @Nullable Long tryDistance(long from, long to) {
    try {
      return isCell(from) && isCell(to) ? H3_CORE.gridDistance(from, to) : null;
    } catch (H3Exception noPath) {
      return null;
    }
  }

  @GeoFunction(
      names = "h3_grid_path_cells",
      summary = "A shortest chain of cells from one to another. It is not the cover of a line.",
      example =
          "arrayLength(h3_grid_path_cells(613036919474880511, h3_string_to_h3('881f1d48b5fffff')))",
      result = "2")
  public static long @Nullable [] path(long from, long to) {
    Long steps = distance(from, to);
    if (steps == null) {
      return null;
    }
    Cells.requireWithinLimit(steps + 1);
    try {
      return Cells.array(H3_CORE.gridPathCells(from, to));
    } catch (H3Exception e) {
      throw noPath(from, to, e);
    }
  }

  @GeoFunction(
      names = "h3_cell_to_local_ij",
      summary = "A cell's grid coordinates [i, j], which hold only near the origin.",
      example =
          "arrayLength(h3_cell_to_local_ij(613036919474880511, h3_string_to_h3('881f1d48b5fffff')))",
      result = "2")
  public static int @Nullable [] toLocalIj(long origin, long cell) {
    if (!isCell(origin) || !isCell(cell)) {
      return null;
    }
    try {
      CoordIJ at = H3_CORE.cellToLocalIj(origin, cell);
      return new int[] {at.i, at.j};
    } catch (H3Exception e) {
      throw noPath(origin, cell, e);
    }
  }

  @GeoFunction(
      names = "h3_local_ij_to_cell",
      summary = "The cell at grid coordinates [i, j] near an origin.",
      example =
          "h3_local_ij_to_cell(h3_string_to_h3('881f1d48b5fffff'), h3_cell_to_local_ij(h3_string_to_h3('881f1d48b5fffff'), 613036919474880511))",
      result = "613036919474880511")
  public static @Nullable Long fromLocalIj(long origin, int[] ij) {
    if (ij.length != 2) {
      throw new GeoException("needs two coordinates, not " + ij.length);
    }
    return fromLocalIj(origin, ij[0], ij[1]);
  }

  @GeoFunction(
      names = "h3_local_ij_to_cell",
      summary = "The same, with i and j apart.",
      example = "h3_to_string(h3_local_ij_to_cell(h3_string_to_h3('801ffffffffffff'), 0, 0))",
      result = "801ffffffffffff")
  public static @Nullable Long fromLocalIj(long origin, int i, int j) {
    try {
      return isCell(origin) ? H3_CORE.localIjToCell(origin, new CoordIJ(i, j)) : null;
    } catch (H3Exception e) {
      throw new GeoException(
          "(%d, %d) is too far from %s, or across a pentagon".formatted(i, j, Cells.name(origin)),
          e);
    }
  }

  @GeoFunction(
      names = "h3_are_neighbor_cells",
      summary = "Whether two cells share an edge.",
      example = "h3_are_neighbor_cells(613036919474880511, h3_string_to_h3('881f1d48b5fffff'))",
      result = "true")
  public static @Nullable Boolean areNeighbors(long a, long b) {
    if (!isCell(a) || !isCell(b)) {
      return null;
    }
    return H3_CORE.getResolution(a) == H3_CORE.getResolution(b) && H3_CORE.areNeighborCells(a, b);
  }

  private static GeoException nearPentagon(long origin, String safe, H3Exception cause) {
    return new GeoException("a pentagon lies near " + Cells.name(origin) + "; use " + safe, cause);
  }

  private static GeoException noPath(long from, long to, H3Exception cause) {
    return new GeoException(
        "the cells %s and %s differ in resolution, are too far apart or lie across a pentagon"
            .formatted(Cells.name(from), Cells.name(to)),
        cause);
  }
}
