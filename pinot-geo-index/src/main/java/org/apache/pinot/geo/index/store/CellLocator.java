package org.apache.pinot.geo.index.store;

import com.uber.h3core.util.LatLng;
import java.util.List;
import org.apache.pinot.geo.sphere.Sphere;
import org.apache.pinot.geo.sphere.Trig;
import org.apache.pinot.segment.local.utils.H3Utils;

/**
 * Gives H3's cell for points that come in spatial order, mostly without the native call. A cell's
 * edges are great circles, so a point well on the inner side of them all is in it. Belongs to one
 * thread.
 */
final class CellLocator {
  /** 0.6 m. H3 takes arc cosines near 1, which can cost it sqrt(2^-52) = 1.5e-8 radians. */
  private static final double MARGIN_RADIANS = 1e-7;

  private static final int KNOWN_CELLS = 6;
  private static final int RECENT_CALLS = 8;

  /** Learning a cell costs about as much as this many native calls. */
  private static final int CALLS_BEFORE_LEARNING = 4;

  private final int resolution;
  private final long[] recent = new long[RECENT_CALLS];
  private final long[] cells = new long[KNOWN_CELLS];

  /** Per known cell, most recently used first: the inward unit normal of each edge. */
  private final double[][] normals = new double[KNOWN_CELLS][];

  private int known;
  private int calls;

  CellLocator(int resolution) {
    this.resolution = resolution;
  }

  long cell(double lon, double lat) {
    if (!Sphere.isValid(lon, lat)) {
      return CellMap.NO_CELL;
    }
    double cosLat = Trig.cos(lat);
    double x = cosLat * Trig.cos(lon);
    double y = cosLat * Trig.sin(lon);
    double z = Trig.sin(lat);
    for (int i = 0; i < known; i++) {
      if (holds(normals[i], x, y, z)) {
        putFirst(i, cells[i], normals[i]);
        return cells[0];
      }
    }
    long cell = H3Utils.H3_CORE.latLngToCell(lat, lon, resolution);
    noteCall(cell);
    return cell;
  }

  private static boolean holds(double[] edges, double x, double y, double z) {
    double least = 1;
    for (int at = 0; at < edges.length; at += 3) {
      least = Math.min(least, edges[at] * x + edges[at + 1] * y + edges[at + 2] * z);
    }
    return least > MARGIN_RADIANS;
  }

  private void noteCall(long cell) {
    recent[calls++ % RECENT_CALLS] = cell;
    int seen = 0;
    for (long other : recent) {
      seen += other == cell ? 1 : 0;
    }
    for (long other : cells) {
      seen = other == cell ? 0 : seen;
    }
    if (seen >= CALLS_BEFORE_LEARNING) {
      known = Math.min(KNOWN_CELLS, known + 1);
      putFirst(known - 1, cell, edgeNormals(H3Utils.H3_CORE.cellToBoundary(cell)));
    }
  }

  private void putFirst(int replaced, long cell, double[] edges) {
    for (int i = replaced; i > 0; i--) {
      cells[i] = cells[i - 1];
      normals[i] = normals[i - 1];
    }
    cells[0] = cell;
    normals[0] = edges;
  }

  /** H3 lists a boundary anticlockwise. */
  private static double[] edgeNormals(List<LatLng> boundary) {
    double[] edges = new double[3 * boundary.size()];
    double[] a = unitVector(boundary.get(boundary.size() - 1));
    for (int i = 0; i < boundary.size(); i++) {
      double[] b = unitVector(boundary.get(i));
      double x = a[1] * b[2] - a[2] * b[1];
      double y = a[2] * b[0] - a[0] * b[2];
      double z = a[0] * b[1] - a[1] * b[0];
      double length = Math.sqrt(x * x + y * y + z * z);
      edges[3 * i] = x / length;
      edges[3 * i + 1] = y / length;
      edges[3 * i + 2] = z / length;
      a = b;
    }
    return edges;
  }

  private static double[] unitVector(LatLng vertex) {
    double lat = Math.toRadians(vertex.lat);
    double lon = Math.toRadians(vertex.lng);
    double cosLat = Math.cos(lat);
    return new double[] {cosLat * Math.cos(lon), cosLat * Math.sin(lon), Math.sin(lat)};
  }
}
