package org.apache.pinot.geo.sphere;

import static org.apache.pinot.geo.sphere.Region.geography;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.geometry.S2LatLng;
import java.util.Random;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

class SphericalShapeTest {
  /** A band round nearly all the equator, and a ring whose smaller side holds both poles. */
  private static final String BAND =
      "POLYGON((-170 -5, -90 -5, 0 -5, 90 -5, 170 -5, 170 5, 90 5, 0 5, -90 5, -170 5, -170 -5))";

  private static final String BOTH_POLES =
      "POLYGON((-170 -70, -90 -70, 0 -70, 90 -70, 170 -70, 170 70, 90 70, 0 70, -90 70, -170 70, -170 -70))";
  private static final String ANTARCTICA =
      "POLYGON((-180 -90, -180 -70, -90 -70, 0 -70, 90 -70, 180 -70, 180 -90, -180 -90))";

  @Test
  void unitVectorsAreThoseOfS2() {
    Random random = new Random(1);
    for (int i = 0; i < 10_000; i++) {
      double longitude = random.nextDouble(-180, 180);
      double latitude = random.nextDouble(-90, 90);
      assertEquals(
          0,
          UnitVectors.of(longitude, latitude)
              .getDistance(S2LatLng.fromDegrees(latitude, longitude).toPoint()),
          1e-15);
    }
  }

  @Test
  void signedDistanceIsThatOfTrigonometry() {
    for (long seed = 0; seed < 400; seed++) {
      Region region = Region.of(seed);
      Geometry geometry = region.shape();
      SphericalShape shape = SphericalShape.of(Shape.of(geometry, true));
      for (int i = 0; i < 15; i++) {
        Coordinate at = region.probe();
        double toEdges = Trigonometry.distanceToEdges(at, geometry);
        boolean inside = Trigonometry.encloses(region.center(), geometry, at);
        double actual = shape.signedDistance(at.x, at.y);
        String where = "seed " + seed + " at " + at;
        if (inside && geometry.getGeometryType().equals("GeometryCollection")) {
          assertTrue(actual <= -toEdges + 1e-4, where);
        } else {
          assertEquals(inside ? -toEdges : toEdges, actual, 1e-4, where);
        }
      }
    }
  }

  @Test
  void boundsHoldEveryPointOfTheShape() {
    for (long seed = 0; seed < 400; seed++) {
      Region region = Region.of(seed);
      Geometry geometry = region.shape();
      Box box = SphericalShape.bounds(Shape.of(geometry, true));
      for (Coordinate[] edge : Trigonometry.edges(geometry)) {
        double along = Trigonometry.distance(edge[0], edge[1]) * region.random().nextDouble();
        Coordinate at = Trigonometry.travel(edge[0], Trigonometry.bearing(edge[0], edge[1]), along);
        assertTrue(box.contains(at.x, at.y), "seed " + seed + " at " + at);
      }
      for (Coordinate at :
          new Coordinate[] {region.place(), new Coordinate(7, 90), new Coordinate(7, -90)}) {
        assertTrue(
            box.contains(at.x, at.y) || !Trigonometry.encloses(region.center(), geometry, at),
            "seed " + seed + " at " + at);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "POINT(1 2) | 1 | 2 | 1 | 2",
        "LINESTRING(-40 60, 40 60) | -40 | 60 | 40 | 66.141",
        "LINESTRING(179 0, -179 1) | -180 | 0 | 180 | 1",
        "POLYGON((0 80, 90 80, 180 80, -90 80, 0 80)) | -180 | 80 | 180 | 90",
        BAND + " | -170 | -7.053 | 170 | 7.053",
        BOTH_POLES + " | -180 | -90 | 180 | 90"
      })
  void boundsAreTight(String wkt, double west, double south, double east, double north) {
    Box box = SphericalShape.bounds(geography(wkt));
    assertEquals(west, box.minX, 1e-3);
    assertEquals(south, box.minY, 1e-3);
    assertEquals(east, box.maxX, 1e-3);
    assertEquals(north, box.maxY, 1e-3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        BAND + " | 0 | 0 | 180 | 0",
        BAND + " | 10 | 4 | 0 | 90",
        BOTH_POLES + " | 0 | 90 | 0 | 0",
        BOTH_POLES + " | 180 | 0 | 100 | -30",
        ANTARCTICA + " | 10 | -89 | 10 | -60",
        ANTARCTICA + " | -179.9 | -80 | 0 | 90",
        "POLYGON((0 0, 90 0, 0 90, 0 0)) | 45 | 45 | -135 | -45",
        "POLYGON((0 60, 180 60, 90 40, 0 60)) | 90 | 89 | -90 | 89"
      })
  void aPolygonIsTheSmallerSideOfItsRing(
      String wkt, double inLon, double inLat, double outLon, double outLat) {
    SphericalShape shape = SphericalShape.of(geography(wkt));
    assertTrue(shape.signedDistance(inLon, inLat) < 0);
    assertTrue(shape.signedDistance(outLon, outLat) > 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "LINESTRING(0 0, 181 0) | (181.0 0.0) is not within",
        "MULTIPOINT((0 0), (0 91)) | (0.0 91.0) is not within",
        "LINESTRING(0 0, 180 0) | add a vertex between them",
        "POLYGON((-180 -90, 180 -90, 180 90, -180 90, -180 -90)) | add a vertex between them"
      })
  void refusesWhatHasNoMeaning(String wkt, String cause) {
    Shape shape = geography(wkt);
    String message = assertThrows(GeoException.class, () -> SphericalShape.of(shape)).getMessage();
    assertTrue(message.contains(cause), message);
    assertEquals(
        message, assertThrows(GeoException.class, () -> SphericalShape.bounds(shape)).getMessage());
  }
}
