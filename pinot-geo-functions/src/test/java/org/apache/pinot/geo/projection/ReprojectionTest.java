package org.apache.pinot.geo.projection;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.apache.pinot.geo.function.Projections;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReprojectionTest {
  /** The answers are PROJ 9.1's. The tolerance is wider where it picks another datum shift. */
  @ParameterizedTest
  @CsvSource({
    "a datum shift, 4326, 27700, -0.1276, 51.5072, 530043.195, 180358.209, 0.01",
    "a shift from web Mercator, 3857, 27700, -14204.37, 6711506.7, 530043.193, 180358.205, 0.01",
    "a shift to web Mercator, 27700, 3857, 530000, 180000, -14288.295, 6710932.763, 0.01",
    "the inverse Krovak, 5514, 4326, -743000, -1043000, 14.41859389, 50.08734661, 0.0001",
    "a system with heights, 4326, 7415, 5, 52, 128410.085, 445806.509, 0.1",
    "within NAD27, 4267, 26718, -74, 40.7, 584484.610, 4505724.518, 0.01",
    "far from the meridian, 4326, 25832, 25, 60, 1386534.728, 6759666.541, 0.01",
    "axes to the west and south, 4326, 2053, 29, -26, 0, 2876834.573, 0.01",
    "the Paris meridian, 4326, 27572, 2.35, 48.85, 600990.892, 2427961.512, 0.01",
    "a longitude past 180, 4326, 3857, 270, 0, -10018754.171, 0, 0.01"
  })
  void agreesWithProj(
      String kind, int from, int to, double x, double y, double toX, double toY, double tolerance) {
    Shape moved = Projections.transform(Shape.point(x, y, false), from, " epsg:" + to);
    assertEquals(toX, moved.x(), tolerance, kind);
    assertEquals(toY, moved.y(), tolerance, kind);
  }

  @Test
  void refusesWhatHasNoAnswer() {
    Shape antipode = Shape.point(-170, -52, false);
    assertEquals(
        "(-170.0 -52.0) in EPSG:4326 has no place in EPSG:3035",
        assertThrows(GeoException.class, () -> Projections.transform(antipode, 4326, 3035))
            .getMessage());
    assertEquals(
        "'WGS84' is not an EPSG code like 4326 or 'EPSG:4326'",
        assertThrows(GeoException.class, () -> Projections.transform(antipode, "WGS84", 3035))
            .getMessage());
  }
}
