package org.apache.pinot.geo.zone.index;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Side;

/**
 * Says which zone is the first to cover a point. The map is cut 4 by 4, again and again along the
 * zones' edges, so most points end in a square that is settled and the rest test a zone or two.
 * Immutable.
 *
 * <p>A square is one int: a kind in its last two bits, and above them where its 16 children start,
 * its zone, or where its list starts. A list holds the zones whose edges may cross the square, in
 * order, and ends with the zone that covers whatever they do not.
 */
final class ZoneGrid {
  static final int SPLIT = 0;
  static final int SETTLED = 1;
  static final int LISTED = 2;

  /** Positions are whole numbers of this many bits, of which each level takes two. */
  static final int BITS = 28;

  private static final int UNSEEN = Integer.MIN_VALUE;

  private final ZoneShapes shapes;
  private final Box extent;
  private final double scale;
  private final int[] squares;
  private final int[] lists;

  /** The root is the first square. */
  ZoneGrid(ZoneShapes shapes, double scale, int[] squares, int[] lists) {
    this.shapes = shapes;
    this.extent = shapes.extent();
    this.scale = scale;
    this.squares = squares;
    this.lists = lists;
  }

  static int square(int kind, int value) {
    return (value << 2) | kind;
  }

  /** Turns a zone or NONE into the negative end of a list, and back. */
  static int end(int zone) {
    return -2 - zone;
  }

  int find(double x, double y) {
    if (!extent.contains(x, y)) {
      return ZoneIndex.NONE;
    }
    int column = column(x);
    int row = row(y);
    int square = squares[0];
    for (int shift = BITS - 2; (square & 3) == SPLIT; shift -= 2) {
      square = squares[(square >> 2) + ((row >> shift) & 3) * 4 + ((column >> shift) & 3)];
    }
    if ((square & 3) == SETTLED) {
      return square >> 2;
    }
    int at = square >> 2;
    while (lists[at] >= 0 && !shapes.covers(lists[at], x, y)) {
      at++;
    }
    return lists[at] >= 0 ? lists[at] : end(lists[at]);
  }

  /** What {@link #find} gives for every point of a box, or MIXED. */
  int findAll(Box box) {
    if (!extent.intersects(box)) {
      return ZoneIndex.NONE;
    }
    Span span = new Span(box, column(box.minX), row(box.minY), column(box.maxX), row(box.maxY));
    return agree(span, squares[0], 0, 0, BITS - 2, extent.contains(box) ? UNSEEN : ZoneIndex.NONE);
  }

  private record Span(Box box, int west, int south, int east, int north) {}

  /** The zone of all the box's points in a square, if that is the one found so far; else MIXED. */
  private int agree(Span span, int square, int column, int row, int shift, int found) {
    if ((square & 3) != SPLIT) {
      int zone = (square & 3) == SETTLED ? square >> 2 : firstCovering(square >> 2, span.box);
      return found == UNSEEN || found == zone ? zone : ZoneIndex.MIXED;
    }
    int lastRow = Math.min(3, (span.north - row) >> shift);
    int lastColumn = Math.min(3, (span.east - column) >> shift);
    for (int r = Math.max(0, (span.south - row) >> shift); r <= lastRow; r++) {
      for (int c = Math.max(0, (span.west - column) >> shift); c <= lastColumn; c++) {
        int child = squares[(square >> 2) + r * 4 + c];
        found = agree(span, child, column + (c << shift), row + (r << shift), shift - 2, found);
        if (found == ZoneIndex.MIXED) {
          return found;
        }
      }
    }
    return found;
  }

  private int firstCovering(int list, Box box) {
    for (; lists[list] >= 0; list++) {
      Side side = shapes.side(lists[list], box);
      if (side != Side.OUTSIDE) {
        return side == Side.INSIDE ? lists[list] : ZoneIndex.MIXED;
      }
    }
    return end(lists[list]);
  }

  private int column(double x) {
    return position(x - extent.minX);
  }

  private int row(double y) {
    return position(y - extent.minY);
  }

  private int position(double offset) {
    return Math.max(0, Math.min((1 << BITS) - 1, (int) (offset * scale)));
  }
}
