package org.apache.pinot.geo.geometry;

import static org.apache.pinot.geo.cases.TestPinot.wkt;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.pinot.core.geospatial.transform.function.ScalarFunctions;
import org.apache.pinot.segment.local.utils.GeometrySerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.io.ParseException;

class ShapeTest {
  static final List<String> STOCK_HOLDS =
      List.of(
          "POINT(1 2)",
          "POINT Z(1 2 3)",
          "POINT EMPTY",
          "MULTIPOINT((1 2),(3 4))",
          "MULTIPOINT EMPTY",
          "LINESTRING(1 2,3 4)",
          "LINEARRING(0 0,1 0,0 1,0 0)",
          "LINESTRING EMPTY",
          "MULTILINESTRING((0 0,1 1),(2 2,3 3))",
          "MULTILINESTRING EMPTY",
          "POLYGON((0 0,1 0,0 1,0 0))",
          "POLYGON((0 0,0 9,9 0,0 0),(1 1,1 2,2 1,1 1),(3 3,4 3,3 4,3 3))",
          "POLYGON EMPTY",
          "MULTIPOLYGON(((0 0,9 0,0 9,0 0),(1 1,1 2,2 1,1 1)),((20 0,20 1,21 0,20 0)))",
          "MULTIPOLYGON EMPTY",
          "GEOMETRYCOLLECTION(POINT(1 2),POLYGON((0 0,1 0,0 1,0 0)),LINESTRING(1 2,3 4))",
          "GEOMETRYCOLLECTION(POINT(1 2),GEOMETRYCOLLECTION(POINT(3 4)))",
          "GEOMETRYCOLLECTION EMPTY");

  @ParameterizedTest
  @FieldSource("STOCK_HOLDS")
  void bytesAreStocksBytes(String text) throws ParseException {
    for (boolean geography : List.of(false, true)) {
      byte[] stock =
          geography ? ScalarFunctions.stGeogFromText(text) : ScalarFunctions.stGeomFromText(text);
      assertArrayEquals(stock, Shape.of(wkt(text), geography).bytes());
      Shape read = Shape.of(stock);
      assertEquals(geography, read.isGeography());
      assertEquals(GeometrySerializer.deserialize(stock).toText(), read.geometry().toText());
      assertEquals(wkt(text).isEmpty(), read.isEmpty());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GEOMETRYCOLLECTION(GEOMETRYCOLLECTION(POINT(1 2)),POINT(3 4)) | GEOMETRYCOLLECTION(POINT(1 2),POINT(3 4))
          GEOMETRYCOLLECTION(LINESTRING EMPTY,POLYGON EMPTY,POINT(3 4)) |
          MULTIPOLYGON(EMPTY,((0 0,1 0,0 1,0 0)))                       | MULTIPOLYGON(((0 0,1 0,0 1,0 0)))
          MULTIPOINT(EMPTY,(1 2))                                       | MULTIPOINT((1 2))
          POLYGON((0 0,1 1,1 0,0 1,0 0))                                |
          POLYGON((0 80,90 80,180 80,-90 80,0 80))                      |
          POLYGON((500000 6000000,500050 6000050,500050 6000050.000000001,500000 6000000)) |
          MULTIPOLYGON(((5 5,6 5,5 6,5 5)),((0 0,1 1,1 0,0 1,0 0)))     |
          MULTIPOLYGON(((0 0,9 0,0 9,0 0),(1 1,2 2,2 1,1 2,1 1)))       |
          MULTIPOLYGON(((0 0,1 0,0 1,0 0)),((500000 6000000,500050 6000050,500050 6000050.000000001,500000 6000000))) |
          """)
  void whatStockGetsWrongReadsBack(String text, String expected) {
    Geometry read = Shape.of(wkt(text), false).geometry();
    Geometry wanted = wkt(expected == null ? text : expected);
    // A ring of no area has no normal direction.
    assertTrue(
        wanted.equalsNorm(read) || wanted.reverse().equalsNorm(read), "read back as " + read);
  }

  @Test
  void whatCannotReadBackIsRefused() {
    Geometry bowTieInsideAnother = wkt("MULTIPOLYGON(((0 0,9 0,0 9,0 0)),((1 1,2 2,2 1,1 2,1 1)))");
    assertThrows(GeoException.class, () -> Shape.of(bowTieInsideAnother, false));
    Geometry infinite = AffineTransformation.scaleInstance(1e300, 1).transform(wkt("POINT(1e9 1)"));
    assertThrows(GeoException.class, () -> Shape.of(infinite, false));
  }

  @Test
  void damagedBytesGiveAShapeOrOurError() {
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 5000; round++) {
      byte[] whole = Shape.of(wkt(STOCK_HOLDS.get(round % STOCK_HOLDS.size())), false).bytes();
      byte[] bytes = Arrays.copyOf(whole, round % 2 == 0 ? whole.length : 1 + random.nextInt(60));
      bytes[random.nextInt(Math.min(bytes.length, 20))] = (byte) (random.nextInt(12) - 2);
      try {
        Shape.of(bytes).isEmpty();
        Shape.of(bytes).geometry();
      } catch (GeoException e) {
        assertTrue(e.getMessage().contains("not a Pinot geometry"), e.getMessage());
        refused++;
      }
    }
    assertTrue(refused > 1000);
  }

  @Test
  void zeroBytesAreNull() {
    assertNull(Shape.of(new byte[0]));
    assertNull(Shape.ofConstant(new byte[0]));
    assertNull(Shape.ofArgument(new byte[0]));
  }

  @Test
  void aRepeatedArgumentIsDecodedOnce() {
    byte[] circle = Shape.of(wkt("POINT(0 0)").buffer(1), false).bytes();
    assertFalse(Shape.ofArgument(circle).isConstant());
    assertSame(Shape.ofArgument(circle).geometry(), Shape.ofConstant(circle).geometry());
  }
}
