package org.apache.pinot.geo.plane;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.StoredParts;
import org.locationtech.jts.algorithm.CGAlgorithmsDD;
import org.locationtech.jts.geom.Location;

/** Locates one point among rings, exactly, by the parity of the edges that its ray crosses. */
final class PointRay implements EdgeTree.RayVisitor {
  private final double x;
  private final double y;
  private boolean inside;
  private boolean onEdge;

  private PointRay(double x, double y) {
    this.x = x;
    this.y = y;
  }

  static int locate(EdgeTree rings, double x, double y) {
    PointRay ray = new PointRay(x, y);
    rings.castRay(new Box().set(x, y, x, y), ray);
    return ray.location();
  }

  /** For a polygon that is asked once, where building a tree would cost more than it saves. */
  static int locate(StoredParts rings, double x, double y) {
    PointRay ray = new PointRay(x, y);
    Box from = new Box().set(x, y, x, y);
    for (int ring = 0; ring < rings.size(); ring++) {
      int end = rings.start(ring + 1);
      for (int b = reach(rings, rings.start(ring), end, y); b < end; b = reach(rings, b, end, y)) {
        EdgeTree.castRayAtEdge(rings.x(b - 1), rings.y(b - 1), rings.x(b), rings.y(b), from, ray);
      }
    }
    return ray.location();
  }

  /** The end of the next edge that reaches a height. Those passed cost one comparison each. */
  private static int reach(StoredParts rings, int vertex, int end, double y) {
    int next = vertex + 1;
    if (next >= end) {
      return end;
    }
    if (rings.y(vertex) > y) {
      while (next < end && rings.y(next) > y) {
        next++;
      }
    } else if (rings.y(vertex) < y) {
      while (next < end && rings.y(next) < y) {
        next++;
      }
    }
    return next;
  }

  @Override
  public void near(double ax, double ay, double bx, double by) {
    int turn = CGAlgorithmsDD.orientationIndex(ax, ay, bx, by, x, y);
    onEdge |= turn == 0;
    inside ^= (ay > y) != (by > y) && (turn > 0) == (by > ay);
  }

  @Override
  public void beyond(double fromY, double toY) {
    inside ^= (fromY > y) != (toY > y);
  }

  private int location() {
    if (onEdge) {
      return Location.BOUNDARY;
    }
    return inside ? Location.INTERIOR : Location.EXTERIOR;
  }
}
