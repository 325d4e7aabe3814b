package org.apache.pinot.geo.plane;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Interval;
import org.apache.pinot.geo.geometry.StoredParts;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;

/**
 * The least distance found so far between points or edges that do not cross, by the formula that
 * JTS's own distance uses. Belongs to one thread.
 */
final class NearestEdge {
  interface EdgeAction {
    void on(double ax, double ay, double bx, double by);
  }

  private final Coordinate start = new Coordinate();
  private final Coordinate end = new Coordinate();
  private final Coordinate a = new Coordinate();
  private final Coordinate b = new Coordinate();
  private final Box box = new Box();
  private final double enough;
  private double best;

  /** Looks only for distances under {@code limit}, and stops at one of {@code enough} or less. */
  NearestEdge(double limit, double enough) {
    best = limit;
    this.enough = enough;
  }

  double distance() {
    return best;
  }

  boolean isDone() {
    return best <= enough;
  }

  void found(double distance) {
    best = Math.min(best, distance);
  }

  /** Sets the edge that is measured from. A point is an edge of no length. */
  NearestEdge from(double ax, double ay, double bx, double by) {
    start.x = ax;
    start.y = ay;
    end.x = bx;
    end.y = by;
    box.set(Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by));
    return this;
  }

  double squaredGap(double minX, double minY, double maxX, double maxY) {
    double gapX = Interval.nearest(minX - box.maxX, maxX - box.minX);
    double gapY = Interval.nearest(minY - box.maxY, maxY - box.minY);
    return gapX * gapX + gapY * gapY;
  }

  boolean mayBeat(double squaredGap) {
    return squaredGap <= best * best * (1 + 1e-9) && !isDone();
  }

  void to(double ax, double ay, double bx, double by) {
    if (mayBeat(
        squaredGap(Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by)))) {
      a.x = ax;
      a.y = ay;
      b.x = bx;
      b.y = by;
      measure(start, end, a, b);
      measure(a, b, start, end);
    }
  }

  /** From both ends of one edge to another. From a point, JTS measures only that way. */
  private void measure(Coordinate one, Coordinate other, Coordinate from, Coordinate to) {
    if (one.equals2D(other)) {
      found(Distance.pointToSegment(one, from, to));
    } else if (!from.equals2D(to)) {
      found(Distance.pointToSegment(one, from, to));
      found(Distance.pointToSegment(other, from, to));
    }
  }

  /** Hands over each stored edge or lone point, until the search is done. */
  void forEach(StoredParts parts, EdgeAction action) {
    for (int part = 0; part < parts.size(); part++) {
      int first = parts.start(part);
      int last = parts.start(part + 1) - 1;
      for (int to = Math.min(first + 1, last); to >= first && to <= last && !isDone(); to++) {
        int from = Math.max(first, to - 1);
        action.on(parts.x(from), parts.y(from), parts.x(to), parts.y(to));
      }
    }
  }
}
