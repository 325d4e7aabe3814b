package org.apache.pinot.geo.h3;

import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import com.uber.h3core.exceptions.H3Exception;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.geo.geometry.GeoException;

/** The cells within k steps of another. */
public final class Disks {
  /** The widest disk of at most {@link Cells#MAX_CELLS}. */
  public static final int MAX_K = 576;

  /** Near a pentagon the library's search takes time cubic in k, and cannot be interrupted. */
  private static final int QUICK_K = 16;

  private Disks() {}

  public static int radius(int k) {
    if (k < 0 || k > MAX_K) {
      throw new GeoException("k is " + k + ", and must be from 0 to " + MAX_K);
    }
    return k;
  }

  public static List<Long> disk(long origin, int k) {
    return radius(k) <= QUICK_K ? H3_CORE.gridDisk(origin, k) : joined(rings(origin, k));
  }

  public static List<Long> ring(long origin, int k) {
    if (radius(k) <= QUICK_K) {
      return H3_CORE.gridRing(origin, k);
    }
    try {
      return H3_CORE.gridRingUnsafe(origin, k);
    } catch (H3Exception pentagon) {
      return spread(origin, k).get(k);
    }
  }

  /** The rings from 0 to k. */
  public static List<List<Long>> rings(long origin, int k) {
    try {
      return H3_CORE.gridDiskUnsafe(origin, radius(k));
    } catch (H3Exception pentagon) {
      return spread(origin, k);
    }
  }

  public static List<Long> joined(List<List<Long>> rings) {
    return rings.stream().flatMap(List::stream).toList();
  }

  private static List<List<Long>> spread(long origin, int k) {
    LongSet seen = new LongOpenHashSet(new long[] {origin});
    List<List<Long>> rings = new ArrayList<>(List.of(List.of(origin)));
    for (int step = 0; step < k; step++) {
      List<Long> next = new ArrayList<>();
      for (long cell : rings.get(step)) {
        for (long neighbor : H3_CORE.gridDisk(cell, 1)) {
          if (seen.add(neighbor)) {
            next.add(neighbor);
          }
        }
      }
      rings.add(next);
    }
    return rings;
  }
}
