package org.apache.pinot.geo.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.pinot.geo.format.GeoJsonReader.Feature;
import org.apache.pinot.geo.geometry.GeoException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.ByteOrderValues;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKBWriter;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.io.geojson.GeoJsonWriter;

class ReadersTest {
  static final List<String> SAMPLES =
      List.of(
          "POINT (13.4 -52.5)",
          "POINT EMPTY",
          "LINESTRING (0 0, 1.5 2, 3 4)",
          "LINESTRING EMPTY",
          "POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0), (1 1, 1 2, 2 2, 1 1))",
          "POLYGON EMPTY",
          "MULTIPOINT ((1 2), (3 4))",
          "MULTILINESTRING ((0 0, 1 1), (2 2, 3 3, 4 5))",
          "MULTIPOLYGON (((0 0, 1 0, 1 1, 0 0)), ((5 5, 9 5, 9 9, 5 5), (7 6, 8 7, 8 6, 7 6)))",
          "GEOMETRYCOLLECTION (POINT (1 2), GEOMETRYCOLLECTION (LINESTRING (0 0, 1 1)))",
          "GEOMETRYCOLLECTION EMPTY");

  private static void assertRefused(String cause, Executable read) {
    String message = assertThrows(GeoException.class, read).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @ParameterizedTest
  @FieldSource("SAMPLES")
  void readsWhatJtsWrites(String wkt) throws ParseException {
    Geometry expected = new WKTReader().read(wkt);
    expected.setSRID(2263);
    assertEquals(expected, WktReader.read(wkt));
    assertEquals(expected, WkbReader.read(new WKBWriter().write(expected)));
    byte[] extended = new WKBWriter(3, ByteOrderValues.LITTLE_ENDIAN, true).write(expected);
    for (Geometry read :
        List.of(
            WktReader.read("SRID=2263;" + wkt),
            WkbReader.read(extended),
            GeoJsonReader.read(new GeoJsonWriter().write(expected)))) {
      assertEquals(expected, read);
      assertEquals(2263, read.getSRID());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          point(1 2)                                                           | 0
          srid = 4326 ; POINT(1 2 3 4)                                         | 4326
          SRID=-1;POINTM(1 2 3)                                                | 0
          POINT ZM (+1. 20E-1 NaN 4)                                           | 0
          0101000000000000000000F03F0000000000000040                           | 0
          \\x0101000000000000000000f03f0000000000000040                        | 0
          0x01E9030000000000000000F03F00000000000000400000000000000840         | 0
          0101000060110F0000000000000000F03F00000000000000400000000000000840   | 3857
          {"wkb": "AQEAAAAAAAAAAADwPwAAAAAAAABA", "srid": 4326, "x": 1, "y": 2} | 4326
          {"wkb": "0101000000000000000000F03F0000000000000040", "srid": null}  | 0
          {"type": "Feature", "geometry": {"type": "Point", "coordinates": [1, 2, 3]}} | 0
          {"type": "Point", "coordinates": [1, 2], "crs": {"properties": {"name": "urn:ogc:def:crs:EPSG::27700"}}} | 27700
          {"type": "Point", "coordinates": [1, 2], "crs": {"type": "EPSG", "properties": {"code": 3857}}} | 3857
          {"lat": 2, "lon": 1, "type": "home"}                                 | 0
          {"Latitude": "2", "LNG": "1"}                                        | 0
          {"_latitude": 2, "_longitude": 1}                                    | 0
          """)
  void readsEverySpellingOfAPoint(String text, int srid) {
    Geometry read = LocationReader.read(text);
    assertEquals("POINT (1 2)", read.toText());
    assertEquals(srid, read.getSRID());
  }

  @Test
  void readsParsedValues() {
    byte[] wkb = HexFormat.of().parseHex("0101000000000000000000F03F0000000000000040");
    for (Object value :
        List.of(
            wkb,
            Map.of("wkb", ByteBuffer.wrap(wkb)),
            Map.of("type", "Point", "coordinates", new Object[] {1, new BigDecimal(2)}),
            Map.of("lat", 2f, "long", 1L))) {
      assertEquals("POINT (1 2)", LocationReader.read(value).toText());
    }
  }

  @Test
  void missingValuesAreNull() {
    for (Object value :
        List.of(
            " ",
            "null",
            new byte[0],
            "{}",
            "{\"lat\": 1}",
            "{\"lat\": null, \"lon\": 1}",
            "{\"wkb\": null, \"srid\": 4326}",
            "{\"type\": \"Feature\", \"geometry\": null}")) {
      assertNull(LocationReader.read(value), value.toString());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          POINT(1,2)                      | 'POINT(1,2)' as WKT: expected a number at character 8
          POINT(1 2) POINT(3 4)           | expected the end at character 12
          POINT(NaN 2)                    | expected a number
          POINT(1e999 2)                  | not finite
          POINT(1 2 3 4 5)                | expected ')'
          LINESTRING(1 2)                 | at least 2 points
          POLYGON((0 0,2 0,4 4,0 4))      | is not closed
          POLYGON((0 0,2 0,0 0))          | at least 4 points
          POLYGON((0 0,2 0                | found the end
          CIRCULARSTRING(0 0,1 1,2 0)     | 'CIRCULARSTRING' is not a point
          0101000000000000000000F03F      | ends too soon
          0102000000FFFFFFFF              | ends too soon
          01020000000000000000            | 1 bytes are left over
          010400000001000000010200000000000000 | a MULTIPOINT holds a LINESTRING
          010                             | not pairs of hex digits
          {"wkb": "0101000020E6100000000000000000F03F0000000000000040", "srid": 3857} | both SRID 4326 and SRID 3857
          {"type": "Point", "coordinates": [1]}       | needs 2 numbers
          {"type": "Point", "coordinates": [1, null]} | 'null' is not a number
          {"type": "Polygon", "coordinates": [[1, 2]]} | a position must be an array
          {"type": "Point", "coordinates": [1, 2], "crs": {"properties": {"href": "a.prj"}}} | neither CRS84 nor an EPSG code
          {"lat": 1, "lon": 2} x          | malformed JSON at line 1
          {"lat": 1, "lgn": 2}            | is not GeoJSON, {wkb, srid} or {lat, lon}
          {"lat": 1, "latitude": 3, "lon": 2} | different values for lat and latitude
          """)
  void namesWhatIsWrong(String text, String cause) {
    assertRefused(cause, () -> LocationReader.read(text));
  }

  @Test
  void featuresKeepTheirPropertiesAndTheCollectionsCrs() {
    List<Feature> features =
        GeoJsonReader.features(
            """
            {"type": "FeatureCollection", "crs": {"properties": {"name": "EPSG:2263"}}, "features": [
              {"type": "Feature", "id": 9007199254740993, "properties": {"name": "a", "area": 1.5},
               "geometry": {"type": "Point", "coordinates": [1, 2]}},
              {"type": "Feature", "properties": null, "geometry": null}]}""");
    assertEquals(
        List.of(
            new Feature(
                9007199254740993L, Map.of("name", "a", "area", 1.5), WktReader.read("POINT(1 2)")),
            new Feature(null, Map.of(), null)),
        features);
    assertEquals(2263, features.get(0).geometry().getSRID());
  }

  @Test
  void nestingIsLimited() {
    assertEquals(
        1,
        WktReader.read("GEOMETRYCOLLECTION(".repeat(32) + "POINT(1 2)" + ")".repeat(32))
            .getNumPoints());
    String collection = "{\"type\":\"GeometryCollection\",\"geometries\":[";
    for (String text :
        List.of(
            "GEOMETRYCOLLECTION(".repeat(100_000),
            "010700000001000000".repeat(100_000),
            collection.repeat(33) + "]}".repeat(33))) {
      assertRefused("nest over 32 deep", () -> LocationReader.read(text));
    }
    assertRefused("Nesting limit", () -> LocationReader.read(collection.repeat(100_000)));
  }

  @Test
  void verticesAreLimited() {
    assertEquals(
        1_000_001,
        WktReader.read("LINESTRING(" + "1 2,".repeat(1_000_000) + "3 4)").getNumPoints());
    int tooMany = Assembly.MAX_VERTICES + 1;
    ByteBuffer wkb = ByteBuffer.allocate(9 + 4 * tooMany).put((byte) 0).putInt(3).putInt(tooMany);
    for (Object value :
        List.of(
            "LINESTRING(" + "1 2,".repeat(tooMany) + "3 4)",
            "{\"type\":\"LineString\",\"coordinates\":[" + "[1,2],".repeat(tooMany) + "[3,4]]}",
            wkb.array())) {
      assertRefused("over 10,000,000 vertices", () -> LocationReader.read(value));
    }
  }

  @Test
  void decimalsEqualJavas() {
    Random random = new Random(1);
    for (int i = 0; i < 100_000; i++) {
      BigDecimal number =
          BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(-3, 22));
      String text = random.nextBoolean() ? number.toPlainString() : number.toString();
      assertEquals(Double.parseDouble(text), Decimals.parse(text, 0, text.length()), text);
    }
  }
}
