package org.apache.pinot.geo.index.harness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryCollection;
import org.locationtech.jts.geom.Polygon;

/**
 * A figure on the sphere, measured by plain trigonometry on every pair of arcs. A polygon's ring
 * must span under 90 degrees. Nothing here can be trusted within a millimetre of a boundary.
 */
final class Arcs {
  private static final double EARTH_METERS = 6_371_010;

  /** Above the rounding in a dot product of unit vectors, and under a micrometre. */
  private static final double NOISE = 1e-13;

  private final List<Vector[]> paths = new ArrayList<>();
  private final List<List<Vector[]>> polygons = new ArrayList<>();

  Arcs(Geometry geometry) {
    add(geometry);
  }

  private void add(Geometry geometry) {
    if (geometry instanceof GeometryCollection) {
      for (int i = 0; i < geometry.getNumGeometries(); i++) {
        add(geometry.getGeometryN(i));
      }
    } else if (geometry instanceof Polygon polygon) {
      int first = paths.size();
      add(polygon.getBoundary());
      polygons.add(List.copyOf(paths.subList(first, paths.size())));
    } else if (!geometry.isEmpty()) {
      paths.add(Arrays.stream(geometry.getCoordinates()).map(Vector::of).toArray(Vector[]::new));
    }
  }

  /** Metres from the nearest vertex of either figure to the other's points, lines and rings. */
  double gap(Arcs other) {
    return Math.min(gapFromVertices(other), other.gapFromVertices(this)) * EARTH_METERS;
  }

  boolean intersects(Arcs other) {
    return other.paths.stream().anyMatch(this::holdsStart)
        || paths.stream().anyMatch(other::holdsStart)
        || crosses(other);
  }

  /** Members must not overlap. */
  boolean covers(Arcs other) {
    return other.paths.stream().allMatch(this::holdsStart)
        && paths.stream().noneMatch(other::holdsStart)
        && !crosses(other);
  }

  private double gapFromVertices(Arcs other) {
    double least = Math.PI;
    for (Vector[] path : paths) {
      for (Vector vertex : path) {
        for (Vector[] to : other.paths) {
          least = Math.min(least, vertex.angleTo(to));
        }
      }
    }
    return least;
  }

  private boolean holdsStart(Vector[] path) {
    return polygons.stream()
        .anyMatch(rings -> rings.stream().filter(path[0]::isInside).count() % 2 == 1);
  }

  private boolean crosses(Arcs other) {
    return paths.stream().anyMatch(a -> other.paths.stream().anyMatch(b -> cross(a, b)));
  }

  private static boolean cross(Vector[] a, Vector[] b) {
    for (int i = 1; i < a.length; i++) {
      for (int j = 1; j < b.length; j++) {
        int side = b[j].side(a[i - 1], a[i]);
        if (side != 0
            && b[j - 1].side(a[i - 1], a[i]) == -side
            && a[i - 1].side(b[j - 1], b[j]) == side
            && a[i].side(b[j - 1], b[j]) == -side) {
          return true;
        }
      }
    }
    return false;
  }

  private record Vector(double x, double y, double z) {
    static Vector of(Coordinate degrees) {
      double lon = Math.toRadians(degrees.x);
      double lat = Math.toRadians(degrees.y);
      return new Vector(
          Math.cos(lat) * Math.cos(lon), Math.cos(lat) * Math.sin(lon), Math.sin(lat));
    }

    double dot(Vector v) {
      return x * v.x + y * v.y + z * v.z;
    }

    double length() {
      return Math.sqrt(dot(this));
    }

    Vector cross(Vector v) {
      return new Vector(y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x);
    }

    /** The cross product with a unit vector, by way of their difference to keep its digits. */
    Vector normal(Vector v) {
      return cross(new Vector(v.x - x, v.y - y, v.z - z));
    }

    int side(Vector from, Vector to) {
      Vector normal = from.normal(to);
      double height = dot(normal);
      return Math.abs(height) <= NOISE * normal.length() ? 0 : (int) Math.signum(height);
    }

    double angleTo(Vector[] path) {
      double least = Math.PI;
      for (int i = 1; i < path.length; i++) {
        Vector normal = path[i - 1].normal(path[i]);
        if (normal.length() > NOISE
            && dot(normal.cross(path[i - 1])) > 0
            && dot(normal.cross(path[i])) < 0) {
          least = Math.min(least, Math.atan2(Math.abs(dot(normal)), cross(normal).length()));
        }
        least = Math.min(least, angleTo(path[i]));
      }
      return Math.min(least, angleTo(path[0]));
    }

    double angleTo(Vector v) {
      return Math.atan2(normal(v).length(), dot(v));
    }

    /** A ring winds round the points inside it, and round their antipodes. */
    boolean isInside(Vector[] ring) {
      double turned = 0;
      for (int i = 1; i < ring.length; i++) {
        Vector from = normal(ring[i - 1]);
        Vector to = normal(ring[i]);
        turned += Math.atan2(dot(from.cross(to)), from.dot(to));
      }
      return Math.abs(turned) > Math.PI && dot(ring[0]) > 0;
    }
  }
}
