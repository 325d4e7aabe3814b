package org.apache.pinot.geo.index.store;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.geo.geometry.Box;

/** Packs buffered rows into the bytes of a {@link Block}. */
public final class BlockWriter {
  private static final int HEADER_BYTES = 6 * Integer.BYTES;

  private final RowBuffer buffer;
  private final int offset;
  private final List<ByteBuffer> parts = new ArrayList<>();

  /** Packs rows {@code from} to {@code to}, with a cell map for each bit of the mask. */
  public BlockWriter(RowBuffer buffer, int from, int to, int resolutionMask) {
    this.buffer = buffer;
    this.offset = from;
    buffer.reserve(to);
    int kind = commonKind(to);
    IntArrayList points = new IntArrayList();
    IntArrayList shapes = new IntArrayList();
    IntArrayList nulls = new IntArrayList();
    IntArrayList irregular = new IntArrayList();
    for (int row = from; row < to; row++) {
      int found = buffer.kind(row);
      if (found == (kind | RowBuffer.POINT)) {
        points.add(row - from);
      } else if (found == (kind | RowBuffer.SHAPE)) {
        shapes.add(row - from);
      } else {
        (found == RowBuffer.NULL ? nulls : irregular).add(row - from);
      }
    }
    int mask = points.isEmpty() ? 0 : resolutionMask;
    ByteBuffer header = Buffers.allocate(HEADER_BYTES).putInt(kind == 0 ? 0 : 1);
    List.of(points, shapes, nulls, irregular).forEach(rows -> header.putInt(rows.size()));
    parts.add(header.putInt(Integer.bitCount(mask)).clear());
    writeTree(points.toIntArray(), true, mask);
    writeTree(shapes.toIntArray(), false, 0);
    parts.add(RowList.write(nulls.toIntArray()));
    parts.add(RowList.write(irregular.toIntArray()));
  }

  public int size() {
    return parts.stream().mapToInt(ByteBuffer::remaining).sum();
  }

  /** The bytes, in order. */
  public List<ByteBuffer> parts() {
    return parts;
  }

  private int commonKind(int to) {
    int lead = 0;
    for (int row = offset; row < to; row++) {
      int kind = buffer.kind(row);
      if (kind > RowBuffer.NULL) {
        lead += kind > RowBuffer.GEOGRAPHY ? 1 : -1;
      }
    }
    return lead > 0 ? RowBuffer.GEOGRAPHY : 0;
  }

  private void writeTree(int[] rows, boolean points, int resolutionMask) {
    if (rows.length == 0) {
      return;
    }
    int leafShift = Tree.leafShift(points);
    TreeOrder.sort(buffer, offset, rows, leafShift);
    writeCellMaps(rows, resolutionMask);
    ByteBuffer boxes = Buffers.allocate(Tree.nodeCount(rows.length, leafShift) * Tree.BOX_BYTES);
    ByteBuffer squares = Buffers.allocate(points ? rows.length * Integer.BYTES : 0);
    new Measuring(rows, leafShift, boxes, squares).node(0, 0, rows.length);
    parts.addAll(List.of(boxes, RowList.write(rows), squares.clear()));
  }

  /**
   * Finest first, which sets the order within leaves, so that runs are long at every resolution.
   */
  private void writeCellMaps(int[] rows, int resolutionMask) {
    int slot = parts.size();
    long[] cells = new long[resolutionMask == 0 ? 0 : rows.length];
    for (int left = resolutionMask; left != 0; left ^= Integer.highestOneBit(left)) {
      int resolution = Integer.numberOfTrailingZeros(Integer.highestOneBit(left));
      CellLocator locator = new CellLocator(resolution);
      for (int i = 0; i < rows.length; i++) {
        cells[i] = buffer.cell(offset + rows[i], locator);
      }
      if (left == resolutionMask) {
        sortLeaves(rows, cells);
      }
      parts.add(slot, CellMap.write(resolution, cells));
    }
  }

  private static void sortLeaves(int[] rows, long[] cells) {
    for (int i = 0; i < rows.length; i++) {
      long cell = cells[i];
      int row = rows[i];
      int at = i;
      for (; at % Leaf.MAX_SIZE > 0 && cells[at - 1] > cell; at--) {
        cells[at] = cells[at - 1];
        rows[at] = rows[at - 1];
      }
      cells[at] = cell;
      rows[at] = row;
    }
  }

  /** Writes each node's box, and each point's place in its leaf's box. */
  private final class Measuring {
    private final int[] rows;
    private final int leafShift;
    private final ByteBuffer boxes;
    private final ByteBuffer squares;

    Measuring(int[] rows, int leafShift, ByteBuffer boxes, ByteBuffer squares) {
      this.rows = rows;
      this.leafShift = leafShift;
      this.boxes = boxes;
      this.squares = squares;
    }

    Box node(int id, int from, int to) {
      int middle = Tree.middle(from, to, leafShift);
      Box box = middle == to ? leaf(from, to) : node(id + 1, from, middle);
      if (middle < to) {
        Box right = node(Tree.rightChild(id, from, middle, leafShift), middle, to);
        box.add(right.minX, right.minY);
        box.add(right.maxX, right.maxY);
      }
      int at = id * Tree.BOX_BYTES;
      boxes.putFloat(at, (float) box.minX).putFloat(at + 4, (float) box.minY);
      boxes.putFloat(at + 8, (float) box.maxX).putFloat(at + 12, (float) box.maxY);
      return box;
    }

    private Box leaf(int from, int to) {
      Box box = new Box();
      for (int i = from; i < to; i++) {
        buffer.addTo(box, offset + rows[i]);
      }
      box.set(-roundUp(-box.minX), -roundUp(-box.minY), roundUp(box.maxX), roundUp(box.maxY));
      for (int i = from; i < to && squares.hasRemaining(); i++) {
        squares.putInt(Leaf.square(box, buffer.x(offset + rows[i]), buffer.y(offset + rows[i])));
      }
      return box;
    }
  }

  private static float roundUp(double value) {
    float nearest = (float) value;
    return nearest < value ? Math.nextUp(nearest) : nearest;
  }
}
