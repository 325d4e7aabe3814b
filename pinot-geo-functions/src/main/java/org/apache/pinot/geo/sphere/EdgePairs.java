package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2Point;
import java.util.Arrays;

/** Finds the edges of two trees that may be within a chord of each other, nearer pairs first. */
abstract class EdgePairs {
  private static final int SINGLE_EDGE = -1;

  /** A visit may lower it. Negative infinity ends the search. */
  double limit;

  EdgePairs(double limit) {
    this.limit = limit;
  }

  /** Edge number {@code edge} of the first tree is ab; cd is from the second. */
  abstract void visit(int edge, S2Point a, S2Point b, S2Point c, S2Point d);

  final void search(ArcTree first, ArcTree second) {
    Piece one = Piece.ofNode(first, ArcTree.ROOT);
    Piece other = Piece.ofNode(second, ArcTree.ROOT);
    if (one.capsule.gap(other.capsule) < limit) {
      search(one, other);
    }
  }

  private void search(Piece one, Piece other) {
    if (one.node == SINGLE_EDGE && other.node == SINGLE_EDGE) {
      visit(
          one.edge, one.capsule.from(), one.capsule.to(), other.capsule.from(), other.capsule.to());
      return;
    }
    boolean splitOne =
        other.node == SINGLE_EDGE
            || (one.node != SINGLE_EDGE && one.capsule.size() >= other.capsule.size());
    Piece[] pieces = (splitOne ? one : other).split();
    double[] gaps = new double[pieces.length];
    for (int i = 0; i < pieces.length; i++) {
      gaps[i] = pieces[i].capsule.gap((splitOne ? other : one).capsule);
    }
    for (int next = least(gaps); gaps[next] < limit; next = least(gaps)) {
      gaps[next] = Double.POSITIVE_INFINITY;
      search(splitOne ? pieces[next] : one, splitOne ? other : pieces[next]);
    }
  }

  private static int least(double[] values) {
    int least = 0;
    for (int i = 1; i < values.length; i++) {
      least = values[i] < values[least] ? i : least;
    }
    return least;
  }

  /** A node of a tree, or one edge of a leaf. */
  private record Piece(ArcTree tree, int node, int edge, Capsule capsule) {
    static Piece ofNode(ArcTree tree, int node) {
      return tree.isLeaf(node) && tree.last(node) == tree.first(node) + 1
          ? ofEdge(tree, tree.first(node))
          : new Piece(tree, node, 0, tree.capsule(node));
    }

    static Piece ofEdge(ArcTree tree, int edge) {
      Outline outline = tree.outline();
      return new Piece(
          tree, SINGLE_EDGE, edge, Capsule.ofEdge(outline.vertex(edge), outline.vertex(edge + 1)));
    }

    Piece[] split() {
      if (!tree.isLeaf(node)) {
        return new Piece[] {ofNode(tree, tree.left(node)), ofNode(tree, tree.right(node))};
      }
      Piece[] edges = new Piece[tree.last(node) - tree.first(node)];
      Arrays.setAll(edges, i -> ofEdge(tree, tree.first(node) + i));
      return edges;
    }
  }
}
