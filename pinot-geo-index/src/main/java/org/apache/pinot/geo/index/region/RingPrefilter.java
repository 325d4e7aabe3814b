package org.apache.pinot.geo.index.region;

import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.store.CellMap;
import org.apache.pinot.geo.index.store.Contents;
import org.apache.pinot.geo.index.store.Leaf;
import org.apache.pinot.geo.index.store.Node;
import org.apache.pinot.geo.sphere.Sphere;
import org.apache.pinot.segment.local.utils.H3Utils;

/**
 * Narrows the search for a circle to the kRing that holds it, at the finest listed resolution where
 * k is 1. A larger ring costs more lookups than the tree costs from its root.
 */
final class RingPrefilter {
  /**
   * No path this short leaves a resolution 0 cell's first ring; each resolution divides it by
   * sqrt(7). On the icosahedron that H3 projects from, cells are regular with an edge of 0.2205
   * radii, and leaving the ring takes an edge. Projecting shrinks a length by at most cos^2(37.38
   * degrees) = 0.631, at a face's corner. So the bound is 0.139 radii.
   */
  private static final double RING_METERS = 0.13 * Sphere.RADIUS_METERS;

  private static final int RESOLUTIONS = 16;

  /** A smaller tree is walked in less time than the ring is looked up. */
  private static final int MIN_ROWS = 1 << 11;

  private final Shape center;
  private final int finestResolution;
  private final AtomicReferenceArray<List<Long>> rings = new AtomicReferenceArray<>(RESOLUTIONS);

  RingPrefilter(Shape center, double radius) {
    this.center = center;
    int resolution = -1;
    // A metre more, for H3's own rounding.
    for (double holds = RING_METERS; holds >= radius + 1 && resolution < RESOLUTIONS - 1; ) {
      resolution++;
      holds /= Math.sqrt(7);
    }
    finestResolution = resolution;
  }

  Region narrow(Region circle, Contents rows) {
    List<CellMap> maps = rows.size() < MIN_ROWS ? List.of() : rows.cellMaps();
    for (int i = maps.size() - 1; i >= 0; i--) {
      if (maps.get(i).resolution() <= finestResolution) {
        return narrow(circle, maps.get(i));
      }
    }
    return circle;
  }

  private Region narrow(Region circle, CellMap map) {
    int from = Integer.MAX_VALUE;
    int to = 0;
    for (long cell : ring(map.resolution())) {
      int index = map.indexOf(cell);
      if (index >= 0) {
        from = Math.min(from, map.runStart(map.firstRun(index)));
        to = Math.max(to, map.runEnd(map.firstRun(index + 1) - 1));
      }
    }
    return new Narrowed(circle, from, to);
  }

  private List<Long> ring(int resolution) {
    List<Long> ring = rings.get(resolution);
    if (ring == null) {
      long cell = H3Utils.H3_CORE.latLngToCell(center.y(), center.x(), resolution);
      ring = H3Utils.H3_CORE.gridDisk(cell, 1);
      rings.set(resolution, ring);
    }
    return ring;
  }

  /** A circle whose points all lie between two positions. */
  private record Narrowed(Region circle, int from, int to) implements Region {
    @Override
    public Side relate(Node node) {
      return node.to <= from || node.from >= to ? Side.OUTSIDE : circle.relate(node);
    }

    @Override
    public void classify(Leaf leaf) {
      circle.classify(leaf);
    }
  }
}
