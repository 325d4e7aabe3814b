package org.apache.pinot.geo.h3;

import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import com.uber.h3core.util.LatLng;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.locationtech.jts.geom.Coordinate;

/**
 * The edges of cells of one resolution, fitted together. H3 works out a corner anew for each cell,
 * with other last bits, so here a corner is known by the cells that meet at it. H3's own outline
 * hashes the coordinates, which breaks it at coarse resolutions and takes quadratic time at fine
 * ones. Belongs to one thread.
 */
final class Borders {
  /** H3 lists a cell's edges by direction. These are their places in that list, anticlockwise. */
  private static final int[] HEXAGON_ORDER = {5, 1, 2, 0, 4, 3};

  private static final int[] PENTAGON_ORDER = {4, 0, 1, 3, 2};

  private final Map<LongList, Coordinate> corners = new HashMap<>();

  private static final class Sides {
    private final long cell;
    private final long[] edges;
    private final long[] neighbors;

    Sides(long cell) {
      this.cell = cell;
      List<Long> listed = H3_CORE.originToDirectedEdges(cell);
      int[] order = listed.size() == HEXAGON_ORDER.length ? HEXAGON_ORDER : PENTAGON_ORDER;
      edges = Arrays.stream(order).mapToLong(listed::get).toArray();
      neighbors = Arrays.stream(edges).map(H3_CORE::getDirectedEdgeDestination).toArray();
    }

    long neighbor(int side) {
      return neighbors[Math.floorMod(side, neighbors.length)];
    }
  }

  /** The closed ring round one cell. */
  Coordinate[] ring(long cell) {
    Sides sides = new Sides(cell);
    Map<Coordinate, Coordinate> next = new LinkedHashMap<>();
    for (int side = 0; side < sides.edges.length; side++) {
      link(sides, side, next);
    }
    return rings(next).get(0);
  }

  /** For each connected group of cells, the closed rings round it and its holes. */
  List<List<Coordinate[]>> groups(Set<Long> cells) {
    List<List<Coordinate[]>> groups = new ArrayList<>();
    LongSet seen = new LongOpenHashSet();
    for (long first : cells) {
      if (!seen.add(first)) {
        continue;
      }
      Map<Coordinate, Coordinate> next = new LinkedHashMap<>();
      LongList group = new LongArrayList(new long[] {first});
      for (int i = 0; i < group.size(); i++) {
        Sides sides = new Sides(group.getLong(i));
        for (int side = 0; side < sides.edges.length; side++) {
          if (!cells.contains(sides.neighbor(side))) {
            link(sides, side, next);
          } else if (seen.add(sides.neighbor(side))) {
            group.add(sides.neighbor(side));
          }
        }
      }
      groups.add(rings(next));
    }
    return groups;
  }

  /** An edge that crosses from one face of the icosahedron to another has a bend in it. */
  private void link(Sides sides, int side, Map<Coordinate, Coordinate> next) {
    List<LatLng> path = H3_CORE.directedEdgeToBoundary(sides.edges[side]);
    long across = sides.neighbor(side);
    Coordinate from = corner(path.get(0), sides.cell, across, sides.neighbor(side - 1));
    if (path.size() > 2) {
      Coordinate bend = corner(path.get(1), sides.cell, across);
      next.put(from, bend);
      from = bend;
    }
    next.put(from, corner(path.get(path.size() - 1), sides.cell, across, sides.neighbor(side + 1)));
  }

  private Coordinate corner(LatLng place, long... cells) {
    Arrays.sort(cells);
    return corners.computeIfAbsent(
        LongArrayList.wrap(cells), unused -> new Coordinate(place.lng, place.lat));
  }

  /** Only three cells meet at a corner, so just one edge of an outline leaves it. */
  private static List<Coordinate[]> rings(Map<Coordinate, Coordinate> next) {
    List<Coordinate[]> rings = new ArrayList<>();
    while (!next.isEmpty()) {
      List<Coordinate> ring = new ArrayList<>();
      for (Coordinate at = next.keySet().iterator().next(); at != null; at = next.remove(at)) {
        ring.add(at);
      }
      rings.add(ring.toArray(Coordinate[]::new));
    }
    return rings;
  }
}
