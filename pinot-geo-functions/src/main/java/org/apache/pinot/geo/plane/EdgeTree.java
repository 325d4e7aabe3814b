package org.apache.pinot.geo.plane;

import static org.locationtech.jts.algorithm.CGAlgorithmsDD.orientationIndex;

import java.util.Arrays;
import java.util.Comparator;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.StoredParts;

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

  interface PointTest {
    boolean test(double x, double y);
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
    box.add(box(right));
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
    if (isApart(node, box)) {
      return false;
    }
    int first = links[3 * node];
    int last = links[3 * node + 1];
    int right = links[3 * node + 2];
    if (isWithin(node, box)) {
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
    if (isApart(ax, ay, bx, by, box)) {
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

  /** Whether any edge or lone point meets a run of stored vertices, which a box holds. Exact. */
  boolean meets(StoredParts run, int from, int to, Box box) {
    return meets(0, run, from, to, box);
  }

  private boolean meets(int node, StoredParts run, int from, int to, Box box) {
    if (isApart(node, box)) {
      return false;
    }
    int right = links[3 * node + 2];
    if (right != LEAF) {
      return meets(node + 1, run, from, to, box) || meets(right, run, from, to, box);
    }
    int first = links[3 * node];
    int last = links[3 * node + 1];
    for (int b = Math.min(first + 1, last); b <= last; b++) {
      int a = Math.max(first, b - 1);
      if (edgeMayTouch(x(a), y(a), x(b), y(b), box) && edgeMeets(a, b, run, from, to)) {
        return true;
      }
    }
    return false;
  }

  private boolean edgeMeets(int a, int b, StoredParts run, int from, int to) {
    double ax = x(a);
    double ay = y(a);
    double bx = x(b);
    double by = y(b);
    Box box = new Box().set(Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by));
    for (int d = Math.min(from + 1, to); d <= to; d++) {
      int c = Math.max(from, d - 1);
      double cx = run.x(c);
      double cy = run.y(c);
      double dx = run.x(d);
      double dy = run.y(d);
      // Each edge reaches the other's line. If all four ends are in line, the boxes decide.
      if (!isApart(cx, cy, dx, dy, box)
          && orientationIndex(ax, ay, bx, by, cx, cy) * orientationIndex(ax, ay, bx, by, dx, dy)
              <= 0
          && orientationIndex(cx, cy, dx, dy, ax, ay) * orientationIndex(cx, cy, dx, dy, bx, by)
              <= 0) {
        return true;
      }
    }
    return false;
  }

  /** Whether the first vertex passes a test, of any part that lies within a box. */
  boolean anyPartWithin(Box box, PointTest test) {
    return anyPartWithin(0, box, test);
  }

  private boolean anyPartWithin(int node, Box box, PointTest test) {
    int first = links[3 * node];
    int right = links[3 * node + 2];
    if (right == LEAF || first != links[3 * node + 1]) {
      return isWithin(node, box) && test.test(x(first), y(first));
    }
    return !isApart(node, box)
        && (anyPartWithin(node + 1, box, test) || anyPartWithin(right, box, test));
  }

  /** Shows a search each edge that may be nearer than what it has found. */
  void search(NearestEdge search) {
    search(0, squaredGap(0, search), search);
  }

  private void search(int node, double squaredGap, NearestEdge search) {
    if (!search.mayBeat(squaredGap)) {
      return;
    }
    int right = links[3 * node + 2];
    if (right == LEAF) {
      int first = links[3 * node];
      int last = links[3 * node + 1];
      for (int b = Math.min(first + 1, last); b <= last; b++) {
        int a = Math.max(first, b - 1);
        search.to(x(a), y(a), x(b), y(b));
      }
      return;
    }
    double toLeft = squaredGap(node + 1, search);
    double toRight = squaredGap(right, search);
    search(toLeft <= toRight ? node + 1 : right, Math.min(toLeft, toRight), search);
    search(toLeft <= toRight ? right : node + 1, Math.max(toLeft, toRight), search);
  }

  private double squaredGap(int node, NearestEdge search) {
    int at = 4 * node;
    return search.squaredGap(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
  }

  private boolean isApart(int node, Box box) {
    int at = 4 * node;
    return boxes[at] > box.maxX
        || boxes[at + 1] > box.maxY
        || boxes[at + 2] < box.minX
        || boxes[at + 3] < box.minY;
  }

  private static boolean isApart(double ax, double ay, double bx, double by, Box box) {
    return (ax > box.maxX && bx > box.maxX)
        || (ax < box.minX && bx < box.minX)
        || (ay > box.maxY && by > box.maxY)
        || (ay < box.minY && by < box.minY);
  }

  private boolean isWithin(int node, Box box) {
    int at = 4 * node;
    return box.contains(boxes[at], boxes[at + 1]) && box.contains(boxes[at + 2], boxes[at + 3]);
  }

  private double x(int vertex) {
    return xy[2 * vertex];
  }

  private double y(int vertex) {
    return xy[2 * vertex + 1];
  }
}
