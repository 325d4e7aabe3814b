package org.apache.pinot.geo.sphere;

import static java.lang.Math.abs;
import static java.lang.Math.asin;
import static java.lang.Math.atan2;
import static java.lang.Math.cos;
import static java.lang.Math.hypot;
import static java.lang.Math.sin;
import static java.lang.Math.tan;
import static java.lang.Math.toDegrees;
import static java.lang.Math.toRadians;

import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.core.geospatial.transform.function.StDistanceFunction;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateFilter;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryComponentFilter;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Point;

/** Brute force by bearings and a navigator's formulas. Shares no code with what it checks. */
final class Trigonometry {
  static final double RADIUS = 6_371_010;

  private Trigonometry() {}

  static Point point(Coordinate at) {
    return GeometryBytes.FACTORY.createPoint(at);
  }

  static double distance(Coordinate a, Coordinate b) {
    return StDistanceFunction.sphericalDistance(point(a), point(b));
  }

  static double bearing(Coordinate from, Coordinate to) {
    double east = toRadians(to.x - from.x);
    double half = sin(east / 2);
    return atan2(
        sin(east) * cos(toRadians(to.y)),
        sin(toRadians(to.y - from.y))
            + 2 * sin(toRadians(from.y)) * cos(toRadians(to.y)) * half * half);
  }

  static Coordinate travel(Coordinate from, double bearing, double meters) {
    double angle = meters / RADIUS;
    double latitude = toRadians(from.y);
    double up = sin(latitude) * cos(angle) + cos(latitude) * sin(angle) * cos(bearing);
    double out = cos(latitude) * cos(angle) - sin(latitude) * sin(angle) * cos(bearing);
    double east = sin(angle) * sin(bearing);
    return new Coordinate(
        Math.IEEEremainder(from.x + toDegrees(atan2(east, out)), 360),
        toDegrees(atan2(up, hypot(east, out))));
  }

  /** Square metres, from two sides and the angle between them; positive if it turns clockwise. */
  static double area(Coordinate apex, Coordinate a, Coordinate b) {
    double sides = tan(distance(apex, a) / RADIUS / 2) * tan(distance(apex, b) / RADIUS / 2);
    double turn = bearing(apex, b) - bearing(apex, a);
    return 2 * atan2(sides * sin(turn), 1 + sides * cos(turn)) * RADIUS * RADIUS;
  }

  static double distanceToEdge(Coordinate point, Coordinate a, Coordinate b) {
    double angle = distance(a, point) / RADIUS;
    double turn = bearing(a, point) - bearing(a, b);
    double along = atan2(sin(angle) * cos(turn), cos(angle)) * RADIUS;
    return along > 0 && along < distance(a, b)
        ? abs(asin(sin(angle) * sin(turn))) * RADIUS
        : Math.min(distance(a, point), distance(b, point));
  }

  static double distanceToEdges(Coordinate point, Geometry shape) {
    return edges(shape).stream()
        .mapToDouble(edge -> distanceToEdge(point, edge[0], edge[1]))
        .min()
        .orElseThrow();
  }

  /** A lone point is an edge of no length. */
  static List<Coordinate[]> edges(Geometry shape) {
    List<Coordinate[]> edges = new ArrayList<>();
    shape.apply(
        (GeometryComponentFilter)
            part -> {
              Coordinate[] vertices = part.getCoordinates();
              if (part instanceof Point) {
                edges.add(new Coordinate[] {vertices[0], vertices[0]});
              }
              for (int i = 1; part instanceof LineString && i < vertices.length; i++) {
                edges.add(new Coordinate[] {vertices[i - 1], vertices[i]});
              }
            });
    return edges;
  }

  /** Great circles become straight lines, for a shape within 90 degrees of the centre. */
  static Geometry gnomonic(Coordinate center, Geometry shape) {
    Geometry flat = shape.copy();
    flat.apply(
        (CoordinateFilter)
            at -> {
              double out = tan(distance(center, at) / RADIUS);
              double bearing = bearing(center, at);
              at.setCoordinate(new Coordinate(out * sin(bearing), out * cos(bearing)));
            });
    flat.geometryChanged();
    return flat;
  }

  static boolean encloses(Coordinate center, Geometry shape, Coordinate point) {
    return distance(center, point) < RADIUS * Math.PI / 2
        && gnomonic(center, shape).intersects(gnomonic(center, point(point)));
  }
}
