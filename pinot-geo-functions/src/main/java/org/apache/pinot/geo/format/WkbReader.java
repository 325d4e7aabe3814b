package org.apache.pinot.geo.format;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.apache.pinot.geo.format.Assembly.SimpleType;
import org.apache.pinot.geo.geometry.GeoException;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * Reads WKB, in its ISO and extended forms, dropping Z and M. It allocates in proportion to its
 * input. JTS's reader is not used because it silently closes rings and has no limit on nesting.
 */
public final class WkbReader {
  private static final int Z_FLAG = 0x80000000;
  private static final int M_FLAG = 0x40000000;
  private static final int SRID_FLAG = 0x20000000;
  private static final int HEADER_SIZE = 1 + Integer.BYTES;

  /** ISO adds this to a type's code once for Z, twice for M and three times for both. */
  private static final int ISO_STEP = 1000;

  private final Assembly assembly = new Assembly();
  private final ByteBuffer in;
  private int vertexSize;
  private int srid;

  private WkbReader(byte[] bytes) {
    in = ByteBuffer.wrap(bytes);
  }

  /** The geometry, whose {@code getSRID()} is the stated SRID or 0. Thread-safe. */
  public static Geometry read(byte[] bytes) {
    try {
      return new WkbReader(bytes).whole();
    } catch (GeoException e) {
      throw Assembly.unreadable("WKB", bytes, e);
    }
  }

  /** As {@link #read}, from hexadecimal text that may start with {@code \x} or {@code 0x}. */
  public static Geometry readHex(String text) {
    boolean prefixed = text.startsWith("\\x") || text.regionMatches(true, 0, "0x", 0, 2);
    byte[] bytes;
    try {
      bytes = HexFormat.of().parseHex(text, prefixed ? 2 : 0, text.length());
    } catch (IllegalArgumentException e) {
      throw Assembly.unreadable("WKB", text, new GeoException("it is not pairs of hex digits", e));
    }
    return read(bytes);
  }

  private Geometry whole() {
    Geometry geometry = body(header(), 0);
    if (in.hasRemaining()) {
      throw new GeoException(in.remaining() + " bytes are left over");
    }
    geometry.setSRID(srid);
    return geometry;
  }

  private SimpleType header() {
    require(HEADER_SIZE);
    byte order = in.get();
    if (order != 0 && order != 1) {
      throw new GeoException("a geometry must start with the byte 00 or 01");
    }
    in.order(order == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    int flagged = in.getInt();
    int code = flagged & ~(Z_FLAG | M_FLAG | SRID_FLAG);
    int index = code % ISO_STEP - 1;
    if (code >= 4 * ISO_STEP || index < 0 || index >= SimpleType.BY_CODE.size()) {
      throw new GeoException("type " + code + " is not one of the seven simple types");
    }
    int extra = Integer.bitCount(code / ISO_STEP) + Integer.bitCount(flagged & (Z_FLAG | M_FLAG));
    vertexSize = (2 + extra) * Double.BYTES;
    if ((flagged & SRID_FLAG) != 0) {
      require(Integer.BYTES);
      srid = Srid.agreed(srid, Srid.of(in.getInt()));
    }
    return SimpleType.BY_CODE.get(index);
  }

  private Geometry body(SimpleType type, int depth) {
    return switch (type) {
      case POINT -> point();
      case LINESTRING -> Assembly.line(vertices());
      case POLYGON -> polygon();
      case MULTIPOINT, MULTILINESTRING, MULTIPOLYGON -> members(type, depth);
      case GEOMETRYCOLLECTION -> members(type, Assembly.deeper(depth));
    };
  }

  private Geometry point() {
    require(vertexSize);
    int at = in.position();
    in.position(at + vertexSize);
    boolean empty = Double.isNaN(in.getDouble(at)) && Double.isNaN(in.getDouble(at + Double.BYTES));
    return empty ? FACTORY.createPoint() : FACTORY.createPoint(vertexAt(at));
  }

  private Geometry polygon() {
    List<Coordinate[]> rings = new ArrayList<>();
    for (int left = count(Integer.BYTES); left > 0; left--) {
      rings.add(vertices());
    }
    return Assembly.polygon(rings);
  }

  private Geometry members(SimpleType type, int depth) {
    List<Geometry> members = new ArrayList<>();
    for (int left = count(HEADER_SIZE); left > 0; left--) {
      SimpleType member = header();
      if (type != SimpleType.GEOMETRYCOLLECTION && member != type.member()) {
        throw new GeoException("a " + type + " holds a " + member);
      }
      members.add(body(member, depth));
    }
    return Assembly.collection(type, members);
  }

  private Coordinate[] vertices() {
    Coordinate[] vertices = new Coordinate[count(vertexSize)];
    for (int i = 0; i < vertices.length; i++) {
      vertices[i] = vertexAt(in.position());
      in.position(in.position() + vertexSize);
    }
    return vertices;
  }

  private Coordinate vertexAt(int at) {
    return Assembly.vertex(in.getDouble(at), in.getDouble(at + Double.BYTES));
  }

  private int count(int leastBytesEach) {
    require(Integer.BYTES);
    int count = in.getInt();
    require(Integer.toUnsignedLong(count) * leastBytesEach);
    assembly.reserve(count);
    return count;
  }

  private void require(long size) {
    if (in.remaining() < size) {
      throw new GeoException("it ends too soon");
    }
  }
}
