package org.apache.pinot.geo.plane;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.pinot.geo.function.Distances;
import org.apache.pinot.geo.function.Relations;
import org.apache.pinot.geo.function.Topology;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.IntersectionMatrix;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;

/**
 * Relations between shapes whose edges follow a grid. Each vertex, edge and square of the grid lies
 * wholly in one of a shape's interior, boundary and exterior, so one point of each gives the
 * matrix.
 */
class RelateTest {
  private static final int SEEDS = Integer.getInteger("seeds", 2000);
  private static final int SIZE = 5;

  private final List<String> faults = new ArrayList<>();

  @Test
  void everyRelationFollowsFromTheTrueMatrix() {
    for (long seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Geometry a = valid(random, true);
      Geometry b = valid(random, true);
      IntersectionMatrix matrix = sampled(a, b);
      int first = dimension(a);
      int second = dimension(b);
      expect(matrix.toString(), "relate", Topology::relate, a, b);
      expect(true, "pattern", (x, y) -> Topology.relate(x, y, matrix.toString()), a, b);
      expect(matrix.isIntersects(), "intersects", Relations::intersects, a, b);
      expect(matrix.isCovers(), "covers", Relations::covers, a, b);
      expect(matrix.isContains() ? 1 : 0, "contains", Relations::contains, a, b);
      expect(matrix.matches("T**FF*FF*"), "properly", Topology::containsProperly, a, b);
      expect(matrix.isTouches(first, second), "touches", Topology::touches, a, b);
      expect(matrix.isCrosses(first, second), "crosses", Topology::crosses, a, b);
      expect(matrix.isOverlaps(first, second), "overlaps", Topology::overlaps, a, b);
      expect(matrix.isEquals(first, second) ? 1 : 0, "equals", Topology::equal, a, b);
      if (!a.isEmpty() && !b.isEmpty()) {
        double apart = distance(a, b);
        expect(apart, "distance", Distances::distance, a, b);
        expect(true, "within", (x, y) -> Distances.within(x, y, apart), a, b);
        expect(false, "not within", (x, y) -> Distances.within(x, y, Math.nextDown(apart)), a, b);
      }
    }
    assertNoFaults();
  }

  @Test
  void invalidPolygonsRelateAlikeAsConstantsAndAsColumns() {
    List<BiFunction<Shape, Shape, Object>> relations =
        List.of(
            Topology::relate,
            Relations::intersects,
            Relations::covers,
            Relations::contains,
            Topology::containsProperly,
            Topology::touches,
            Topology::crosses,
            Topology::overlaps,
            Topology::equal,
            Distances::distance);
    for (long seed = 0; seed < SEEDS / 2; seed++) {
      Random random = new Random(seed);
      Geometry tangle = tangle(random);
      Geometry other = random.nextInt(4) == 0 ? tangle(random) : valid(random, true);
      Geometry a = seed % 2 == 0 ? tangle : other;
      Geometry b = seed % 2 == 0 ? other : tangle;
      for (int i = 0; i < relations.size(); i++) {
        Object onColumns = call(relations.get(i), Shape.of(a, false), Shape.of(b, false));
        expect(onColumns, "relation " + i, relations.get(i), a, b);
      }
    }
    assertNoFaults();
  }

  private void assertNoFaults() {
    faults.sort((x, y) -> x.length() - y.length());
    assertTrue(
        faults.isEmpty(),
        () -> faults.size() + " faults:\n" + String.join("\n", faults.stream().limit(12).toList()));
  }

  private void expect(
      Object expected, String name, BiFunction<Shape, Shape, Object> call, Geometry a, Geometry b) {
    Shape x = Shape.of(a, false);
    Shape y = Shape.of(b, false);
    List<Object> found =
        Stream.of(
                call(call, x, y),
                call(call, x.asConstant(), y),
                call(call, x, y.asConstant()),
                call(call, x.asConstant(), y.asConstant()))
            .toList();
    if (!found.stream().allMatch(expected::equals)) {
      faults.add("%s of %s and %s is %s, not %s".formatted(name, a, b, found, expected));
    }
  }

  private static Object call(BiFunction<Shape, Shape, Object> call, Shape a, Shape b) {
    try {
      Object result = call.apply(a, b);
      return result == null ? "null" : result;
    } catch (RuntimeException e) {
      return "an error";
    }
  }

  private static double distance(Geometry a, Geometry b) {
    return Members.collection(filled(a)).distance(Members.collection(filled(b)));
  }

  private static List<Geometry> filled(Geometry shape) {
    List<Geometry> members = new ArrayList<>(Members.of(shape, Polygon.class));
    members.addAll(Members.of(shape, LineString.class));
    members.addAll(Members.of(shape, Point.class));
    return members;
  }

  private static int dimension(Geometry shape) {
    return sampled(shape, shape).get(Location.INTERIOR, Location.INTERIOR);
  }

  private static IntersectionMatrix sampled(Geometry a, Geometry b) {
    IntersectionMatrix matrix = new IntersectionMatrix();
    for (int x = -1; x <= 2 * SIZE; x++) {
      for (int y = -1; y <= 2 * SIZE; y++) {
        Coordinate at = new Coordinate(x / 2.0, y / 2.0);
        matrix.setAtLeast(locate(at, a), locate(at, b), (x & 1) + (y & 1));
      }
    }
    return matrix;
  }

  /** A collection is the union of its members, and the highest dimension at a point decides. */
  private static int locate(Coordinate at, Geometry shape) {
    List<Polygon> polygons = Members.of(shape, Polygon.class);
    int filled = 0;
    for (int corner = 0; corner < 4; corner++) {
      Coordinate near =
          new Coordinate(at.x + corner % 2 / 2.0 - 0.25, at.y + corner / 2 / 2.0 - 0.25);
      if (polygons.stream().anyMatch(each -> SimplePointInAreaLocator.isContained(near, each))) {
        filled++;
      }
    }
    if (filled > 0) {
      return filled == 4 ? Location.INTERIOR : Location.BOUNDARY;
    }
    int ends = 0;
    boolean on =
        Members.of(shape, Point.class).stream().anyMatch(p -> p.getCoordinate().equals2D(at));
    for (LineString line : Members.of(shape, LineString.class)) {
      on |= PointLocation.isOnLine(at, line.getCoordinates());
      ends += line.getCoordinateN(0).equals2D(at) ? 1 : 0;
      ends += line.getEndPoint().getCoordinate().equals2D(at) ? 1 : 0;
    }
    return ends % 2 == 1 ? Location.BOUNDARY : on ? Location.INTERIOR : Location.EXTERIOR;
  }

  private static Geometry valid(Random random, boolean mayBeMixed) {
    int count = 1 + random.nextInt(3);
    return switch (random.nextInt(mayBeMixed ? 12 : 8)) {
      case 0 -> FACTORY.createPoint(vertex(random));
      case 1 ->
          FACTORY.createMultiPointFromCoords(
              Stream.generate(() -> vertex(random)).limit(count).toArray(Coordinate[]::new));
      case 2 -> line(random);
      case 3 -> Members.multi(Stream.generate(() -> line(random)).limit(count + 1).toList());
      case 4, 5 -> box(random);
      case 6 -> box(random).symDifference(box(random));
      case 7 -> FACTORY.createEmpty(random.nextInt(4) - 1);
      default ->
          Members.collection(Stream.generate(() -> valid(random, false)).limit(count + 1).toList());
    };
  }

  /** Rings that cross themselves, overlap, or lie outside their shells. */
  private static Geometry tangle(Random random) {
    if (random.nextBoolean()) {
      return Members.multi(
          Stream.generate(() -> box(random)).limit(2 + random.nextInt(2)).toList());
    }
    LinearRing[] rings = new LinearRing[1 + random.nextInt(2)];
    for (int i = 0; i < rings.length; i++) {
      Coordinate[] ring =
          Stream.generate(() -> vertex(random))
              .limit(4 + random.nextInt(3))
              .toArray(Coordinate[]::new);
      ring[ring.length - 1] = ring[0];
      rings[i] = FACTORY.createLinearRing(ring);
    }
    return FACTORY.createPolygon(rings[0], Arrays.copyOfRange(rings, 1, rings.length));
  }

  private static Geometry box(Random random) {
    int x = random.nextInt(SIZE);
    int y = random.nextInt(SIZE);
    return FACTORY.toGeometry(
        new Envelope(x, random.nextInt(x, SIZE) + 1, y, random.nextInt(y, SIZE) + 1));
  }

  private static Geometry line(Random random) {
    Coordinate[] path = new Coordinate[2 + random.nextInt(4)];
    path[0] = vertex(random);
    for (int i = 1; i < path.length; i++) {
      Coordinate next = vertex(random);
      path[i] =
          i % 2 == 0 ^ path.length > 3
              ? new Coordinate(next.x, path[i - 1].y)
              : new Coordinate(path[i - 1].x, next.y);
    }
    return FACTORY.createLineString(path);
  }

  /** Zero comes with either sign. */
  private static Coordinate vertex(Random random) {
    double x = random.nextInt(SIZE + 1);
    return new Coordinate(x == 0 && random.nextBoolean() ? -0.0 : x, random.nextInt(SIZE + 1));
  }
}
