package org.apache.pinot.geo.index.store;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/**
 * A packed binary tree of measured boxes, read in place. Every leaf but the last is full, and a
 * node halves its leaves, so there are no links: boxes are stored in preorder. A leaf holds 64
 * points, or one shape.
 */
public final class Tree {
  static final int BOX_BYTES = 4 * Float.BYTES;

  /** Sees a tree from the top down, in order of position. */
  public interface Visitor {
    /** Returns whether to look closer. */
    boolean enter(Node node);

    /** A leaf of points that was entered. */
    void points(Leaf leaf);

    /** A single shape that was entered. */
    void shape(int position);
  }

  private final Contents contents;
  private final int leafShift;
  private final ByteBuffer boxes;
  private final RowList rows;
  private final IntBuffer squares;
  private final Node root = new Node();

  Tree(ByteBuffer in, int firstRow, Contents contents) {
    int size = contents.size();
    this.contents = contents;
    leafShift = leafShift(contents.points());
    boxes = Buffers.take(in, nodeCount(size, leafShift) * BOX_BYTES);
    rows = new RowList(in, size, firstRow);
    squares = Buffers.take(in, contents.points() ? size * Integer.BYTES : 0).asIntBuffer();
    load(root, 0, 0, size);
  }

  static int leafShift(boolean points) {
    return points ? Integer.numberOfTrailingZeros(Leaf.MAX_SIZE) : 0;
  }

  static int nodeCount(int size, int leafShift) {
    return 2 * (((size - 1) >> leafShift) + 1) - 1;
  }

  /** Where a node's positions divide; {@code to} for a leaf. */
  static int middle(int from, int to, int leafShift) {
    int leaves = ((to - from - 1) >> leafShift) + 1;
    return leaves == 1 ? to : from + (leaves >> 1 << leafShift);
  }

  static int rightChild(int id, int from, int middle, int leafShift) {
    return id + 2 * ((middle - from) >> leafShift);
  }

  public Contents contents() {
    return contents;
  }

  /** The row at each position. */
  public RowList rows() {
    return rows;
  }

  public void walk(Visitor visitor, Leaf leaf) {
    walk(visitor, leaf, 0, 0, rows.size());
  }

  private void walk(Visitor visitor, Leaf leaf, int id, int from, int to) {
    if (!visitor.enter(load(leaf.node, id, from, to))) {
      return;
    }
    int middle = middle(from, to, leafShift);
    if (middle < to) {
      walk(visitor, leaf, id + 1, from, middle);
      walk(visitor, leaf, rightChild(id, from, middle, leafShift), middle, to);
    } else if (contents.points()) {
      visitor.points(read(leaf.node, leaf));
    } else {
      visitor.shape(from);
    }
  }

  /** Not to be changed. It is on the heap, so that ruling a segment out reads none of its file. */
  public Node root() {
    return root;
  }

  public boolean isLeaf(Node node) {
    return node.size() <= 1 << leafShift;
  }

  public Node left(Node node) {
    return load(new Node(), node.id + 1, node.from, middle(node.from, node.to, leafShift));
  }

  public Node right(Node node) {
    int middle = middle(node.from, node.to, leafShift);
    return load(new Node(), rightChild(node.id, node.from, middle, leafShift), middle, node.to);
  }

  /** Fills {@code leaf} with the points of a leaf node. */
  public Leaf read(Node node, Leaf leaf) {
    leaf.node = node;
    squares.get(node.from, leaf.squares, 0, node.size());
    return leaf;
  }

  private Node load(Node node, int id, int from, int to) {
    int at = id * BOX_BYTES;
    node.box.set(
        boxes.getFloat(at),
        boxes.getFloat(at + 4),
        boxes.getFloat(at + 8),
        boxes.getFloat(at + 12));
    node.id = id;
    node.from = from;
    node.to = to;
    return node;
  }
}
