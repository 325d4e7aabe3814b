package org.apache.pinot.geo.geometry;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateFilter;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryCollection;
import org.locationtech.jts.geom.GeometryFilter;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.Puntal;

/** Takes geometries apart and puts them together again. Nothing here changes its input. */
public final class Members {
  /** A new run of vertices for a line or a ring. One too short for its kind is dropped. */
  public interface PathEdit {
    Coordinate[] apply(Coordinate[] vertices, boolean ring);
  }

  private Members() {}

  /** True for a GEOMETRYCOLLECTION, and false for a multi-geometry. */
  public static boolean isMixed(Geometry geometry) {
    return geometry.getGeometryType().equals(Geometry.TYPENAME_GEOMETRYCOLLECTION);
  }

  public static List<Geometry> direct(Geometry geometry) {
    List<Geometry> members = new ArrayList<>();
    for (int i = 0; i < geometry.getNumGeometries(); i++) {
      members.add(geometry.getGeometryN(i));
    }
    return members;
  }

  /** The members of a type, at any depth, that are not empty. */
  public static <T extends Geometry> List<T> of(Geometry geometry, Class<T> type) {
    List<T> found = new ArrayList<>();
    geometry.apply(
        (GeometryFilter)
            member -> {
              if (type.isInstance(member) && !member.isEmpty()) {
                found.add(type.cast(member));
              }
            });
    return found;
  }

  /** The points, lines or polygons of a geometry, as one multi-geometry. */
  public static Geometry ofDimension(Geometry geometry, int dimension) {
    return switch (dimension) {
      case 0 -> FACTORY.createMultiPoint(of(geometry, Point.class).toArray(Point[]::new));
      case 1 ->
          FACTORY.createMultiLineString(of(geometry, LineString.class).toArray(LineString[]::new));
      default -> FACTORY.createMultiPolygon(of(geometry, Polygon.class).toArray(Polygon[]::new));
    };
  }

  /** The shell, then the holes. */
  public static List<LinearRing> rings(Polygon polygon) {
    List<LinearRing> rings = new ArrayList<>();
    if (!polygon.isEmpty()) {
      rings.add(polygon.getExteriorRing());
    }
    for (int i = 0; i < polygon.getNumInteriorRing(); i++) {
      rings.add(polygon.getInteriorRingN(i));
    }
    return rings;
  }

  public static Geometry collection(Collection<? extends Geometry> members) {
    return FACTORY.createGeometryCollection(members.toArray(Geometry[]::new));
  }

  /** A multi-geometry if all are points, all lines or all polygons, else a collection. */
  public static Geometry multi(List<? extends Geometry> members) {
    if (members.size() == 1 && !(members.get(0) instanceof GeometryCollection)) {
      return ofDimension(members.get(0), members.get(0).getDimension());
    }
    return FACTORY.buildGeometry(members);
  }

  /** As {@link #multi}, but a lone member stands for itself. */
  public static Geometry simplest(List<? extends Geometry> members) {
    return members.size() == 1 ? members.get(0) : multi(members);
  }

  /** A geometry of the same type with each line and ring edited. Points are kept. */
  public static Geometry editPaths(Geometry geometry, PathEdit edit) {
    if (geometry.isEmpty() || geometry instanceof Puntal) {
      return geometry;
    }
    if (geometry instanceof LineString) {
      Coordinate[] vertices = edit.apply(geometry.getCoordinates(), false);
      return vertices.length < 2 ? FACTORY.createLineString() : FACTORY.createLineString(vertices);
    }
    if (geometry instanceof Polygon polygon) {
      return editRings(polygon, edit);
    }
    List<Geometry> members = direct(geometry);
    members.replaceAll(member -> editPaths(member, edit));
    members.removeIf(Geometry::isEmpty);
    return isMixed(geometry)
        ? collection(members)
        : ofDimension(collection(members), geometry.getDimension());
  }

  private static Polygon editRings(Polygon polygon, PathEdit edit) {
    List<LinearRing> kept = new ArrayList<>();
    for (LinearRing ring : rings(polygon)) {
      Coordinate[] vertices = edit.apply(ring.getCoordinates(), true);
      if (vertices.length >= 4) {
        kept.add(FACTORY.createLinearRing(vertices));
      } else if (kept.isEmpty()) {
        break;
      }
    }
    return Rings.polygon(kept);
  }

  /** JTS's convex hull may sort a line's own array of vertices, so it must be given this. */
  public static Geometry unshared(Geometry geometry) {
    return geometry instanceof LineString
        ? FACTORY.createLineString(geometry.getCoordinates().clone())
        : geometry;
  }

  /** A copy with each vertex changed by the filter. */
  public static Geometry moved(Geometry geometry, CoordinateFilter move) {
    return move(geometry.copy(), move);
  }

  /** The same for a stored shape, which is quicker to decode again than to copy. */
  public static Geometry moved(Shape shape, CoordinateFilter move) {
    return move(shape.decode(), move);
  }

  private static Geometry move(Geometry own, CoordinateFilter move) {
    own.apply(move);
    own.geometryChanged();
    return own;
  }
}
