package org.apache.pinot.geo.h3;

import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.pinot.geo.format.Degrees;
import org.apache.pinot.geo.geometry.GeoException;

/** Checks on what goes into the H3 library, which takes much nonsense without complaint. */
public final class Cells {
  public static final int MAX_RESOLUTION = 15;

  /** The most cells that one call gives. */
  public static final int MAX_CELLS = 1_000_000;

  private Cells() {}

  public static int resolution(int resolution) {
    if (resolution < 0 || resolution > MAX_RESOLUTION) {
      throw new GeoException("the resolution " + resolution + " is not from 0 to 15");
    }
    return resolution;
  }

  /** The cell of a place. Longitudes from 0 to 360 are taken too. */
  public static long at(double longitude, double latitude, int resolution) {
    return H3_CORE.latLngToCell(
        Degrees.latitude(latitude), Degrees.longitude(longitude), resolution(resolution));
  }

  /** True for what Pinot passes in place of a null LONG, with null handling off or on reload. */
  public static boolean isNull(long index) {
    return index == 0 || index == Long.MIN_VALUE;
  }

  /** True for a cell and false for null; anything else is an error. */
  public static boolean isCell(long index) {
    return H3_CORE.isValidCell(index) || refuseUnlessNull(index, "cell");
  }

  /** As {@link #isCell}, for a directed edge. */
  public static boolean isEdge(long index) {
    return H3_CORE.isValidDirectedEdge(index) || refuseUnlessNull(index, "directed edge");
  }

  /** As {@link #isCell}, for a vertex. */
  public static boolean isVertex(long index) {
    return H3_CORE.isValidVertex(index) || refuseUnlessNull(index, "vertex");
  }

  private static boolean refuseUnlessNull(long index, String kind) {
    if (isNull(index)) {
      return false;
    }
    throw new GeoException(index + " (hex " + name(index) + ") is not an H3 " + kind);
  }

  public static String name(long index) {
    return H3_CORE.h3ToString(index);
  }

  /** The cells of an array, each once, without its nulls. */
  public static Set<Long> distinct(long[] cells) {
    Set<Long> distinct = new LinkedHashSet<>();
    for (long cell : cells) {
      if (isCell(cell)) {
        distinct.add(cell);
      }
    }
    return distinct;
  }

  /** As {@link #distinct}, for cells that must share a resolution. */
  public static Set<Long> ofOneResolution(long[] cells) {
    Set<Long> distinct = distinct(cells);
    if (distinct.stream().mapToInt(H3_CORE::getResolution).distinct().count() > 1) {
      throw new GeoException("the cells differ in resolution; use h3_uncompact_cells first");
    }
    return distinct;
  }

  public static void requireWithinLimit(long count) {
    if (count > MAX_CELLS) {
      throw new GeoException(
          "the result would pass the limit of " + MAX_CELLS + " cells; use a coarser resolution");
    }
  }

  public static long[] array(Collection<Long> cells) {
    long[] array = new long[cells.size()];
    int next = 0;
    for (long cell : cells) {
      array[next++] = cell;
    }
    return array;
  }
}
