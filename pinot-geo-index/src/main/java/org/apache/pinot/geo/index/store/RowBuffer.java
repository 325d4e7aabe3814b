package org.apache.pinot.geo.index.store;

import java.util.Arrays;
import java.util.Objects;
import org.apache.pinot.geo.footprint.Footprint;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sphere.Sphere;

/** What the index needs of each row, held until a block is written. Belongs to one thread. */
public final class RowBuffer {
  /** Past this, squares and cross products could overflow; such a row is left to the functions. */
  private static final double MAX_COORDINATE = 1e18;

  /** A row that was never set is IRREGULAR. */
  static final byte IRREGULAR = 0;

  static final byte NULL = 1;
  static final byte POINT = 2;
  static final byte SHAPE = 4;
  static final byte GEOGRAPHY = 8;

  private byte[] kinds = new byte[0];

  /** Per row: a point, or the middle of a shape's box. */
  private double[] xy = new double[0];

  /** Per row, up to the last shape: minX, minY, maxX, maxY. */
  private double[] boxes = new double[0];

  /** Whether the index reasons about this coordinate pair. */
  public static boolean isRegular(double x, double y, boolean geography) {
    return geography
        ? Sphere.isValid(x, y)
        : Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE;
  }

  /** Takes any bytes at all: what is not understood is left for the functions to judge. */
  public void set(int row, byte[] value) {
    reserve(row + 1);
    kinds[row] = IRREGULAR;
    if (value.length == 0) {
      kinds[row] = NULL;
    } else if (GeometryBytes.isPoint(value)) {
      place(row, POINT, GeometryBytes.x(value), GeometryBytes.y(value), value);
    } else {
      setShape(row, value);
    }
  }

  void reserve(int rows) {
    if (rows > kinds.length) {
      kinds = Arrays.copyOf(kinds, Math.max(256, Integer.highestOneBit(rows - 1) << 1));
      xy = Arrays.copyOf(xy, 2 * kinds.length);
    }
  }

  private void place(int row, byte kind, double x, double y, byte[] value) {
    boolean geography = GeometryBytes.isGeography(value);
    if (isRegular(x, y, geography)) {
      kinds[row] = (byte) (geography ? kind | GEOGRAPHY : kind);
      xy[2 * row] = x;
      xy[2 * row + 1] = y;
    }
  }

  private void setShape(int row, byte[] value) {
    Box box = measure(value);
    boolean geography = GeometryBytes.isGeography(value);
    if (isRegular(box.minX, box.minY, geography) && isRegular(box.maxX, box.maxY, geography)) {
      if (boxes.length <= 4 * row) {
        boxes = Arrays.copyOf(boxes, 4 * kinds.length);
      }
      boxes[4 * row] = box.minX;
      boxes[4 * row + 1] = box.minY;
      boxes[4 * row + 2] = box.maxX;
      boxes[4 * row + 3] = box.maxY;
      place(row, SHAPE, box.centerX(), box.centerY(), value);
    }
  }

  /** Holds the shape with straight edges and, for a geography, with great circles too. */
  private static Box measure(byte[] value) {
    try {
      // The box of the great circles holds every vertex, and so the straight edges too.
      return Footprint.boundsOf(Objects.requireNonNull(Shape.of(value)));
    } catch (GeoException malformed) {
      return new Box();
    }
  }

  byte kind(int row) {
    return kinds[row];
  }

  double x(int row) {
    return xy[2 * row];
  }

  double y(int row) {
    return xy[2 * row + 1];
  }

  void addTo(Box box, int row) {
    if ((kinds[row] & POINT) != 0) {
      box.add(x(row), y(row));
    } else {
      box.add(boxes[4 * row], boxes[4 * row + 1]);
      box.add(boxes[4 * row + 2], boxes[4 * row + 3]);
    }
  }

  /** The H3 cell of a point, and {@link CellMap#NO_CELL} for any other row. */
  long cell(int row, CellLocator locator) {
    return (kinds[row] & POINT) != 0 ? locator.cell(x(row), y(row)) : CellMap.NO_CELL;
  }
}
