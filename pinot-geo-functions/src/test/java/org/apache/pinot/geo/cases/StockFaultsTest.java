package org.apache.pinot.geo.cases;

import static org.apache.pinot.geo.cases.TestPinot.PINOT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.pinot.core.geospatial.transform.function.ScalarFunctions;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.spi.data.FieldSpec;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.junit.jupiter.api.Test;

/** Faults of stock Pinot's functions, and inputs that have broken other systems. */
class StockFaultsTest {
  private static final List<FieldSpec> COLUMNS =
      List.of(
          TestPinot.column("g", DataType.BYTES, true),
          TestPinot.column("wkb", DataType.BYTES, true));

  private static void load(String table, boolean geography, String... shapes) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (String shape : shapes) {
      int id = rows.size() + 1;
      rows.add(
          shape == null
              ? Map.of("id", id)
              : Map.of("id", id, "g", TestPinot.bytes(shape, geography)));
    }
    TestPinot.table(table, COLUMNS, Map.of()).addSegment(rows);
  }

  private static List<Object> ids(String table, String filter) {
    return PINOT.query("SELECT id FROM " + table + " WHERE " + filter + " ORDER BY id").column(0);
  }

  @Test
  void wkbIsReadAndWrittenRightOnManyThreads() {
    EmbeddedTable table = TestPinot.table("threads", COLUMNS, Map.of());
    for (int segment = 0; segment < 4; segment++) {
      double latitude = segment;
      table.addSegment(
          IntStream.range(0, 15_000)
              .mapToObj(id -> GeometryBytes.point(id / 100.0, latitude, true))
              .map(
                  point ->
                      Map.<String, Object>of(
                          "id", 0, "g", point, "wkb", ScalarFunctions.stAsBinary(point)))
              .toList());
    }
    for (String same :
        List.of(
            "toBase64(ST_AsBinary(g)) = toBase64(wkb)",
            "ST_Distance(ST_GeogFromWKB(wkb), g) = 0")) {
      assertEquals(
          60_000L,
          PINOT
              .query("SET maxExecutionThreads = 4; SELECT COUNT(*) FROM threads WHERE " + same)
              .value());
    }
  }

  @Test
  void nullAndEmptyRowsFailNoStockName() {
    load(
        "holes",
        true,
        "POINT(0.5 0.5)",
        null,
        "POINT EMPTY",
        "POLYGON((20 20, 21 20, 21 21, 20 20))");
    assertEquals(List.of(4), ids("holes", "ST_Distance(g, ST_Point(0.5, 0.5, 1)) > 100000"));
    assertEquals(
        List.of(1),
        ids("holes", "ST_Equals(toSphericalGeography(toGeometry(g)), ST_Point(0.5, 0.5, 1)) = 1"));
    assertEquals(List.of(4), ids("holes", "ST_Area(ST_GeogFromText(ST_AsText(g))) > 0"));
    assertEquals(
        List.of(4), ids("holes", "ST_GeometryType(ST_GeomFromWKB(ST_AsBinary(g))) = 'Polygon'"));
    assertEquals(List.of(2), ids("holes", "ST_GeomFromGeoJSON(ST_AsGeoJSON(g)) IS NULL"));
  }

  @Test
  void geographyCoversFollowsGreatCircles() {
    load(
        "globe",
        true,
        "POINT(0 61)",
        "POINT(0 51)",
        "POINT(179 -17.5)",
        "POINT(0 -17.5)",
        "POINT(10 85)");
    String filter = "ST_Covers(ST_GeogFromText('POLYGON((%s))'), g)";
    assertEquals(
        List.of(1), ids("globe", filter.formatted("-40 50, 40 50, 40 60, -40 60, -40 50")));
    assertEquals(
        List.of(3),
        ids("globe", filter.formatted("177 -19, -178 -19, -178 -16, 177 -16, 177 -19")));
    assertEquals(List.of(5), ids("globe", filter.formatted("0 80, 90 80, 180 80, -90 80, 0 80")));
  }

  @Test
  void aBoxCanBeBuiltRoundABufferInsideAQuery() {
    load("corner", false, "POINT(4.9 5.9)");
    String buffer = "ST_Buffer(ST_Point(3, 4), 2)";
    assertEquals(
        "POLYGON((1 2,1 6,5 6,5 2,1 2))",
        PINOT.query("SELECT geoAsText(ST_Envelope(" + buffer + "))").value());
    assertEquals(List.of(1), ids("corner", "ST_Covers(ST_Envelope(" + buffer + "), g)"));
    assertEquals(List.of(), ids("corner", "ST_Covers(" + buffer + ", g)"));
  }

  @Test
  void aSliverFromStocksConstructorIsRead() {
    String sliver =
        "ST_GeomFromText('POLYGON((500000 6000000, 500050 6000050, 500050 6000050.000000001, 500000 6000000))')";
    assertArrayEquals(
        new Object[] {4, true},
        PINOT.query("SELECT ST_NPoints(%s), ST_IsValid(%1$s)".formatted(sliver)).rows().get(0));
  }

  @Test
  void randomPointsAreSpreadEvenlyWithinTheirPolygon() {
    load("sampled", false, "POLYGON((0 0, 0 1, 3 1, 3 9, 4 9, 4 0, 0 0))");
    Object[] row =
        PINOT
            .query(
                "SELECT ST_Covers(g, %s), ST_NPoints(ST_Intersection(%1$s, ST_MakeEnvelope(0, 0, 4, 1))) FROM sampled"
                    .formatted("ST_GeneratePoints(g, 3000, 7)"))
            .rows()
            .get(0);
    assertEquals(true, row[0]);
    assertEquals(1000, (int) row[1], 100);
  }
}
