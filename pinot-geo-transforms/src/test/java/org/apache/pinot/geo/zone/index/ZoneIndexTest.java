package org.apache.pinot.geo.zone.index;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pinot.geo.function.Distances;
import org.apache.pinot.geo.function.Relations;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.testing.Places;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.densify.Densifier;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Polygon;

/** Every answer beside the nested loop over the SQL predicates. */
class ZoneIndexTest {
  private static final class Trial {
    final Random random;
    final boolean geography;
    final Coordinate place;
    final double size;
    final List<Shape> zones = new ArrayList<>();
    final ZoneIndex index;

    Trial(int seed, boolean geography) {
      this.geography = geography;
      random = new Random(seed);
      place = Places.awkward(random);
      size = 20 * Math.pow(0.1, random.nextInt(5));
      for (int i = random.nextInt(1, 25); i > 0; i--) {
        zones.add(random.nextInt(10) == 0 ? null : shape());
      }
      index = new ZoneIndex(zones.size(), zones::get, String::valueOf);
    }

    Shape shape() {
      double degrees = size * random.nextDouble(0.05, 1);
      Geometry shape =
          Places.shape(random, Places.near(random, place, size, geography), degrees, geography);
      // Enough vertices for it to be prepared, except where straight edges would go the long way.
      boolean dense =
          random.nextInt(3) == 0
              && shape.getEnvelopeInternal().getWidth() < 90
              && shape instanceof Polygon;
      return Shape.of(dense ? densified(shape) : shape, geography);
    }

    private static Geometry densified(Geometry polygon) {
      Densifier densifier = new Densifier(polygon);
      densifier.setDistanceTolerance(polygon.getLength() / 100);
      densifier.setValidate(false);
      return densifier.getResultGeometry();
    }

    /** Anywhere near, at a vertex, or by the middle of an edge, where the two kinds differ most. */
    Shape point() {
      Shape zone = zones.get(random.nextInt(zones.size()));
      Coordinate at = Places.near(random, place, 2 * size, geography);
      if (zone != null && !zone.isPoint() && random.nextBoolean()) {
        Coordinate[] vertices = zone.geometry().getCoordinates();
        int i = random.nextInt(vertices.length - 1);
        Coordinate middle = new LineSegment(vertices[i], vertices[i + 1]).midPoint();
        double off = size * Math.pow(0.1, random.nextInt(2, 10));
        at = random.nextBoolean() ? vertices[i] : Places.near(random, middle, off, geography);
      }
      return Shape.point(at.x, at.y, geography);
    }

    int[] loop(Predicate<Shape> test) {
      return IntStream.range(0, zones.size())
          .filter(zone -> zones.get(zone) != null && test.test(zones.get(zone)))
          .toArray();
    }

    int firstCovering(Shape probe) {
      return IntStream.of(loop(zone -> Relations.covers(zone, probe)))
          .findFirst()
          .orElse(ZoneIndex.NONE);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void pointsAndBoxes(boolean geography) {
    int found = 0;
    int settledBoxes = 0;
    for (int seed = 0; seed < 60; seed++) {
      Trial trial = new Trial(seed, geography);
      for (int i = 0; i < 200; i++) {
        Shape point = trial.point();
        String where = "seed " + seed + " at " + point.geometry();
        int zone = trial.firstCovering(point);
        assertEquals(zone, trial.index.find(point), where);
        assertEquals(zone, trial.index.find(point.x(), point.y(), !geography), where);
        assertTrue(zone < 0 || trial.index.bounds(zone).contains(point.x(), point.y()), where);
        found += zone < 0 ? 0 : 1;

        double side = trial.size * Math.pow(0.1, trial.random.nextInt(5));
        Box box = new Box().set(point.x() - side, point.y(), point.x(), point.y() + side);
        int ofBox = trial.index.findAll(box, geography);
        for (int corner = 0; corner < 12 && ofBox != ZoneIndex.MIXED; corner++) {
          double x =
              corner < 4
                  ? (corner % 2 == 0 ? box.minX : box.maxX)
                  : trial.random.nextDouble(box.minX, box.maxX);
          double y =
              corner < 4
                  ? (corner < 2 ? box.minY : box.maxY)
                  : trial.random.nextDouble(box.minY, box.maxY);
          assertEquals(ofBox, trial.index.find(x, y, geography), where);
        }
        settledBoxes += ofBox >= 0 ? 1 : 0;
      }
    }
    assertTrue(found > 4000 && settledBoxes > 1000, found + " and " + settledBoxes);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBatchTellsOnlyWhatIsCertain(boolean geography) {
    int[] toldInAZone = {0};
    for (int seed = 0; seed < 300; seed++) {
      Trial trial = new Trial(seed, geography);
      Random random = trial.random;
      double tolerance = trial.size * Math.pow(0.1, random.nextInt(2, 9));
      List<Shape> points = Stream.generate(trial::point).limit(random.nextInt(25, 65)).toList();
      ZoneBatch batch = trial.index.newBatch().within(tolerance, tolerance / 3);
      Box box = new Box();
      for (int i = 0; i < points.size(); i++) {
        box.add(points.get(i).x(), points.get(i).y());
        batch.xs[i] = points.get(i).x() + tolerance * random.nextDouble(-0.99, 0.99);
        batch.ys[i] = points.get(i).y() + tolerance * random.nextDouble(-0.33, 0.33);
      }
      String where = "seed " + seed;
      long all = -1L >>> -points.size();
      long[] untold = {all};
      long left =
          batch.find(
              all,
              box,
              (mask, zone) -> {
                assertTrue(mask != 0 && (mask & ~untold[0]) == 0, where);
                untold[0] &= ~mask;
                BitSet.valueOf(new long[] {mask}).stream()
                    .forEach(i -> assertEquals(trial.firstCovering(points.get(i)), zone, where));
                toldInAZone[0] += zone < 0 ? 0 : Long.bitCount(mask);
              });
      assertEquals(untold[0], left, where);
    }
    assertTrue(toldInAZone[0] > 500, toldInAZone[0] + " told");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void relationsDistancesAndNearest(boolean geography) {
    for (int seed = 0; seed < 60; seed++) {
      Trial trial = new Trial(seed, geography);
      for (int i = 0; i < 12; i++) {
        Coordinate far = Places.awkward(trial.random);
        Shape probe =
            i == 0
                ? Shape.point(far.x, far.y, geography)
                : i % 2 == 0 ? trial.point() : trial.shape();
        String where = "seed " + seed + ": " + probe.geometry();
        assertEquals(trial.firstCovering(probe), trial.index.find(probe), where);
        for (Relation relation : Relation.values()) {
          if (!geography || relation != Relation.CONTAINS) {
            assertArrayEquals(
                trial.loop(zone -> relation.holds(zone, probe)),
                trial.index.matching(probe, relation),
                where);
          }
        }
        double distance =
            i == 0
                ? Double.POSITIVE_INFINITY
                : trial.random.nextDouble(trial.size) * (geography ? 1e5 : 1);
        int[] within = trial.loop(zone -> Distances.within(zone, probe, distance));
        assertArrayEquals(within, trial.index.within(probe, distance), where);
        Function<Integer, Double> apart = zone -> Distances.distance(trial.zones.get(zone), probe);
        int nearest =
            IntStream.of(within).boxed().min(Comparator.comparing(apart)).orElse(ZoneIndex.NONE);
        assertEquals(nearest, trial.index.nearest(probe, distance), where);
      }
    }
  }

  @Test
  void aTinyBoxIsMixedOnlyOnAnEdge() {
    Trial trial = new Trial(4, false);
    long mixed =
        Stream.generate(() -> Places.near(trial.random, trial.place, trial.size, false))
            .limit(5000)
            .map(
                at -> new Box().set(at.x, at.y, at.x + trial.size * 1e-6, at.y + trial.size * 1e-6))
            .filter(box -> trial.index.findAll(box, false) == ZoneIndex.MIXED)
            .count();
    assertTrue(mixed < 5, mixed + " of 5000");
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-300, 1, 1e7, 1e100})
  void coordinatesOfAnySize(double unit) {
    List<Shape> zones =
        IntStream.range(0, 20)
            .mapToObj(
                i ->
                    Shape.of(
                        FACTORY.toGeometry(new Envelope(i * unit, (i + 1) * unit, 0, unit)), false))
            .toList();
    ZoneIndex index = new ZoneIndex(zones.size(), zones::get, String::valueOf);
    for (int i = 0; i < 20; i++) {
      assertEquals(i, index.find((i + 1) * unit, unit / 2, false));
    }
    assertEquals(ZoneIndex.NONE, index.find(-unit, 0, false));
    assertEquals(ZoneIndex.NONE, index.find(Double.NaN, 0, false));
  }
}
