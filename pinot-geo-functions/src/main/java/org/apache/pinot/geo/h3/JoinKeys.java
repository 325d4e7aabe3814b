package org.apache.pinot.geo.h3;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.stream.LongStream;
import org.apache.pinot.geo.footprint.Footprint;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sphere.Sphere;
import org.jspecify.annotations.Nullable;

/**
 * Keys that turn a spatial join into a hash join. A key is a cell, negated if every point of the
 * cell is a match. A point has one cell and a shape lists each cell once, so they meet at most
 * once.
 */
public final class JoinKeys {
  private JoinKeys() {}

  /** In the order of their cells. */
  public static long[] of(Shape shape, double distance, Levels levels) {
    Footprint.requireDistance(distance);
    if (shape.isEmpty()) {
      return new long[0];
    }
    Cover cover = new Cover(shape, distance, levels, Cover.Mode.OVERLAPPING_BBOX);
    long[] keys =
        LongStream.concat(
                cover.inside().longStream().map(cell -> -cell), cover.onEdge().longStream())
            .toArray();
    LongArrays.quickSort(keys, (a, b) -> Long.compare(cell(a), cell(b)));
    return keys;
  }

  public static long ofPoint(double longitude, double latitude, Levels levels) {
    // Not wrapped: to a planar shape, longitude 190 is not -170.
    if (!Sphere.isValid(longitude, latitude)) {
      throw new GeoException(
          "the point (%s %s) is beyond longitude -180 to 180 or latitude -90 to 90"
              .formatted(longitude, latitude));
    }
    return levels.leafAt(longitude, latitude);
  }

  public static long cell(long key) {
    return Math.abs(key);
  }

  public static boolean isInside(long key) {
    return key < 0 && !Cells.isNull(key);
  }

  /** The least cell in both of two results of {@link #of}, or null. */
  public static @Nullable Long firstSharedCell(long[] a, long[] b) {
    int inB = 0;
    for (long key : a) {
      while (inB < b.length && cell(b[inB]) < cell(key)) {
        inB++;
      }
      if (inB < b.length && cell(b[inB]) == cell(key)) {
        return cell(key);
      }
    }
    return null;
  }
}
