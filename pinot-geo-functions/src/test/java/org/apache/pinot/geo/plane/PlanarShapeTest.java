package org.apache.pinot.geo.plane;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.IntersectionMatrix;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.operation.relateng.RelateNG;

/** Prepared shapes against plain JTS. Half the shapes lie on a grid, so that points hit edges. */
class PlanarShapeTest {
  private static final int SEEDS = 120;

  private static Geometry polygons(Random random) {
    boolean onGrid = random.nextBoolean();
    Geometry area = FACTORY.createPolygon();
    for (int i = 0, blobs = 1 + random.nextInt(12); i < blobs; i++) {
      int x = random.nextInt(16);
      int y = random.nextInt(16);
      Geometry blob =
          onGrid
              ? FACTORY.toGeometry(
                  new Envelope(x, x + 1 + random.nextInt(6), y, y + 1 + random.nextInt(6)))
              : FACTORY
                  .createPoint(new Coordinate(x + random.nextDouble(), y + random.nextDouble()))
                  .buffer(0.5 + 4 * random.nextDouble(), 1 + random.nextInt(12));
      Geometry next = i % 3 == 2 ? area.difference(blob) : area.union(blob);
      area = next.isEmpty() ? area : next;
    }
    // Shearing keeps the grid, and slants the edges.
    return AffineTransformation.shearInstance(random.nextInt(2), 0).transform(area);
  }

  private static Geometry anyShape(Random random) {
    Geometry area = polygons(random);
    return switch (random.nextInt(4)) {
      case 0 -> area.getBoundary();
      case 1 -> FACTORY.createMultiPointFromCoords(area.getCoordinates());
      default -> area;
    };
  }

  private static Coordinate near(Geometry shape, Random random) {
    Coordinate[] vertices = shape.getCoordinates();
    int at = random.nextInt(vertices.length - 1);
    Coordinate a = vertices[at];
    Coordinate b = vertices[at + 1];
    return switch (random.nextInt(6)) {
      case 0 -> a;
      case 1 -> new Coordinate((a.x + b.x) / 2, (a.y + b.y) / 2);
      case 2 -> new Coordinate(Math.nextUp(a.x), a.y);
      case 3 -> new Coordinate(a.x + random.nextInt(9) - 4, a.y);
      default -> new Coordinate(a.x + 2 * random.nextGaussian(), a.y + 2 * random.nextGaussian());
    };
  }

  @Test
  void pointsAreLocatedAsJtsLocatesThem() {
    for (long seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Geometry area = polygons(random);
      Shape shape = Shape.of(area, false);
      Shape constant = shape.asConstant();
      for (int i = 0; i < 400; i++) {
        Coordinate at = near(area, random);
        int expected = SimplePointInAreaLocator.locate(at, area);
        assertEquals(expected, PlanarShape.locate(shape, at.x, at.y), "seed " + seed);
        assertEquals(expected, PlanarShape.locate(constant, at.x, at.y), "seed " + seed);
      }
    }
  }

  @Test
  void distancesEqualJtsToTheLastBit() {
    for (long seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Shape row = Shape.of(anyShape(random), false);
      Shape shape = seed % 2 == 0 ? row : row.asConstant();
      for (int i = 0; i < 60; i++) {
        Coordinate at = near(shape.geometry(), random);
        assertEquals(
            shape.geometry().distance(FACTORY.createPoint(at)),
            Plane.distance(Shape.point(at.x, at.y, false), shape),
            "seed " + seed);
      }
    }
  }

  @Test
  void largeShapesMeetAndMeasureAsInJts() {
    for (long seed = 0; seed < 4 * SEEDS; seed++) {
      Random random = new Random(seed);
      Geometry a = anyShape(random);
      double scale = Math.scalb(1.0, -random.nextInt(6));
      Geometry b =
          AffineTransformation.scaleInstance(scale, scale)
              .translate(random.nextInt(24), random.nextInt(24))
              .transform(anyShape(random));
      Shape first = Shape.of(a, false);
      Shape second = Shape.of(b, false);
      double apart = a.distance(b);
      IntersectionMatrix matrix = RelateNG.relate(a, b);
      for (Shape x : List.of(first, first.asConstant())) {
        for (Shape y : List.of(second, second.asConstant())) {
          assertEquals(matrix.isIntersects(), Plane.intersects(x, y), "seed " + seed);
          assertEquals(matrix.isCovers(), Plane.covers(x, y), "seed " + seed);
          assertEquals(
              first.geometry().distance(second.geometry()), Plane.distance(x, y), "seed " + seed);
          assertTrue(Plane.isWithin(x, y, apart + 1e-9), "seed " + seed);
          assertFalse(Plane.isWithin(x, y, apart - 1e-9), "seed " + seed);
        }
      }
    }
  }

  @Test
  void theSideOfABoxIsAPromise() {
    int decided = 0;
    for (long seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Geometry geometry = anyShape(random);
      PlanarShape shape = PlanarShape.of(Shape.of(geometry, false));
      for (int i = 0; i < 40; i++) {
        Coordinate at = near(geometry, random);
        Box box = new Box().set(at.x, at.y, at.x + random.nextInt(3) / 2.0, at.y + 0.5);
        Geometry asShape = FACTORY.toGeometry(new Envelope(box.minX, box.maxX, box.minY, box.maxY));
        Side side = shape.side(box);
        if (side != Side.UNSURE) {
          decided++;
          String pattern = side == Side.INSIDE ? "T**FF*FF*" : "FF*FF****";
          assertTrue(geometry.relate(asShape, pattern), "seed " + seed);
        }
      }
    }
    assertTrue(decided > SEEDS * 10);
  }

  @Test
  void aBatchIsRightWhereverItIsSure() {
    double tolerance = 1e-6;
    PointBatch batch = new PointBatch();
    for (long seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Geometry area = polygons(random);
      List<Coordinate> points =
          Stream.generate(() -> near(area, random)).limit(1 + random.nextInt(64)).toList();
      Box box = new Box();
      for (int i = 0; i < points.size(); i++) {
        batch.xs[i] = points.get(i).x + tolerance * random.nextDouble(-0.99, 0.99);
        batch.ys[i] = points.get(i).y + tolerance * random.nextDouble(-0.99, 0.99);
        box.add(batch.xs[i], batch.ys[i]);
      }
      batch.reset(points.size(), box, tolerance, tolerance);
      PlanarShape.of(Shape.of(area, false)).locate(batch);
      for (int i = 0; i < points.size(); i++) {
        if ((batch.unsure() >>> i & 1) == 0) {
          assertEquals(
              SimplePointInAreaLocator.locate(points.get(i), area),
              (batch.inside() >>> i & 1) == 1 ? Location.INTERIOR : Location.EXTERIOR,
              "seed " + seed);
        }
      }
      assertFalse(points.size() > 20 && Long.bitCount(batch.unsure()) == points.size());
    }
  }

  @Test
  void relationsAreTheSameWhicheverSideIsConstant() {
    for (long seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Geometry a = anyShape(random);
      Shape row = Shape.of(a, false);
      Shape constant = row.asConstant();
      for (int i = 0; i < 8; i++) {
        Geometry point = FACTORY.createPoint(near(a, random));
        Geometry b = i % 2 == 0 ? point : point.buffer(0.3).getEnvelope();
        Shape other = Shape.of(b, false);
        for (Shape shape : List.of(row, constant)) {
          assertEquals(a.contains(b), Plane.contains(shape, other), "seed " + seed);
          assertEquals(b.contains(a), Plane.contains(other, shape), "seed " + seed);
          assertEquals(a.covers(b), Plane.covers(shape, other), "seed " + seed);
          assertEquals(a.intersects(b), Plane.intersects(other, shape), "seed " + seed);
        }
      }
    }
  }
}
