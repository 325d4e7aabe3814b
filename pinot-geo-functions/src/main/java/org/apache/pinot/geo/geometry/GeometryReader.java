package org.apache.pinot.geo.geometry;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;

/** Decodes stock Pinot's bytes. Allocates in proportion to its input, and throws only ours. */
final class GeometryReader {
  private GeometryReader() {}

  static Geometry read(byte[] bytes) {
    return isCollection(bytes, 0) ? collection(bytes, 1, 1) : decode(bytes[0], whole(bytes));
  }

  /** The vertices of anything but a collection, without any empty points. */
  static StoredParts parts(byte[] bytes) {
    StoredParts parts = whole(bytes);
    if (GeometryBytes.type(bytes[0]) <= GeometryBytes.MULTI_POINT) {
      for (int vertex = 0; vertex < parts.vertices(); vertex++) {
        if (parts.isEmptyPoint(vertex)) {
          return whole(GeometryWriter.write(multiPoint(parts), false));
        }
      }
    }
    return parts;
  }

  /** The bytes of each member of a collection, at any depth, that is not itself one. */
  static List<byte[]> members(byte[] bytes) {
    List<byte[]> members = new ArrayList<>();
    int depth = 0;
    for (int at = 0; at < bytes.length; ) {
      if (isCollection(bytes, at)) {
        requireDepth(bytes, ++depth);
        at++;
      } else {
        int end = StoredParts.read(bytes, at).end();
        members.add(Arrays.copyOfRange(bytes, at, end));
        at = end;
      }
    }
    return members;
  }

  private static StoredParts whole(byte[] bytes) {
    StoredParts parts = StoredParts.read(bytes, 0);
    if (parts.end() < bytes.length) {
      throw GeometryBytes.malformed(bytes, (bytes.length - parts.end()) + " bytes are left over");
    }
    return parts;
  }

  private static Geometry decode(byte typeByte, StoredParts parts) {
    return switch (GeometryBytes.type(typeByte)) {
      case GeometryBytes.POINT -> point(parts, 0);
      case GeometryBytes.MULTI_POINT -> multiPoint(parts);
      case GeometryBytes.LINE_STRING ->
          parts.vertices() == 0
              ? FACTORY.createLineString()
              : each(parts, FACTORY::createLineString).get(0);
      case GeometryBytes.MULTI_LINE_STRING ->
          FACTORY.createMultiLineString(
              each(parts, FACTORY::createLineString).toArray(LineString[]::new));
      case GeometryBytes.POLYGON -> Rings.polygon(each(parts, FACTORY::createLinearRing));
      default ->
          FACTORY.createMultiPolygon(
              Rings.group(each(parts, FACTORY::createLinearRing)).toArray(Polygon[]::new));
    };
  }

  private static Point point(StoredParts parts, int vertex) {
    return parts.isEmptyPoint(vertex)
        ? FACTORY.createPoint()
        : FACTORY.createPoint(parts.coordinate(vertex));
  }

  private static Geometry multiPoint(StoredParts parts) {
    Point[] points = new Point[parts.vertices()];
    Arrays.setAll(points, vertex -> point(parts, vertex));
    return FACTORY.createMultiPoint(points);
  }

  private static <T> List<T> each(StoredParts parts, Function<Coordinate[], T> create) {
    List<T> created = new ArrayList<>(parts.size());
    for (int part = 0; part < parts.size(); part++) {
      if (parts.start(part) < parts.start(part + 1)) {
        created.add(create.apply(parts.coordinates(part)));
      }
    }
    return created;
  }

  /** A collection has no length: it takes all the bytes that follow it. */
  private static Geometry collection(byte[] bytes, int from, int depth) {
    requireDepth(bytes, depth);
    List<Geometry> members = new ArrayList<>();
    for (int at = from; at < bytes.length; ) {
      if (isCollection(bytes, at)) {
        members.add(collection(bytes, at + 1, depth + 1));
        break;
      }
      StoredParts parts = StoredParts.read(bytes, at);
      members.add(decode(bytes[at], parts));
      at = parts.end();
    }
    return Members.collection(members);
  }

  private static boolean isCollection(byte[] bytes, int at) {
    return GeometryBytes.type(bytes[at]) == GeometryBytes.COLLECTION;
  }

  private static void requireDepth(byte[] bytes, int depth) {
    if (depth > GeometryBytes.MAX_NESTING) {
      throw GeometryBytes.malformed(
          bytes, "collections nest over " + GeometryBytes.MAX_NESTING + " deep");
    }
  }
}
