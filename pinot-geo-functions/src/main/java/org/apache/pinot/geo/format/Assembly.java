package org.apache.pinot.geo.format;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.util.List;
import java.util.Locale;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;

/** Puts one geometry together for a reader, under the rules and limits that all formats share. */
final class Assembly {
  /** The most vertices in one geometry. Each ring and member counts as one more. */
  static final int MAX_VERTICES = 10_000_000;

  /** The seven types, in the order of their WKB codes. */
  enum SimpleType {
    POINT,
    LINESTRING,
    POLYGON,
    MULTIPOINT,
    MULTILINESTRING,
    MULTIPOLYGON,
    GEOMETRYCOLLECTION;

    static final List<SimpleType> BY_CODE = List.of(values());

    static SimpleType named(String name) {
      for (SimpleType type : BY_CODE) {
        if (type.name().equalsIgnoreCase(name)) {
          return type;
        }
      }
      throw new GeoException(
          Excerpt.of(name)
              + " is not a point, line string or polygon, a multi of those, or a collection");
    }

    /** The type of a multi-geometry's members. */
    SimpleType member() {
      return switch (this) {
        case MULTIPOINT -> POINT;
        case MULTILINESTRING -> LINESTRING;
        case MULTIPOLYGON -> POLYGON;
        default -> throw new IllegalStateException(this + " has no one type of member");
      };
    }
  }

  private long vertices;

  static void requireWithinLimit(long vertices) {
    if (vertices > MAX_VERTICES) {
      throw new GeoException(
          String.format(
              Locale.ROOT, "it has over %,d vertices; simplify or split it", MAX_VERTICES));
    }
  }

  /** The depth of the members of a collection that lies at {@code depth}. */
  static int deeper(int depth) {
    if (depth >= GeometryBytes.MAX_NESTING) {
      throw new GeoException("collections nest over " + GeometryBytes.MAX_NESTING + " deep");
    }
    return depth + 1;
  }

  /** Names the format and the value in a reader's error. */
  static GeoException unreadable(String format, Object value, GeoException cause) {
    return new GeoException(
        "cannot read " + Excerpt.of(value) + " as " + format + ": " + cause.getMessage());
  }

  /** Call before making room for this many vertices, rings or members. */
  void reserve(long count) {
    vertices += count;
    requireWithinLimit(vertices);
  }

  static Coordinate vertex(double x, double y) {
    if (!Double.isFinite(x) || !Double.isFinite(y)) {
      throw new GeoException("the coordinate (" + x + " " + y + ") is not finite");
    }
    return new Coordinate(x, y);
  }

  static LineString line(Coordinate[] vertices) {
    if (vertices.length == 1) {
      throw new GeoException("a line needs at least 2 points");
    }
    return FACTORY.createLineString(vertices);
  }

  static Polygon polygon(List<Coordinate[]> rings) {
    List<LinearRing> closed =
        rings.stream().filter(ring -> ring.length > 0).map(Assembly::ring).toList();
    if (closed.isEmpty()) {
      return FACTORY.createPolygon();
    }
    if (rings.get(0).length == 0) {
      throw new GeoException("a polygon has holes but no shell");
    }
    return FACTORY.createPolygon(
        closed.get(0), closed.subList(1, closed.size()).toArray(LinearRing[]::new));
  }

  private static LinearRing ring(Coordinate[] vertices) {
    Coordinate first = vertices[0];
    if (!first.equals2D(vertices[vertices.length - 1])) {
      throw new GeoException(
          "the ring that starts at (" + first.x + " " + first.y + ") is not closed");
    }
    if (vertices.length < 4) {
      throw new GeoException("a ring needs at least 4 points");
    }
    return FACTORY.createLinearRing(vertices);
  }

  static Geometry collection(SimpleType type, List<Geometry> members) {
    return switch (type) {
      case MULTIPOINT -> FACTORY.createMultiPoint(members.toArray(Point[]::new));
      case MULTILINESTRING -> FACTORY.createMultiLineString(members.toArray(LineString[]::new));
      case MULTIPOLYGON -> FACTORY.createMultiPolygon(members.toArray(Polygon[]::new));
      default -> FACTORY.createGeometryCollection(members.toArray(Geometry[]::new));
    };
  }
}
