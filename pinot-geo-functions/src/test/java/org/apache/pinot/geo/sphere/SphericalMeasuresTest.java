package org.apache.pinot.geo.sphere;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;
import static org.apache.pinot.geo.sphere.Trigonometry.RADIUS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.apache.pinot.geo.function.Buffers;
import org.apache.pinot.geo.function.Segments;
import org.apache.pinot.geo.geometry.Shape;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;

class SphericalMeasuresTest {
  /** What a circle of 32 sides loses, a little more at a joint, and the stretch that is allowed. */
  private static final double BUFFER_ERROR = 0.015;

  @Test
  void lengthAndAreaAreThoseOfTrigonometry() {
    for (long seed = 0; seed < 300; seed++) {
      Region region = Region.of(seed);
      LineString ring = region.polygon().getExteriorRing();
      double length = 0;
      double area = 0;
      for (Coordinate[] edge : Trigonometry.edges(ring)) {
        length += Trigonometry.distance(edge[0], edge[1]);
        area += Trigonometry.area(region.center(), edge[0], edge[1]);
      }
      assertEquals(length, SphericalMeasures.length(ring), 1e-6, "seed " + seed);
      for (LineString either : new LineString[] {ring, ring.reverse()}) {
        assertEquals(area, SphericalMeasures.area(either), 1e-7 * length, "seed " + seed);
      }
      assertEquals(area, Spheroid.WGS84.area(ring), 0.01 * area, "seed " + seed);
    }
  }

  @Test
  void theCentroidOfARegularShapeIsItsCenter() {
    for (long seed = 0; seed < 300; seed++) {
      Region region = Region.of(seed);
      int sides = 3 + region.random().nextInt(20);
      Coordinate[] ring = new Coordinate[sides + 1];
      Arrays.setAll(
          ring,
          i ->
              Trigonometry.travel(
                  region.center(), 2 * Math.PI * (i % sides) / sides, region.radius()));
      // Vertices along one edge would pull a mean of the vertices aside.
      Coordinate[] uneven = new Coordinate[sides + 2];
      System.arraycopy(ring, 0, uneven, 1, sides + 1);
      uneven[0] = ring[0];
      uneven[1] = Sphere.along(ring[0], ring[1], 0.3);
      for (Geometry shape :
          new Geometry[] {
            FACTORY.createPolygon(uneven),
            FACTORY.createPolygon(uneven).reverse(),
            FACTORY.createLineString(uneven),
            FACTORY.createMultiPointFromCoords(Arrays.copyOf(ring, sides))
          }) {
        Coordinate centroid = SphericalMeasures.centroid(shape).getCoordinate();
        assertEquals(0, Trigonometry.distance(region.center(), centroid), 1e-3, "seed " + seed);
      }
    }
  }

  @Test
  void azimuthAndTravelAreThoseOfTrigonometry() {
    for (long seed = 0; seed < 1000; seed++) {
      Region region = Region.of(seed);
      Coordinate from = region.place();
      Coordinate to = region.place();
      double meters = Trigonometry.distance(from, to);
      double azimuth = Sphere.azimuth(from.x, from.y, to.x, to.y);
      double turn = Math.IEEEremainder(azimuth - Trigonometry.bearing(from, to), 2 * Math.PI);
      assertTrue(azimuth >= 0 && azimuth < 2 * Math.PI, "seed " + seed);
      assertEquals(0, turn * meters, 1e-6, "seed " + seed);
      Coordinate reached = Sphere.travel(from.x, from.y, meters, azimuth);
      assertEquals(0, Trigonometry.distance(to, reached), 1e-6, "seed " + seed);
    }
  }

  @Test
  void segmentizeKeepsTheLengthAndLeavesNoLongEdge() {
    for (long seed = 0; seed < 100; seed++) {
      Region region = Region.of(seed);
      LineString line = (LineString) region.line();
      double most = region.radius() / 7;
      LineString cut = (LineString) Segments.segmentize(Shape.of(line, true), most);
      assertEquals(
          SphericalMeasures.length(line), SphericalMeasures.length(cut), 1e-5, "seed " + seed);
      for (Coordinate[] edge : Trigonometry.edges(cut)) {
        assertTrue(Trigonometry.distance(edge[0], edge[1]) <= most + 1e-6, "seed " + seed);
      }
    }
  }

  @Test
  void aBufferHoldsWhatIsWithinItsDistance() {
    for (long seed = 0; seed < 120; seed++) {
      Region whole = Region.of(seed);
      Region region = new Region(whole.random(), whole.center(), whole.radius() / 4);
      boolean shrink = seed % 4 == 0;
      Shape shape = Shape.of(shrink ? region.polygon() : region.shape(), true);
      double meters =
          region.radius() * Math.pow(10, region.random().nextDouble(-4, shrink ? -0.8 : 0.2));
      double signed = shrink ? -meters : meters;
      Shape buffer = Shape.of(Buffers.buffer(shape, signed), true).asConstant();
      SphericalShape original = SphericalShape.of(shape);
      for (Coordinate[] edge : Trigonometry.edges(buffer.geometry())) {
        for (Coordinate at : new Coordinate[] {edge[0], Sphere.along(edge[0], edge[1], 0.5)}) {
          assertEquals(
              signed, original.signedDistance(at.x, at.y), BUFFER_ERROR * meters, "seed " + seed);
        }
      }
      for (int i = 0; i < 50; i++) {
        Coordinate at = new Region(whole.random(), whole.center(), region.radius() * 2).probe();
        double beyond = original.signedDistance(at.x, at.y) - signed;
        if (Math.abs(beyond) > BUFFER_ERROR * meters) {
          assertEquals(
              beyond < 0, Globe.covers(buffer, Shape.point(at.x, at.y, true)), "seed " + seed);
        }
      }
    }
  }

  @Test
  void aClosedLineMuchSmallerThanItsBufferLeavesNoHole() {
    Geometry ring =
        Region.geography(
                "LINESTRING(37.857 -46.944, 37.814 -46.963, 37.612 -46.946, 37.59 -46.908, 37.65 -46.849, 37.685 -46.824, 37.79 -46.838, 37.873 -46.885, 37.888 -46.902, 37.857 -46.944)")
            .geometry();
    Geometry far = FACTORY.createPoint(new Coordinate(20, -30));
    for (Geometry shape :
        new Geometry[] {ring, FACTORY.createGeometryCollection(new Geometry[] {ring, far})}) {
      assertTrue(Buffers.buffer(Shape.of(shape, false), 3).covers(shape));
      assertTrue(Buffers.buffer(Shape.of(shape, true), 300_000).covers(shape));
    }
  }

  @Test
  void aBufferOfAPoleIsACap() {
    Shape cap = Shape.of(Buffers.buffer(Shape.point(0, 90, true), 1e6, 500), true);
    double area = 2 * Math.PI * RADIUS * RADIUS * (1 - Math.cos(1e6 / RADIUS));
    assertEquals(
        area, SphericalMeasures.area((LineString) cap.geometry().getBoundary()), 1e-5 * area);
  }
}
