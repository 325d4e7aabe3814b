package org.apache.pinot.geo.geometry;

import static org.apache.pinot.geo.geometry.GeometryBytes.COORDINATE_SIZE;

import java.nio.ByteBuffer;
import org.locationtech.jts.geom.Coordinate;

/** The lines or rings of one stored geometry, checked against its length and read in place. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here wraps a whole array.
public final class StoredParts {
  private final byte[] bytes;
  private final int[] starts;
  private final int offset;

  private StoredParts(byte[] bytes, int[] starts, int offset) {
    this.bytes = bytes;
    this.starts = starts;
    this.offset = offset;
  }

  /** Reads from just after the type byte, and leaves the buffer after the last coordinate. */
  static StoredParts read(ByteBuffer in) {
    int parts = count(in, Integer.BYTES);
    int points = count(in, COORDINATE_SIZE);
    require(in, (long) parts * Integer.BYTES);
    int[] starts = new int[parts + 1];
    starts[parts] = points;
    for (int part = 0; part < parts; part++) {
      starts[part] = in.getInt();
    }
    boolean ordered = starts[0] == 0;
    for (int part = 0; part < parts; part++) {
      ordered &= starts[part] <= starts[part + 1];
    }
    if (!ordered) {
      throw GeometryBytes.malformed(in.array(), "its parts are out of order");
    }
    return take(in, starts);
  }

  /** Reads a multipoint, as one part. */
  static StoredParts readPoints(ByteBuffer in) {
    return take(in, new int[] {0, count(in, COORDINATE_SIZE)});
  }

  private static StoredParts take(ByteBuffer in, int[] starts) {
    StoredParts parts = new StoredParts(in.array(), starts, in.position());
    int points = starts[starts.length - 1];
    require(in, (long) points * COORDINATE_SIZE);
    in.position(in.position() + points * COORDINATE_SIZE);
    return parts;
  }

  private static int count(ByteBuffer in, int bytesEach) {
    require(in, Integer.BYTES);
    int count = in.getInt();
    require(in, Integer.toUnsignedLong(count) * bytesEach);
    return count;
  }

  static void require(ByteBuffer in, long size) {
    if (in.remaining() < size) {
      throw GeometryBytes.malformed(in.array(), "they end too soon");
    }
  }

  public int size() {
    return starts.length - 1;
  }

  /** The first vertex of a part; {@code start(size())} is the number of vertices. */
  public int start(int part) {
    return starts[part];
  }

  public double x(int vertex) {
    return GeometryBytes.doubleAt(bytes, offset + vertex * COORDINATE_SIZE);
  }

  public double y(int vertex) {
    return GeometryBytes.doubleAt(bytes, offset + vertex * COORDINATE_SIZE + Double.BYTES);
  }

  Coordinate[] coordinates(int part) {
    Coordinate[] coordinates = new Coordinate[starts[part + 1] - starts[part]];
    for (int i = 0; i < coordinates.length; i++) {
      coordinates[i] = new Coordinate(x(starts[part] + i), y(starts[part] + i));
    }
    return coordinates;
  }
}
