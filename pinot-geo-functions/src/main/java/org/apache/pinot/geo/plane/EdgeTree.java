package org.apache.pinot.geo.plane;

import java.util.Arrays;
import java.util.Comparator;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.StoredParts;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;

/**
 * Boxes over runs of consecutive edges. Neighbours in a ring are neighbours in space, so it builds
 * in linear time. Immutable.
 *
 * <p>A node holds whole parts, or a run within one part. So a run that lies wholly to the right of
 * a point crosses the point's ray an odd number of times just if its two ends lie on either side,
 * and a ray cast never looks inside it.
 */
final class EdgeTree {
  private static final int LEAF_EDGES = 8;
  private static final int LEAF = -1;

  /** Receives the edges that a ray from some box could cross. */
  interface RayVisitor {
    /** An edge that may pass through the box. */
    void near(double ax, double ay, double bx, double by);

    /** A run of edges, wholly to the right of the box, that goes from one height to another. */
    void beyond(double fromY, double toY);
  }

  private final double[] xy;

  /** Per node: minX, minY, maxX, maxY. */
  private double[] boxes;

  /** Per node: first vertex, last vertex (the same for whole parts), right child. */
  private int[] links;

  private int nodes;

  /** Each part is its first and last vertex in {@code xy}; there is at least one. */
  EdgeTree(double[] xy, int[][] parts) {
    this.xy = xy;
    int capacity = 2 * parts.length + xy.length / LEAF_EDGES * 2;
    boxes = new double[4 * capacity];
    links = new int[3 * capacity];
    buildParts(parts, 0, parts.length);
    boxes = Arrays.copyOf(boxes, 4 * nodes);
    links = Arrays.copyOf(links, 3 * nodes);
  }

  private int buildParts(int[][] parts, int from, int to) {
    if (to - from == 1) {
      return buildRun(parts[from][0], parts[from][1]);
    }
    Box spread = new Box();
    for (int i = from; i < to; i++) {
      spread.add(x(parts[i][0]), y(parts[i][0]));
    }
    int axis = spread.width() > spread.height() ? 0 : 1;
    Arrays.sort(parts, from, to, Comparator.comparingDouble(part -> xy[2 * part[0] + axis]));
    int node = nodes++;
    int middle = (from + to) >>> 1;
    buildParts(parts, from, middle);
    return join(node, 0, 0, buildParts(parts, middle, to));
  }

  private int buildRun(int first, int last) {
    int node = nodes++;
    if (last - first > LEAF_EDGES) {
      int middle = (first + last) >>> 1;
      buildRun(first, middle);
      return join(node, first, last, buildRun(middle, last));
    }
    Box box = new Box();
    for (int vertex = first; vertex <= last; vertex++) {
      box.add(x(vertex), y(vertex));
    }
    return store(node, box, first, last, LEAF);
  }

  private int join(int node, int first, int last, int right) {
    Box box = box(node + 1);
    box.add(boxes[4 * right], boxes[4 * right + 1]);
    box.add(boxes[4 * right + 2], boxes[4 * right + 3]);
    return store(node, box, first, last, right);
  }

  private int store(int node, Box box, int first, int last, int right) {
    boxes[4 * node] = box.minX;
    boxes[4 * node + 1] = box.minY;
    boxes[4 * node + 2] = box.maxX;
    boxes[4 * node + 3] = box.maxY;
    links[3 * node] = first;
    links[3 * node + 1] = last;
    links[3 * node + 2] = right;
    return node;
  }

  Box bounds() {
    return box(0);
  }

  private Box box(int node) {
    int at = 4 * node;
    return new Box().set(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
  }

  /** Visits all that a ray to the right could cross, from anywhere in the box. Rings only. */
  void castRay(Box from, RayVisitor visitor) {
    castRay(0, from, visitor);
  }

  private void castRay(int node, Box from, RayVisitor visitor) {
    int at = 4 * node;
    if (boxes[at + 1] > from.maxY || boxes[at + 3] < from.minY || boxes[at + 2] < from.minX) {
      return;
    }
    int first = links[3 * node];
    int last = links[3 * node + 1];
    int right = links[3 * node + 2];
    if (boxes[at] > from.maxX) {
      visitor.beyond(y(first), y(last));
    } else if (right != LEAF) {
      castRay(node + 1, from, visitor);
      castRay(right, from, visitor);
    } else {
      for (int a = first; a < last; a++) {
        castRayAtEdge(x(a), y(a), x(a + 1), y(a + 1), from, visitor);
      }
    }
  }

  static void castRayAtEdge(
      double ax, double ay, double bx, double by, Box from, RayVisitor visitor) {
    if ((ay > from.maxY && by > from.maxY)
        || (ay < from.minY && by < from.minY)
        || (ax < from.minX && bx < from.minX)) {
      return;
    }
    if (ax > from.maxX && bx > from.maxX) {
      visitor.beyond(ay, by);
    } else {
      visitor.near(ax, ay, bx, by);
    }
  }

  /** False promises that no edge or lone point meets the box. */
  boolean mayTouch(Box box) {
    return mayTouch(0, box);
  }

  private boolean mayTouch(int node, Box box) {
    int at = 4 * node;
    if (boxes[at] > box.maxX
        || boxes[at + 1] > box.maxY
        || boxes[at + 2] < box.minX
        || boxes[at + 3] < box.minY) {
      return false;
    }
    int first = links[3 * node];
    int last = links[3 * node + 1];
    int right = links[3 * node + 2];
    if (box.contains(boxes[at], boxes[at + 1]) && box.contains(boxes[at + 2], boxes[at + 3])) {
      return true;
    }
    if (right != LEAF) {
      return mayTouch(node + 1, box) || mayTouch(right, box);
    }
    for (int a = first; a < last; a++) {
      if (edgeMayTouch(x(a), y(a), x(a + 1), y(a + 1), box)) {
        return true;
      }
    }
    return false;
  }

  static boolean edgeMayTouch(double ax, double ay, double bx, double by, Box box) {
    if ((ax > box.maxX && bx > box.maxX)
        || (ax < box.minX && bx < box.minX)
        || (ay > box.maxY && by > box.maxY)
        || (ay < box.minY && by < box.minY)) {
      return false;
    }
    // The cross product with a corner is up minus across; these are its extremes over the box.
    double up0 = (bx - ax) * (box.minY - ay);
    double up1 = (bx - ax) * (box.maxY - ay);
    double across0 = (by - ay) * (box.minX - ax);
    double across1 = (by - ay) * (box.maxX - ax);
    // Each product is rounded three times, so is off by under 2^-51 of itself.
    double error =
        (Math.abs(up0) + Math.abs(up1) + Math.abs(across0) + Math.abs(across1)) * 0x1p-50;
    return !(Math.min(up0, up1) - Math.max(across0, across1) > error
        || Math.max(up0, up1) - Math.min(across0, across1) < -error);
  }

  /** The distance to the nearest edge, by the formula that JTS's own distance uses. */
  double distance(double x, double y) {
    return distance(0, new Coordinate(x, y), Double.POSITIVE_INFINITY);
  }

  private double distance(int node, Coordinate point, double best) {
    int right = links[3 * node + 2];
    if (right == LEAF) {
      return leafDistance(links[3 * node], links[3 * node + 1], point, best);
    }
    double toLeft = squaredGap(node + 1, point);
    double toRight = squaredGap(right, point);
    boolean leftFirst = toLeft <= toRight;
    if (mayBeat(Math.min(toLeft, toRight), best)) {
      best = distance(leftFirst ? node + 1 : right, point, best);
    }
    return mayBeat(Math.max(toLeft, toRight), best)
        ? distance(leftFirst ? right : node + 1, point, best)
        : best;
  }

  private static boolean mayBeat(double squaredGap, double best) {
    return squaredGap <= best * best * (1 + 1e-9);
  }

  private double leafDistance(int first, int last, Coordinate point, double best) {
    for (int a = first; a < Math.max(last, first + 1); a++) {
      int b = Math.min(a + 1, last);
      best = nearer(x(a), y(a), x(b), y(b), point, best);
    }
    return best;
  }

  /** The distance to lines or rings that are asked once, read in place. */
  static double distance(StoredParts paths, double x, double y) {
    Coordinate point = new Coordinate(x, y);
    double best = Double.POSITIVE_INFINITY;
    for (int path = 0; path < paths.size(); path++) {
      for (int b = paths.start(path) + 1, end = paths.start(path + 1); b < end; b++) {
        best = nearer(paths.x(b - 1), paths.y(b - 1), paths.x(b), paths.y(b), point, best);
      }
    }
    return best;
  }

  private static double nearer(
      double ax, double ay, double bx, double by, Coordinate point, double best) {
    double gapX = gap(point.x, Math.min(ax, bx), Math.max(ax, bx));
    double gapY = gap(point.y, Math.min(ay, by), Math.max(ay, by));
    return mayBeat(gapX * gapX + gapY * gapY, best)
        ? Math.min(
            best, Distance.pointToSegment(point, new Coordinate(ax, ay), new Coordinate(bx, by)))
        : best;
  }

  private double squaredGap(int node, Coordinate point) {
    double gapX = gap(point.x, boxes[4 * node], boxes[4 * node + 2]);
    double gapY = gap(point.y, boxes[4 * node + 1], boxes[4 * node + 3]);
    return gapX * gapX + gapY * gapY;
  }

  private static double gap(double value, double min, double max) {
    return Math.max(0, Math.max(min - value, value - max));
  }

  private double x(int vertex) {
    return xy[2 * vertex];
  }

  private double y(int vertex) {
    return xy[2 * vertex + 1];
  }
}
