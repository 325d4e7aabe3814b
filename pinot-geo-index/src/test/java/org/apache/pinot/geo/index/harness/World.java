package org.apache.pinot.geo.index.harness;

import static org.apache.pinot.geo.index.harness.Space.JTS;

import com.uber.h3core.util.LatLng;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/**
 * Seeded figures that crowd round a few sites and keep landing on each other: on the same point, on
 * a vertex, on an edge, and one bit away from those.
 */
public final class World {
  /** Keeps every ring within what {@link Arcs} can measure. */
  private static final double WIDEST_DEGREES = 32;

  private static final int LANDMARKS = 10;

  /** Where the sites are. */
  public enum Terrain {
    /** One city, where an index is expected to pay. */
    CITY,
    /** Poles, the 180th meridian, pentagons and the origin, from millimetres to continents. */
    AWKWARD,
    /** Also far outside longitude and latitude, as far as infinity. Only on the plane. */
    UNBOUNDED
  }

  private record Site(Coordinate center, double size) {}

  private final Dice dice;
  private final Space space;
  private final Terrain terrain;
  private final List<Site> sites = new ArrayList<>();
  private final List<Coordinate> visited = new ArrayList<>();
  private final List<Geometry> landmarks = new ArrayList<>();

  public World(Dice dice, Space space, Terrain terrain) {
    this.dice = dice;
    this.space = space;
    this.terrain = terrain;
    for (int i = 1 + dice.below(4); i > 0; i--) {
      sites.add(site());
    }
    for (int i = 0; i < LANDMARKS; i++) {
      Geometry landmark = newShape(space, 1);
      landmarks.add(landmark);
      Coordinate[] vertices = landmark.getCoordinates();
      for (int j = 0; j < Math.min(8, vertices.length); j++) {
        Coordinate next = vertices[(j + 1) % vertices.length];
        visited.add(vertices[j]);
        visited.add(new Coordinate((vertices[j].x + next.x) / 2, (vertices[j].y + next.y) / 2));
      }
    }
  }

  public Dice dice() {
    return dice;
  }

  public Space space() {
    return space;
  }

  boolean isWithinDegrees() {
    return terrain != Terrain.UNBOUNDED;
  }

  public Figure point() {
    return space.of(JTS.createPoint(coordinate()));
  }

  /** A point that a row may hold, though a query could not spell it. */
  Figure storedPoint() {
    if (!isWithinDegrees() && dice.oneIn(25)) {
      double far = dice.pick(Double.POSITIVE_INFINITY, Double.MAX_VALUE, 1e200, 1e40);
      double x = dice.pick(far, -far);
      return dice.oneIn(2) ? space.point(x, dice.pick(0.0, far)) : space.point(coordinate().x, x);
    }
    return point();
  }

  /** A shape for a row: mostly smaller than those that queries ask about. */
  Figure storedShape() {
    boolean large = dice.oneIn(terrain == Terrain.CITY ? 200 : 5);
    return large ? shape() : space.of(newShape(space, 1.0 / 32));
  }

  public Figure shape() {
    return space.of(dice.oneIn(2) ? dice.among(landmarks) : newShape(space, 1));
  }

  /** A shape for predicates with straight edges, which may be as wide as the map. */
  Figure flatShape() {
    return dice.oneIn(2) ? shape() : space.of(newShape(Space.PLANE, dice.pick(1, 1, 16)));
  }

  Figure emptyShape() {
    String type = dice.pick("POINT", "LINESTRING", "POLYGON", "MULTIPOINT", "GEOMETRYCOLLECTION");
    return space.read(type + " EMPTY");
  }

  /** A distance on the scale of a site, in the space's units. */
  double length() {
    return dice.among(sites).size() * dice.magnitude(0.02, 2) * (space == Space.SPHERE ? 1e5 : 1);
  }

  private Site site() {
    if (terrain == Terrain.CITY) {
      return new Site(new Coordinate(dice.between(13.3, 13.5), dice.between(52.4, 52.6)), 0.125);
    }
    double size = Math.scalb(WIDEST_DEGREES, -dice.below(dice.oneIn(3) ? 28 : 12));
    if (terrain == Terrain.UNBOUNDED && !dice.oneIn(3)) {
      double far = dice.pick(200.0, 6e6, 1e12, 1e60);
      Coordinate center = new Coordinate(dice.pick(far, -far, 0.0), dice.pick(far, -far, 100.0));
      return new Site(center, size * Math.scalb(1.0, Math.getExponent(far) - 5));
    }
    LatLng pentagon =
        BruteForce.H3.cellToLatLng(dice.among(List.copyOf(BruteForce.H3.getPentagons(0))));
    Coordinate center =
        dice.pick(
            new Coordinate(dice.pick(0.0, 180.0, 37.0), dice.pick(90.0, -90.0)),
            new Coordinate(dice.pick(180.0, -180.0), dice.pick(0.0, -16.75, 65.0, 89.5)),
            new Coordinate(pentagon.lng, pentagon.lat),
            new Coordinate(dice.pick(0.0, 90.0, -90.0), 0),
            anywhere());
    return new Site(center, size);
  }

  private Coordinate anywhere() {
    return new Coordinate(dice.between(-180, 180), Math.toDegrees(Math.asin(dice.between(-1, 1))));
  }

  private Coordinate coordinate() {
    Site site = dice.among(sites);
    int roll = dice.below(terrain == Terrain.CITY ? 400 : 40);
    if (roll < 6 && !visited.isEmpty()) {
      Coordinate again = dice.among(visited);
      return roll < 5 ? again : bounded(Math.nextUp(again.x), Math.nextDown(again.y));
    }
    Coordinate at =
        switch (roll / 2) {
          case 3 -> site.center();
          case 4 -> terrain == Terrain.CITY ? site.center() : anywhere();
          case 5, 6, 7, 8 -> onLattice(site);
          default -> moved(space, site.center(), bearing(), site.size() * dice.between(0, 1));
        };
    visited.add(at);
    return at;
  }

  private Coordinate onLattice(Site site) {
    double step = site.size() / 8;
    return bounded(
        step * (Math.rint(site.center().x / step) + dice.below(17) - 8),
        step * (Math.rint(site.center().y / step) + dice.below(17) - 8));
  }

  private Geometry newShape(Space edges, double scale) {
    Site site = dice.among(sites);
    Coordinate at = dice.oneIn(2) ? onLattice(site) : coordinate();
    double least = 1024 * Math.ulp(Math.abs(at.x) + Math.abs(at.y) + 180);
    double size = Math.max(least, site.size() * scale / dice.pick(1, 2, 4));
    Coordinate aside = moved(edges, at, bearing(), 2.5 * size);
    return switch (dice.below(10)) {
      case 0, 1 -> box(at, size, size / dice.pick(1, 1, 2, 1024));
      case 2, 3 -> JTS.createPolygon(ring(edges, at, size));
      case 4 -> withHole(edges, at, size);
      case 5 ->
          JTS.createMultiPolygon(
              new Polygon[] {
                withHole(edges, at, size), JTS.createPolygon(ring(edges, aside, size))
              });
      case 6 -> line(edges, at, size);
      case 7 ->
          JTS.createMultiLineString(
              new LineString[] {line(edges, at, size), line(edges, aside, size)});
      case 8 -> JTS.createMultiPointFromCoords(line(edges, at, size).getCoordinates());
      default ->
          JTS.createGeometryCollection(
              new Geometry[] {
                JTS.createPoint(at), line(edges, aside, size), withHole(edges, at, size)
              });
    };
  }

  /** It reaches from a corner towards the origin, so that it seldom leaves the map. */
  private Geometry box(Coordinate corner, double width, double height) {
    Coordinate opposite =
        bounded(
            corner.x - Math.copySign(width, corner.x), corner.y - Math.copySign(height, corner.y));
    return JTS.toGeometry(new Envelope(corner, opposite));
  }

  private Polygon withHole(Space edges, Coordinate center, double size) {
    return JTS.createPolygon(
        ring(edges, center, size), new LinearRing[] {ring(edges, center, size / 4)});
  }

  private LinearRing ring(Space edges, Coordinate center, double size) {
    int corners = dice.oneIn(20) ? 70 : 5 + dice.below(6);
    double turn = dice.pick(2, -2) * Math.PI / corners;
    double first = bearing();
    Coordinate[] ring = new Coordinate[corners + 1];
    for (int i = 0; i < corners; i++) {
      ring[i] = moved(edges, center, first + i * turn, size * dice.between(0.5, 1));
    }
    ring[corners] = ring[0];
    return JTS.createLinearRing(ring);
  }

  private LineString line(Space edges, Coordinate start, double size) {
    return JTS.createLineString(
        Stream.iterate(start, at -> moved(edges, at, bearing(), size / 2))
            .limit(2 + dice.below(5))
            .toArray(Coordinate[]::new));
  }

  private double bearing() {
    return dice.oneIn(8) ? dice.below(4) * Math.PI / 2 : dice.between(0, 2 * Math.PI);
  }

  private Coordinate moved(Space along, Coordinate from, double bearing, double degrees) {
    if (along == Space.PLANE) {
      return bounded(from.x + degrees * Math.sin(bearing), from.y + degrees * Math.cos(bearing));
    }
    // As a vector in the frame where the start lies on meridian 0.
    double lat = Math.toRadians(from.y);
    double angle = Math.toRadians(degrees);
    double north = Math.sin(angle) * Math.cos(bearing);
    double x = Math.cos(angle) * Math.cos(lat) - north * Math.sin(lat);
    double y = Math.sin(angle) * Math.sin(bearing);
    double z = Math.cos(angle) * Math.sin(lat) + north * Math.cos(lat);
    return bounded(
        Math.IEEEremainder(from.x + Math.toDegrees(Math.atan2(y, x)), 360),
        Math.toDegrees(Math.atan2(z, Math.hypot(x, y))));
  }

  private Coordinate bounded(double x, double y) {
    return isWithinDegrees()
        ? new Coordinate(Math.max(-180, Math.min(180, x)), Math.max(-90, Math.min(90, y)))
        : new Coordinate(x, y);
  }
}
