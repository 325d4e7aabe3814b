package org.apache.pinot.geo.sql;

import static org.apache.pinot.geo.cases.TestPinot.NULLS_ON;
import static org.apache.pinot.geo.cases.TestPinot.PINOT;
import static org.apache.pinot.geo.cases.TestPinot.bytes;
import static org.apache.pinot.geo.cases.TestPinot.column;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.pinot.geo.cases.TestPinot;
import org.apache.pinot.geo.embedded.QueryFailure;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScanFunctionTest {
  private static final String SQUARE = "POLYGON((0 0, 2 0, 2 2, 0 2, 0 0))";
  private static final String BOX = "ST_GeomFromText('" + SQUARE + "')";

  @BeforeAll
  static void load() {
    TestPinot.table(
            "scanned",
            List.of(column("g", DataType.BYTES, true), column("name", DataType.STRING, true)),
            Map.of())
        .addSegment(
            List.of(
                Map.of("id", 1, "g", bytes("POINT(1 1)", false)),
                Map.of("id", 2, "g", bytes("POINT(9 9)", false)),
                Map.of("id", 3),
                Map.of("id", 4, "g", bytes("POINT EMPTY", false))));
  }

  private static String ids(String options, String filter) {
    String sql = "SELECT id FROM scanned WHERE " + filter.replace("BOX", BOX) + " ORDER BY id";
    return PINOT.query(options + sql).column(0).toString().replaceAll("\\D", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ST_Intersects(g, BOX)                        | 1   | 1
          ST_Intersects(BOX, g) = true                 | 1   | 1
          ST_Intersects(g, BOX) = 1                    | 1   | 1
          ST_Intersects(g, BOX) IS TRUE                | 1   | 1
          NOT ST_Intersects(g, BOX)                    | 24  | 234
          ST_Intersects(g, BOX) = false                | 24  | 234
          ST_Intersects(g, BOX) = 0                    | 24  | 234
          ST_Disjoint(g, BOX)                          | 24  | 24
          ST_Intersects(g, BOX) OR id = 3              | 13  | 13
          ST_Intersects(g, BOX) IS NULL                | 3   | 3
          ST_Contains(BOX, g) = 1                      | 1   | 1
          ST_Contains(BOX, g) = 0                      | 24  | 234
          ST_Contains(BOX, g) = 2                      | '' | ''
          ST_Distance(g, ST_Point(0, 0)) < 2           | 1   | 1
          ST_Distance(g, ST_Point(0, 0)) > 2           | 2   | 2
          NOT ST_Distance(g, ST_Point(0, 0)) < 2       | 2   | 234
          ST_DWithin(g, ST_Point(0, 0), 2)             | 1   | 1
          ST_DWithin(g, ST_Point(0, 0), id * 10)       | 12  | 12
          ST_DWithin(g, NULL, 2)                       | '' | ''
          ST_DWithin(g, g, NULL)                       | '' | ''
          """)
  void predicatesTreatNullAsNull(String filter, String withNulls, String withoutNulls) {
    assertEquals(withNulls, ids(NULLS_ON, filter), "null handling on");
    assertEquals(withoutNulls, ids("", filter), "null handling off");
  }

  @Test
  void aNullResultIsNullOrNotANumber() {
    String sql = "SELECT ST_X(g) FROM scanned ORDER BY id";
    assertEquals(Arrays.asList(1.0, 9.0, null, null), PINOT.query(NULLS_ON + sql).column(0));
    assertEquals(List.of(1.0, 9.0, Double.NaN, Double.NaN), PINOT.query(sql).column(0));
    assertEquals(10.0, PINOT.query(NULLS_ON + "SELECT SUM(ST_X(g)) FROM scanned").value());
  }

  @Test
  void aConstantMayBeWrittenInHexadecimal() {
    String hex = HexFormat.of().formatHex(bytes(SQUARE, false));
    assertEquals("1", ids("", "ST_Covers('" + hex + "', g)"));
  }

  @Test
  void everyBlockOfALargeSegmentGetsItsOwnResultsAndNulls() {
    TestPinot.table("manyBlocks", List.of(column("g", DataType.BYTES, true)), Map.of())
        .addSegment(
            IntStream.range(0, 25_000)
                .<Map<String, Object>>mapToObj(
                    id ->
                        id % 7 == 0
                            ? Map.of("id", id)
                            : Map.of("id", id, "g", GeometryBytes.point(id, 0, false)))
                .toList());
    double sum = IntStream.range(0, 25_000).filter(id -> id % 7 != 0).sum();
    assertEquals(sum, PINOT.query(NULLS_ON + "SELECT SUM(ST_X(g)) FROM manyBlocks").value());
    assertEquals(sum, PINOT.query("SELECT SUM(id) FROM manyBlocks WHERE ST_X(g) - id = 0").value());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ST_X(id)                             | must be a geometry, not INT
          ST_X(name)                           | wrap it in ST_GeomFromText
          ST_Covers('POINT(1 2)', g)           | wrap it in ST_GeomFromText
          ST_X(g, 1)                           | ST_X takes [1] arguments, not 2
          ST_Distance(g, ST_Point(0, 0, 1))    | toSphericalGeography or toGeometry (column g)
          ST_Covers('0101000000', g)           | the bytes 0101000000 are not a Pinot geometry
          """)
  void mistakesAreExplained(String call, String reason) {
    String message =
        assertThrows(QueryFailure.class, () -> PINOT.query("SELECT " + call + " FROM scanned"))
            .getMessage();
    assertTrue(message.contains(reason), message);
  }
}
