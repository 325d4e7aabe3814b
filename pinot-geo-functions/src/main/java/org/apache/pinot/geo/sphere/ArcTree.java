package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2CellId;
import com.google.common.geometry.S2Point;
import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Capsules over runs of consecutive edges. A capsule is all that lies within a radius of the chord
 * between two vertices, so it hugs a curve far more closely than a box does. Neighbours in a ring
 * are neighbours in space, so the tree builds in linear time. Immutable.
 *
 * <p>A node holds whole parts, or a run within one part, and its capsule holds their convex hull on
 * the sphere. So seen from outside the capsule, a run winds just as its chord does.
 */
final class ArcTree {
  static final int ROOT = 0;

  private static final int LEAF = -1;
  private static final int LEAF_EDGES = 6;

  /** Measuring from this many levels down keeps radii tight at a constant cost per node. */
  private static final int MEASURED_LEVELS = 3;

  /** Far above the rounding of a capsule, which is near 1e-16. */
  static final double PADDING = 1e-13;

  private final Outline outline;
  private final int leafEdges;

  /** Per node: the chord's start, its direction, 1 over its squared length, and the radius. */
  private final double[] capsules;

  /** Per node: the chord's first and last vertex, and the right child. The left child is next. */
  private final int[] links;

  private final boolean[] wholeParts;
  private int nodes;

  /** With {@code indexed} false each part is one leaf, which is best for a single question. */
  ArcTree(Outline outline, boolean indexed) {
    this.outline = outline;
    leafEdges = indexed ? LEAF_EDGES : Integer.MAX_VALUE;
    // A leaf that is not a whole part has at least half the edges allowed.
    int capacity = 2 * (outline.parts() + (indexed ? outline.size() / (LEAF_EDGES / 2) : 0));
    capsules = new double[8 * capacity];
    links = new int[3 * capacity];
    wholeParts = new boolean[capacity];
    buildParts(orderedParts(indexed), 0, outline.parts());
  }

  /** Along S2's Hilbert curve, so that any range of them is compact. */
  private int[] orderedParts(boolean indexed) {
    int[] parts = new int[outline.parts()];
    Arrays.setAll(parts, part -> part);
    if (indexed && parts.length > 2) {
      long mask = 2L * Integer.highestOneBit(parts.length) - 1;
      long[] keys = new long[parts.length];
      Arrays.setAll(
          keys,
          part -> (S2CellId.fromPoint(outline.vertex(outline.first(part))).id() & ~mask) | part);
      Arrays.sort(keys);
      Arrays.setAll(parts, i -> (int) (keys[i] & mask));
    }
    return parts;
  }

  private int buildParts(int[] parts, int from, int to) {
    if (to - from == 1) {
      return buildRun(outline.first(parts[from]), outline.last(parts[from]));
    }
    int node = nodes++;
    wholeParts[node] = true;
    int middle = (from + to) >>> 1;
    buildParts(parts, from, middle);
    int right = buildParts(parts, middle, to);
    return store(node, outline.first(parts[from]), outline.first(parts[to - 1]), right);
  }

  private int buildRun(int first, int last) {
    int node = nodes++;
    if (last - first <= leafEdges) {
      return store(node, first, last, LEAF);
    }
    int middle = (first + last) >>> 1;
    buildRun(first, middle);
    return store(node, first, last, buildRun(middle, last));
  }

  private int store(int node, int first, int last, int right) {
    links[3 * node] = first;
    links[3 * node + 1] = last;
    links[3 * node + 2] = right;
    S2Point start = outline.vertex(first);
    S2Point chord = outline.vertex(last).sub(start);
    int at = 8 * node;
    for (int axis = 0; axis < 3; axis++) {
      capsules[at + axis] = start.get(axis);
      capsules[at + 3 + axis] = chord.get(axis);
    }
    capsules[at + 6] = 1 / Math.max(chord.norm2(), Double.MIN_NORMAL);
    double reach =
        right == LEAF
            ? leafReach(node)
            : Math.max(reach(node, node + 1, MEASURED_LEVELS), reach(node, right, MEASURED_LEVELS));
    // A mean of unit vectors at most d apart has a squared length of at least 1 - d^2 / 2, which
    // bounds how far the sphere lies above their flat hull.
    double width = chord.norm() + 2 * reach;
    double squared = 1 - width * width / 2;
    capsules[at + 7] =
        squared > 0 ? reach + (1 - Math.sqrt(squared)) + PADDING : Double.POSITIVE_INFINITY;
    return node;
  }

  private double leafReach(int leaf) {
    double squared = 0;
    for (int i = first(leaf) + 1; i < last(leaf); i++) {
      squared = Math.max(squared, squaredToChord(leaf, outline.vertex(i)));
    }
    return Math.sqrt(squared);
  }

  /** How far from a node's chord the capsules some levels under it reach. */
  private double reach(int node, int under, int levels) {
    if (levels > 1 && !isLeaf(under)) {
      return Math.max(reach(node, under + 1, levels - 1), reach(node, right(under), levels - 1));
    }
    double toFirst = squaredToChord(node, outline.vertex(first(under)));
    double toLast = squaredToChord(node, outline.vertex(last(under)));
    return Math.sqrt(Math.max(toFirst, toLast)) + radius(under);
  }

  private double squaredToChord(int node, S2Point point) {
    int at = 8 * node;
    double x = point.getX() - capsules[at];
    double y = point.getY() - capsules[at + 1];
    double z = point.getZ() - capsules[at + 2];
    double dx = capsules[at + 3];
    double dy = capsules[at + 4];
    double dz = capsules[at + 5];
    double along = Math.max(0, Math.min(1, (x * dx + y * dy + z * dz) * capsules[at + 6]));
    x -= along * dx;
    y -= along * dy;
    z -= along * dz;
    return x * x + y * y + z * z;
  }

  /** No edge of the node is nearer than this chord. Negative within the capsule. */
  double gap(int node, S2Point point) {
    return Math.sqrt(squaredToChord(node, point)) - radius(node);
  }

  Capsule capsule(int node) {
    return new Capsule(outline.vertex(first(node)), outline.vertex(last(node)), radius(node));
  }

  /** Offers the first vertex of each part that could lie in another tree's rings, until true. */
  boolean anyPartNear(ArcTree rings, IntPredicate test) {
    return anyPartNear(ROOT, rings.capsule(ROOT), test);
  }

  private boolean anyPartNear(int node, Capsule other, IntPredicate test) {
    if (!isWholeParts(node)) {
      return test.test(first(node));
    }
    return capsule(node).gap(other) <= 0
        && (anyPartNear(left(node), other, test) || anyPartNear(right(node), other, test));
  }

  private double radius(int node) {
    return capsules[8 * node + 7];
  }

  Outline outline() {
    return outline;
  }

  int nodes() {
    return nodes;
  }

  boolean isLeaf(int node) {
    return right(node) == LEAF;
  }

  /** If not, the node is the run of edges from {@link #first} to {@link #last}. */
  boolean isWholeParts(int node) {
    return wholeParts[node];
  }

  int first(int node) {
    return links[3 * node];
  }

  int last(int node) {
    return links[3 * node + 1];
  }

  int left(int node) {
    return node + 1;
  }

  int right(int node) {
    return links[3 * node + 2];
  }

  /**
   * The chord to the nearest edge, or {@code limit} if none is nearer. The search stops at any edge
   * within {@code enough}.
   */
  double nearest(S2Point point, double limit, double enough) {
    return gap(ROOT, point) < limit ? nearest(ROOT, point, limit, enough) : limit;
  }

  private double nearest(int node, S2Point point, double best, double enough) {
    if (isLeaf(node)) {
      double squared = Double.POSITIVE_INFINITY;
      for (int i = first(node), last = last(node); i < last; i++) {
        squared =
            Math.min(squared, Arcs.squaredChord(point, outline.vertex(i), outline.vertex(i + 1)));
      }
      return Math.min(best, Math.sqrt(squared));
    }
    double toLeft = gap(left(node), point);
    double toRight = gap(right(node), point);
    boolean leftFirst = toLeft <= toRight;
    if (Math.min(toLeft, toRight) < best) {
      best = nearest(leftFirst ? left(node) : right(node), point, best, enough);
    }
    return Math.max(toLeft, toRight) < best && best > enough
        ? nearest(leftFirst ? right(node) : left(node), point, best, enough)
        : best;
  }
}
