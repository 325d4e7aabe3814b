package org.apache.pinot.geo.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.pinot.geo.testing.Docs;
import org.apache.pinot.spi.utils.JsonUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueryCommandTest {
  private static final String PAGE = "docs/command-line.md";
  private static final String CLEAN =
      "name,lat,lon,price\nCafé,52.5,13.4,1234.5\nBar,-33.5,151,2\n";
  private static final String SQL = "SELECT name, geo, price * 2 FROM t ORDER BY price DESC";
  private static final List<String> EXPECTED =
      List.of("Café,POINT (13.4 52.5),2469", "Bar,POINT (151 -33.5),4");

  @TempDir Path dir;

  private Path file(String text) throws IOException {
    return Files.writeString(Files.createTempFile(dir, "table", ".txt"), text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        CLEAN,
        "\uFEFFNAME;Latitude;LONGITUDE;Price;\r\nCafé;52,5;13,4;1.234,5;\r\n\r\nBar;−33,5;151;2;\r\n;;;;",
        "Shops,,,\nExported,today\n\nname, gpsLat, gpsLng, price\nCafé, 52.5, 13.4, \"1,234.5\"\nBar, -33.5, 151, 2\nTotal,,,1236.5",
        "name,lat,lon,price\n,,,EUR\nCafé,52.5,13.4,1234.5\nBar,-33.5,151,2",
        "name,lat,lon,price\ntext,degrees_north,degrees_east,m3\nCafé,52.5,13.4,1234.5\nBar,-33.5,151,2",
        "name;wkt;price\n;;[€]\nCafé;POINT(13.4 52.5);1234,5\nBar;POINT(151 -33.5);2",
        CLEAN + "Total,19,164.4,1236.5",
        "sep=\t\nX\tY\tname\tprice\r13.4\t52.5\tCafé\t1.2345e3\r151\t-33.5\tBar\t2",
        "Shops,,\nwhere,name,price\nPOINT Z (13.4 52.5 1),Café,1234.5\nSRID=4326;POINT(151 -33.5),Bar,2",
        ",name,price,geo\n0,Café,1234.5,POINT(13.4 52.5)\n1,Bar,2,POINT(151 -33.5)",
        """
        // two shops
        {"name": "Café", "price": 1234.5, "type": "shop", "coordinates": {"lat": 52.5, "lng": 13.4}}
        {"name": "Bar", "price": 2, "coordinates": "POINT (151 -33.5)"}""",
        """
        [{"name": "Café", "price": 1234.5, "lat": 52.5, "lon": "13.4"},
         {"name": "Bar", "price": 2, "lat": -33.5, "lon": 151}]""",
        """
        {"features": [
          {"type": "Feature", "properties": {"name": "Café", "price": 1234.5, "lat": 0, "lon": 0},
           "geometry": {"type": "Point", "coordinates": [13.4, 52.5]}},
          {"type": "Feature", "properties": {"name": "Bar", "price": 2},
           "geometry": {"type": "Point", "coordinates": [151, -33.5]}}], "type": "FeatureCollection"}"""
      })
  void filesAsPeopleSaveThemGiveTheSameRows(String text) throws IOException {
    assertEquals(EXPECTED, Run.query(file(text), SQL).rows());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {",-,-,$ | 1", "Kiosk,,,free | 2", ",,,3 | 2", ",NA,NA,NaN | 2", "Degas,,, | 2"})
  void onlyARowOfUnitsIsLeftOutAndANoteSaysSo(String first, String count) throws IOException {
    Path file = file("name,lat,lon,price\n" + first + "\nBar,-33.5,151,2");
    Run run = Run.query(file, "SELECT COUNT(*) FROM t");
    assertEquals(List.of(count), run.rows());
    assertEquals(count.equals("1"), run.err().contains("left out the units on line 2"), run.err());
  }

  @Test
  void gzipAndOtherEncodings() throws IOException {
    Path zipped = dir.resolve("shops.CSV.GZ");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(zipped))) {
      out.write(CLEAN.getBytes(UTF_8));
    }
    assertEquals(EXPECTED, Run.query(zipped, SQL).rows());
    Files.write(zipped, Arrays.copyOf(Files.readAllBytes(zipped), 40));
    Run.query(zipped, SQL).assertFailsWith("it is cut short");

    Path latin = Files.writeString(dir.resolve("latin.csv"), CLEAN, ISO_8859_1);
    Run.query(latin, SQL).assertFailsWith("not UTF-8 text");
    assertEquals(EXPECTED, Run.query(latin, SQL, "--encoding", "windows-1252").rows());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          lat,lon/1,2/-122.4,37.8         | line 3, columns lat and lon: latitude -122.4 is outside -90 to 90; latitude and longitude may be swapped
          lat,lon/1,2/1,2,3               | line 3: expected the 2 fields of the header on line 1, found 3
          lat,lon,name/1,2,a/1,2          | line 3: expected the 3 fields
          lat,lon,name/1,2,"a/1,2,b       | EOF reached before encapsulated token finished
          id,wkt/1,POINT(1)               | line 2, column wkt: cannot read 'POINT(1)' as WKT
          id,geom/1,SRID=2263;POINT(1 2)  | its SRID is 2263, and geography needs 4326 (degrees); reproject it, or pass --planar
          id,name/1,a                     | found no latitude and longitude columns and no geometry column in the header 'id,name'
          a_lat,a_lon,b_lat,b_lon/1,2,3,4 | could be the columns a_lat and a_lon or the columns b_lat and b_lon; choose with --lat and --lng
          {"lat": 1, "lon": 2}/{"lat": 1, | line 2: not JSON
          /                               | it is empty
          """)
  void badFileIsOneLineThatNamesTheCause(String lines, String cause) throws IOException {
    Run run = Run.query(file(lines.replace('/', '\n')), "SELECT COUNT(*) FROM t");
    run.assertFailsWith(cause);
    assertEquals(1, run.err().lines().count(), run.err());
  }

  @Test
  void mistakesInTheCommandAreOneLine() throws IOException {
    Path file = file(CLEAN);
    Run.query(dir.resolve("none.csv"), SQL).assertFailsWith("none.csv: no such file");
    Run.query(file("lat,lon,name\n1,2,a\0b"), SQL).assertFailsWith("line 2, column name: Pinot");
    Run.query(file, "SELECT nope FROM t").assertFailsWith("'nope'");
    Run.query(file, "SELECT FROM t -- " + "long ".repeat(200)).assertFailsWith("line 1, column 8");
    Run.query(file, "SELECT SUM(name) FROM t").assertFailsWith("pinot-geo: Cannot compute sum");
    Run.query(file, "SELECT * FROM t a JOIN t b ON a.lat = b.lat").assertFailsWith("JOIN needs");
    Run.of("query", "SELECT latLngToPoint(100, 1)").assertFailsWith("Error: latLngToPoint: lat");
    Run.query(file, "SELECT ST_X(price) FROM t").assertFailsWith("must be a geometry");
    Run.query(file, SQL, "--lat", "a", "--lng", "b").assertFailsWith("no file has the columns a");
    Run.query(file, SQL, "--lat", "lat").assertFailsWith("--lat and --lng go together");
    Run.of("query", "--table", "shops.csv", SQL).assertFailsWith("expected NAME=FILE");
    Run.of("query", "--format", "xml", SQL).assertFailsWith("'xml'");
    Run.query(
            file,
            "SELECT groovy('{\"returnType\":\"INT\",\"isSingleValue\":true}', '1', lat) FROM t")
        .assertFailsWith("Groovy is disabled");
  }

  @Test
  void columnsCanBeNamedAndPlanarKeepsAnyCoordinates() throws IOException {
    Path file = file("north,east,lat,lon\n221686,1005482,1,2");
    assertEquals(
        List.of("POINT (1005482 221686),5"),
        Run.query(
                file,
                "SELECT geo, ST_Distance(geo, ST_Point(1005485, 221690)) FROM t",
                "--planar",
                "--lat=North",
                "--lng=East")
            .rows());
  }

  @Test
  void missingCellsAreNullAndNeverZero() throws IOException {
    Path file = file("lat,lon,n,country\n0,0,4,NA\n,1,NA,DE\nn/a,n/a,,\n91,0,2,DE");
    Run run =
        Run.query(
            file,
            "SELECT COUNT(*), COUNT(geo), AVG(n), COUNT(country),"
                + " COUNT(*) FILTER (WHERE ST_DWithin(geo, ST_Point(0, 0, 1), 1000)) FROM t",
            "--continue-on-error");
    assertEquals(List.of("4,1,3,3,1"), run.rows());
    assertTrue(run.err().contains("3 with none") && run.err().contains("line 5"), run.err());
  }

  @Test
  void cellsKeepTheirValues() throws IOException {
    String longText = "x".repeat(2000);
    Run run =
        Run.query(
            file(
                "lat,lon,zip,big,huge,open,Unit price/kg,geo,a,A,note\n"
                    + "1,2,01234,9007199254740993,99999999999999999999,TRUE,3,here,1,2,"
                    + longText),
            "SELECT zip, big, huge, \"open\", Unit_price_kg, geo_2, A_2, note FROM t");
    assertEquals(
        List.of("01234,9007199254740993,99999999999999999999,true,3,here,2," + longText),
        run.rows());
    assertTrue(run.err().contains("'Unit price/kg' is named Unit_price_kg"), run.err());
  }

  @Test
  void textStaysTextInEveryFormat() throws IOException {
    String table = "t=" + file("lat,lon,name\n1,-2,\"=1+1\033[31m\n\"\"\"\n1,-3,");
    String sql = "SELECT name, lon FROM t ORDER BY lon DESC";
    assertEquals(
        """
        name             lon
        ---------------  ---
        =1+1\\x1b[31m\\n"   -2
        null              -3
        """,
        Run.of("query", "--table", table, sql).out());
    assertEquals(
        "name,lon\n\"'=1+1\033[31m\n\"\"\",-2\n\"\",-3\n",
        Run.of("query", "--format=csv", "--table", table, sql).out());
    assertEquals(
        "[{\"name\":\"=1+1\\u001B[31m\\n\\\"\",\"lon\":-2},{\"name\":null,\"lon\":-3}]",
        JsonUtils.stringToJsonNode(Run.of("query", "--format=json", "--table", table, sql).out())
            .toString());
  }

  @Test
  void noRowOrGroupIsDropped() throws IOException {
    StringBuilder text = new StringBuilder("id,lat,lon\n");
    for (int id = 0; id < 251_000; id++) {
      text.append(id).append(",1,2\n");
    }
    String sql = "SELECT id, COUNT(*) FROM t GROUP BY id ORDER BY id DESC LIMIT 1001";
    List<String> rows = Run.query(file(text.toString()), sql).rows();
    assertEquals(List.of("250999,1", "249999,1"), List.of(rows.get(0), rows.get(1000)));
  }

  @Test
  void documentedQueriesRun() throws IOException {
    List<String> files = Docs.blocks(PAGE, "csv");
    Files.writeString(dir.resolve("shops.csv"), files.get(0));
    Files.writeString(dir.resolve("areas.csv"), files.get(1));
    for (String block : Docs.blocks(PAGE, "console")) {
      String[] parts = block.substring("$ bin/pinot-geo ".length()).split(" \\\\\n *\"|\"\n", 3);
      List<String> arguments =
          new ArrayList<>(List.of(parts[0].replace("=", "=" + dir + "/").split(" ")));
      arguments.add(parts[1]);
      Run run = Run.of(arguments.toArray(String[]::new));
      assertEquals(parts[2], (run.err() + run.out()).stripTrailing());
    }
  }

  @Test
  void theIndexServesQueries() throws IOException {
    String sql =
        "EXPLAIN PLAN FOR SELECT name FROM t WHERE ST_DWithin(geo, ST_Point(13.4, 52.5, 1), 9)";
    assertTrue(Run.query(file(CLEAN), sql).out().contains("FILTER_GEO_INDEX"));
  }

  @Test
  void demoShowsOrdersAndBothTimes() {
    Run run = Run.of("demo", "--rows", "3000");
    assertEquals(0, run.status(), run.err());
    assertTrue(run.err().contains("100%"), run.err());
    assertTrue(
        run.out().matches("(?s).*Orders near you.*-\n( *\\d+ .*?\n){5}\nindexed .* ms\nscanned .*"),
        run.out());
  }
}
