package org.apache.pinot.geo.geometry;

import static org.apache.pinot.geo.geometry.GeometryBytes.COORDINATE_SIZE;
import static org.apache.pinot.geo.geometry.GeometryBytes.malformed;

import org.locationtech.jts.geom.Coordinate;

/**
 * The rings, lines or points of one stored geometry, read in place. A point is a part of one
 * vertex, and a ring or a line may be empty. All checks of the layout are made here, so that bytes
 * are refused alike whether or not they are decoded. Immutable.
 */
public final class StoredParts {
  private static final int POINTS = -1;

  private final byte[] bytes;
  private final int size;
  private final int vertices;
  private final int startsAt;
  private final int verticesAt;

  private StoredParts(byte[] bytes, int size, int vertices, int startsAt, int verticesAt) {
    require(bytes, verticesAt, (long) vertices * COORDINATE_SIZE);
    this.bytes = bytes;
    this.size = size;
    this.vertices = vertices;
    this.startsAt = startsAt;
    this.verticesAt = verticesAt;
  }

  /** Reads anything but a collection, from its type byte. */
  static StoredParts read(byte[] bytes, int at) {
    int type = GeometryBytes.type(bytes[at]);
    if (type == GeometryBytes.POINT) {
      return new StoredParts(bytes, 1, 1, POINTS, at + 1);
    }
    if (type >= GeometryBytes.COLLECTION) {
      throw malformed(bytes, "type " + type + " is unknown");
    }
    int size = count(bytes, at + 1);
    int next = at + 1 + Integer.BYTES;
    if (type == GeometryBytes.MULTI_POINT) {
      return new StoredParts(bytes, size, size, POINTS, next);
    }
    int startsAt = next + Integer.BYTES;
    StoredParts parts =
        new StoredParts(bytes, size, count(bytes, next), startsAt, startsAt + size * Integer.BYTES);
    parts.check(type);
    return parts;
  }

  /** Whatever is counted takes four bytes or more. */
  private static int count(byte[] bytes, int at) {
    require(bytes, at, Integer.BYTES);
    int count = GeometryBytes.intAt(bytes, at);
    require(bytes, at + Integer.BYTES, Integer.toUnsignedLong(count) * Integer.BYTES);
    return count;
  }

  private static void require(byte[] bytes, int at, long length) {
    if (bytes.length - at < length) {
      throw malformed(bytes, "they end too soon");
    }
  }

  private void check(int type) {
    if (start(0) != 0) {
      throw malformed(bytes, "its parts are out of order");
    }
    for (int part = 0, first = 0; part < size; part++) {
      int end = start(part + 1);
      if (end < first || end > vertices) {
        throw malformed(bytes, "its parts are out of order");
      }
      if (end > first) {
        checkPath(type, first, end - 1);
      }
      first = end;
    }
  }

  private void checkPath(int type, int first, int last) {
    if (type >= GeometryBytes.POLYGON) {
      if (last - first < 2 || x(first) != x(last) || y(first) != y(last)) {
        throw malformed(bytes, "a ring is not closed");
      }
    } else if (last == first) {
      throw malformed(bytes, "a line has one vertex");
    } else if (type == GeometryBytes.LINE_STRING && first > 0) {
      throw malformed(bytes, "a line has several parts");
    }
  }

  public int size() {
    return size;
  }

  public int vertices() {
    return vertices;
  }

  /** The first vertex of a part; {@code start(size())} is the number of vertices. */
  public int start(int part) {
    if (part == size) {
      return vertices;
    }
    return startsAt == POINTS ? part : GeometryBytes.intAt(bytes, startsAt + part * Integer.BYTES);
  }

  public double x(int vertex) {
    return GeometryBytes.doubleAt(bytes, verticesAt + vertex * COORDINATE_SIZE);
  }

  public double y(int vertex) {
    return GeometryBytes.doubleAt(bytes, verticesAt + vertex * COORDINATE_SIZE + Double.BYTES);
  }

  /** The box round the vertices from {@code first} up to {@code end}. */
  public Box bounds(int first, int end) {
    Box box = new Box();
    for (int vertex = first; vertex < end; vertex++) {
      box.add(x(vertex), y(vertex));
    }
    return box;
  }

  /** Stock writes an empty point as NaN. */
  boolean isEmptyPoint(int vertex) {
    return Double.isNaN(x(vertex)) || Double.isNaN(y(vertex));
  }

  /** The offset just past the last vertex. */
  int end() {
    return verticesAt + vertices * COORDINATE_SIZE;
  }

  /** Adding zero clears a negative zero. JTS hashes coordinates, and would take it for another. */
  Coordinate coordinate(int vertex) {
    return new Coordinate(x(vertex) + 0.0, y(vertex) + 0.0);
  }

  Coordinate[] coordinates(int part) {
    int first = start(part);
    Coordinate[] coordinates = new Coordinate[start(part + 1) - first];
    for (int i = 0; i < coordinates.length; i++) {
      coordinates[i] = coordinate(first + i);
    }
    return coordinates;
  }
}
