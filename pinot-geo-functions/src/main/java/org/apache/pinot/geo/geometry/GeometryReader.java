package org.apache.pinot.geo.geometry;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;

/** Decodes stock Pinot's bytes. Allocates in proportion to its input, and throws only ours. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here wraps a whole array.
final class GeometryReader {
  private GeometryReader() {}

  static Geometry read(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    Geometry geometry;
    try {
      geometry = read(in, 0);
    } catch (GeoException e) {
      throw e;
    } catch (IllegalArgumentException e) {
      throw GeometryBytes.malformed(bytes, String.valueOf(e.getMessage()));
    }
    requireEnd(in);
    return geometry;
  }

  /** The vertices of anything but a point or a collection. */
  static StoredParts parts(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    boolean points = GeometryBytes.type(in.get()) == GeometryBytes.MULTI_POINT;
    StoredParts parts = points ? StoredParts.readPoints(in) : StoredParts.read(in);
    requireEnd(in);
    return parts;
  }

  private static void requireEnd(ByteBuffer in) {
    if (in.hasRemaining()) {
      throw GeometryBytes.malformed(in.array(), in.remaining() + " bytes are left over");
    }
  }

  private static Geometry read(ByteBuffer in, int depth) {
    int type = GeometryBytes.type(in.get());
    return switch (type) {
      case GeometryBytes.POINT -> {
        StoredParts.require(in, GeometryBytes.COORDINATE_SIZE);
        yield point(new Coordinate(in.getDouble(), in.getDouble()));
      }
      case GeometryBytes.MULTI_POINT -> multiPoint(StoredParts.readPoints(in).coordinates(0));
      case GeometryBytes.LINE_STRING -> line(in);
      case GeometryBytes.MULTI_LINE_STRING ->
          FACTORY.createMultiLineString(
              eachPart(in, FACTORY::createLineString).toArray(LineString[]::new));
      case GeometryBytes.POLYGON -> Rings.polygon(rings(in));
      case GeometryBytes.MULTI_POLYGON ->
          FACTORY.createMultiPolygon(Rings.group(rings(in)).toArray(Polygon[]::new));
      case GeometryBytes.COLLECTION -> collection(in, depth + 1);
      default -> throw GeometryBytes.malformed(in.array(), "type " + type + " is unknown");
    };
  }

  private static Point point(Coordinate at) {
    return Double.isNaN(at.x) || Double.isNaN(at.y)
        ? FACTORY.createPoint()
        : FACTORY.createPoint(at);
  }

  private static Geometry multiPoint(Coordinate[] coordinates) {
    Point[] points = new Point[coordinates.length];
    for (int i = 0; i < points.length; i++) {
      points[i] = point(coordinates[i]);
    }
    return FACTORY.createMultiPoint(points);
  }

  private static Geometry line(ByteBuffer in) {
    List<LineString> lines = eachPart(in, FACTORY::createLineString);
    if (lines.size() > 1) {
      throw GeometryBytes.malformed(in.array(), "a line has " + lines.size() + " parts");
    }
    return lines.isEmpty() ? FACTORY.createLineString() : lines.get(0);
  }

  private static List<LinearRing> rings(ByteBuffer in) {
    return eachPart(in, FACTORY::createLinearRing);
  }

  private static <T> List<T> eachPart(ByteBuffer in, Function<Coordinate[], T> create) {
    StoredParts parts = StoredParts.read(in);
    List<T> created = new ArrayList<>(parts.size());
    for (int part = 0; part < parts.size(); part++) {
      if (parts.start(part) < parts.start(part + 1)) {
        created.add(create.apply(parts.coordinates(part)));
      }
    }
    return created;
  }

  private static Geometry collection(ByteBuffer in, int depth) {
    if (depth > GeometryBytes.MAX_NESTING) {
      throw GeometryBytes.malformed(
          in.array(), "collections nest over " + GeometryBytes.MAX_NESTING + " deep");
    }
    List<Geometry> members = new ArrayList<>();
    while (in.hasRemaining()) {
      members.add(read(in, depth));
    }
    return FACTORY.createGeometryCollection(members.toArray(Geometry[]::new));
  }
}
