package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2;
import com.google.common.geometry.S2Point;

/**
 * Point in polygon: counts the edges crossed on the way to a point whose side is known. A point
 * that touches an edge may fall on either side. Immutable.
 */
final class Interior {
  private final ArcTree tree;
  private final S2Point reference;
  private final boolean holdsReference;

  /** The nodes that cannot be taken as their chord from anywhere. */
  private final boolean[] nearReference;

  Interior(ArcTree rings) {
    tree = rings;
    reference = rings.outline().reference();
    nearReference = new boolean[rings.nodes()];
    markNearReference(ArcTree.ROOT);
    holdsReference = nearReference[ArcTree.ROOT] && rings.outline().holdsReference();
  }

  private void markNearReference(int node) {
    nearReference[node] = tree.gap(node, reference) <= 0;
    if (nearReference[node] && !tree.isLeaf(node)) {
      markNearReference(tree.left(node));
      markNearReference(tree.right(node));
    }
  }

  ArcTree tree() {
    return tree;
  }

  boolean contains(S2Point point) {
    return !isFar(ArcTree.ROOT, point)
        && holdsReference != new Ray(point).crossesOddly(ArcTree.ROOT);
  }

  private boolean isFar(int node, S2Point point) {
    return !nearReference[node] && tree.gap(node, point) > 0;
  }

  /** The arc from a point to the reference. */
  private final class Ray {
    private final S2Point from;
    private final S2Point normal;

    Ray(S2Point from) {
      this.from = from;
      normal = S2.robustCrossProd(from, reference);
    }

    boolean crossesOddly(int node) {
      if (isFar(node, from)) {
        return !tree.isWholeParts(node) && crosses(tree.first(node), tree.last(node));
      }
      if (!tree.isLeaf(node)) {
        return crossesOddly(tree.left(node)) ^ crossesOddly(tree.right(node));
      }
      boolean odd = false;
      for (int i = tree.first(node), last = tree.last(node); i < last; i++) {
        odd ^= crosses(i, i + 1);
      }
      return odd;
    }

    /** Both edges at a vertex give it the same side, so rounding cannot count it twice. */
    private boolean crosses(int first, int last) {
      S2Point a = tree.outline().vertex(first);
      S2Point b = tree.outline().vertex(last);
      double heightA = normal.dotProd(a);
      double heightB = normal.dotProd(b);
      if ((heightA > 0) == (heightB > 0)) {
        return false;
      }
      S2Point meeting = a.mul(Math.abs(heightB)).add(b.mul(Math.abs(heightA)));
      return normal.crossProd(from).dotProd(meeting) > 0
          && reference.crossProd(normal).dotProd(meeting) > 0;
    }
  }
}
