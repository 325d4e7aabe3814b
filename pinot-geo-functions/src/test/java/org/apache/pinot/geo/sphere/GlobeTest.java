package org.apache.pinot.geo.sphere;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;
import static org.apache.pinot.geo.sphere.Trigonometry.gnomonic;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.apache.pinot.geo.function.Segments;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.relateng.RelateNG;
import org.locationtech.jts.operation.relateng.RelatePredicate;

class GlobeTest {
  private static Shape shape(Geometry geometry, boolean constant) {
    Shape shape = Shape.of(geometry, true);
    return constant ? shape.asConstant() : shape;
  }

  private static double fromVertices(Geometry from, Geometry to) {
    return Arrays.stream(from.getCoordinates())
        .mapToDouble(vertex -> Trigonometry.distanceToEdges(vertex, to))
        .min()
        .orElseThrow();
  }

  private static void assertWithinIsDistance(Shape a, Shape b, String where) {
    double meters = Globe.distance(a, b);
    for (double limit :
        new double[] {
          meters, Math.nextDown(meters), meters - 0.002, meters + 0.002, meters / 2, 0, -1, 3e7
        }) {
      assertEquals(meters <= limit, Globe.isWithin(a, b, limit), where + " within " + limit);
    }
  }

  @Test
  void pointDistancesAreStocksToTheLastBit() {
    for (long seed = 0; seed < 20_000; seed++) {
      Region region = Region.of(seed);
      Coordinate a = region.place();
      Coordinate b = region.probe();
      Shape first = shape(Trigonometry.point(a), seed % 3 == 0);
      Shape second = shape(Trigonometry.point(b), seed % 3 == 1);
      assertEquals(Trigonometry.distance(a, b), Globe.distance(first, second), "seed " + seed);
      assertWithinIsDistance(first, second, "seed " + seed);
    }
  }

  @Test
  void anyTwoShapesRelateAsTheyDoInAGnomonicProjection() {
    int[] outcomes = new int[3];
    for (long seed = 0; seed < 700; seed++) {
      Region region = Region.of(seed);
      Geometry a = (seed % 3 == 0 ? region.part() : region).shape();
      Geometry b = (seed % 3 == 1 ? region.part() : region).part().shape();
      Geometry flatA = gnomonic(region.center(), a);
      Geometry flatB = gnomonic(region.center(), b);
      boolean meet = RelateNG.relate(flatA, flatB, RelatePredicate.intersects());
      Geometry areaOfA = Members.collection(Members.of(flatA, Polygon.class)).union();
      boolean covers = RelateNG.relate(areaOfA, flatB, RelatePredicate.covers());
      Shape first = shape(a, seed % 2 == 0);
      Shape second = shape(b, seed % 5 == 0);
      String where = "seed " + seed;
      assertEquals(meet, Globe.intersects(first, second), where);
      assertEquals(meet, Globe.intersects(second, first), where);
      assertEquals(covers, Globe.covers(first, second), where);
      assertEquals(
          meet ? 0 : Math.min(fromVertices(a, b), fromVertices(b, a)),
          Globe.distance(first, second),
          1e-4,
          where);
      assertWithinIsDistance(first, second, where);
      outcomes[covers ? 2 : meet ? 1 : 0]++;
    }
    assertTrue(Arrays.stream(outcomes).allMatch(count -> count > 50), Arrays.toString(outcomes));
  }

  @Test
  void theGridOfAConstantChangesNoAnswer() {
    for (long seed = 0; seed < 150; seed++) {
      Region region = Region.of(seed);
      Geometry geometry = region.shape();
      Shape constant = shape(geometry, true);
      Shape row = shape(geometry, false);
      for (int i = 0; i < 200; i++) {
        Coordinate at = region.probe();
        Shape point = Shape.point(at.x, at.y, true);
        assertEquals(Globe.covers(row, point), Globe.covers(constant, point), "seed " + seed);
      }
      for (Coordinate vertex : geometry.getCoordinates()) {
        assertTrue(Globe.covers(constant, Shape.point(vertex.x, vertex.y, true)), "seed " + seed);
      }
    }
  }

  @Test
  void aShapeCoversItselfHoweverItsEdgesAreCut() {
    for (long seed = 0; seed < 150; seed++) {
      Region region = Region.of(seed);
      Shape shape = shape(region.shape(), false);
      Shape cut = shape(Segments.segmentize(shape, region.radius() / 3), false);
      assertTrue(Globe.covers(shape, shape), "seed " + seed);
      assertTrue(Globe.covers(shape, cut), "seed " + seed);
      assertTrue(Globe.covers(cut, shape), "seed " + seed);
    }
  }

  @Test
  void aPolygonTouchesItsHoleAndDoesNotCoverIt() {
    for (long seed = 0; seed < 150; seed++) {
      Polygon polygon = Region.of(seed).polygon();
      if (polygon.getNumInteriorRing() > 0) {
        Geometry hole = FACTORY.createPolygon(polygon.getInteriorRingN(0));
        Shape whole = shape(FACTORY.createPolygon(polygon.getExteriorRing()), false);
        Shape pierced = shape(polygon, false);
        Shape plugged =
            shape(FACTORY.createGeometryCollection(new Geometry[] {polygon, hole}), false);
        assertEquals(0, Globe.distance(pierced, shape(hole, false)), "seed " + seed);
        assertFalse(Globe.covers(pierced, shape(hole, false)), "seed " + seed);
        assertFalse(Globe.covers(pierced, whole), "seed " + seed);
        assertTrue(Globe.covers(whole, pierced), "seed " + seed);
        assertTrue(Globe.covers(plugged, whole), "seed " + seed);
      }
    }
  }
}
