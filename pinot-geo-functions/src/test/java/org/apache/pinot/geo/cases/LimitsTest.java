package org.apache.pinot.geo.cases;

import static org.apache.pinot.geo.cases.TestPinot.PINOT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.apache.pinot.geo.embedded.QueryFailure;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limits in docs/limits.md that a query can reach, just within and just past. */
class LimitsTest {
  @BeforeAll
  static void load() {
    TestPinot.table("limits", List.of(), Map.of()).addSegment(List.of(Map.of("id", 0)));
  }

  /** A call that would take seconds at its limit is tried only past it. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ST_NPoints(ST_Segmentize(ST_MakeLine(ST_Point(0, 0), ST_Point(?, 0)), 1))  | 1000001 | 1000002 | 1000002 | the limit is 1,000,000
          ST_NPoints(ST_GeneratePoints(ST_MakeEnvelope(0, 0, 1, 1), ?, 1))           | 1000000 | 1000000 | 1000001 | the limit is 1,000,000
          ST_NPoints(ST_MinimumBoundingCircle(ST_MakeEnvelope(0, 0, 1, 1), ?))       | 250000  | 1000001 | 250001  | from 1 to 250000
          ST_LineInterpolatePoints(ST_MakeLine(ST_Point(0, 0), ST_Point(1, 0)), 1.0 / ?) | | | 1000001 | the limit is 1,000,000
          ST_HausdorffDistance(ST_Point(0, 0), ST_Point(1, 0), 1.0 / ?)              | 500001  | 1.0     | 500002  | the limit is 1,000,000
          geometry_to_bing_tiles(ST_MakeEnvelope(-179, -85, 179, 85), ?)             |         |         | 10      | the limit is 1,000,000
          bing_tiles_around(0, 0, 20, ?)                                             |         |         | 20      | the limit is 1,000,000
          ST_FrechetDistance(DOTS, DOTS)                                             |         |         | 31623   | over 1,000,000,000 pairs
          ST_Snap(DOTS, DOTS, 1)                                                     |         |         | 31623   | over 1,000,000,000 pairs
          ST_NPoints(ST_Buffer(ST_Point(0, 0), 1, ?))                                | 1000    | 4001    | 1001    | quad_segs=1 to 1000
          ST_Buffer(DOTS, 0.0001, 1000)                                              |         |         | 501     | the limit is 2,000,000
          ST_NPoints(ST_Buffer(ST_Point(1, 2, 1), ?))                                | 9780000 | 33      | 9790000 | the limit is 88
          ST_Buffer(ST_GeomToGeography(ST_Scale(DOTS, 20, 20)), 10)                  |         |         | 50001   | over 50000 pieces
          arrayLength(h3_grid_disk(613036919474880511, ?))                           | 576     | 997057  | 577     | from 0 to 576
          arrayLength(h3_cell_to_children(geoToH3(13.4, 52.5, 7), ?))                | 14      | 823543  | 15      | limit of 1000000 cells
          h3_grid_path_cells(geoToH3(10, 40, 15), geoToH3(?, 40, 15))                |         |         | 23      | limit of 1000000 cells
          h3_coverage(ST_MakeLine(ST_Point(0, 0), ST_Point(?, 0)), 15)               |         |         | 1.5     | limit of 100000 cells
          h3_tessellate(ST_MakeEnvelope(0, 0, 1, ?), 9)                              |         |         | 0.65    | limit of 100000 chips
          length(geoPartitionLayout(h3_grid_disk(613036919474880511, 100), ?))       |         |         | 10001   | from 1 to 10000
          ST_NPoints(ST_GeometryFromText(NESTED))                                               | 32      | 1       | 33      | nest over 32 deep
          """)
  void aCallEndsAtItsLimitAndIsRefusedPastIt(
      String call, String within, String result, String past, String refusal) {
    if (within != null) {
      assertEquals(result, String.valueOf(run(call, within)));
    }
    assertRefused(refusal, call, past);
  }

  @Test
  void everyTextFormatLimitsItsVertices() {
    for (String call :
        List.of(
            "ST_GeometryFromText(replace('LINESTRING(0 0@)', '@', repeat(',1 2', ? - 1)))",
            "ST_GeomFromGML(replace('<LineString><posList>@</posList></LineString>', '@', repeat('1 2 ', ?)))",
            "ST_GeomFromKML(replace('<LineString><coordinates>@</coordinates></LineString>', '@', repeat('1,2 ', ?)))",
            "ST_LineFromEncodedPolyline(repeat('AA', ?))")) {
      assertEquals(5, run("ST_NPoints(" + call + ")", "5"));
      assertRefused("over 10,000,000 vertices", call, "10000001");
    }
  }

  private static void assertRefused(String refusal, String call, String size) {
    String message = assertThrows(QueryFailure.class, () -> run(call, size)).getMessage();
    assertTrue(message.contains(refusal), message);
  }

  /** Adding a column keeps the broker from folding the call. */
  private static Object run(String call, String size) {
    String spelled =
        call.replace("DOTS", "ST_GeneratePoints(ST_MakeEnvelope(0, 0, 1, 1), ?, 1)")
            .replace(
                "NESTED", "concat(repeat('GEOMETRYCOLLECTION(', ?), repeat(')', ?), 'POINT(1 2)')")
            .replace("?", "(id + " + size + ")");
    return PINOT.query("SELECT " + spelled + " FROM limits").value();
  }
}
