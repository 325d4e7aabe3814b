package org.apache.pinot.geo.ingest.function;

import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.pinot.core.geospatial.transform.function.ScalarFunctions;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.testing.Docs;
import org.apache.pinot.geo.testing.SharedFiles;
import org.apache.pinot.segment.local.function.InbuiltFunctionEvaluator;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.utils.JsonUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKBWriter;
import org.locationtech.jts.io.WKTReader;

/** The recipes of docs/ingest.md, through Pinot's segment builder, consumer and reload. */
class IngestTest {
  private static final String PAGE = "docs/ingest.md";
  private static final List<Object> NOWHERE = Arrays.asList(null, null, null);

  private EmbeddedPinot pinot;
  private List<String> blocks;
  private ObjectNode config;

  @BeforeEach
  void start(@TempDir Path dir) throws IOException {
    pinot = new EmbeddedPinot(dir, 2);
    blocks = Docs.blocks(PAGE, "json");
    config = (ObjectNode) JsonUtils.stringToJsonNode(blocks.get(1));
    // Indexing is tested with the index, which this module does not have.
    config.withObject("/fieldConfigList/0").remove("indexes");
  }

  @AfterEach
  void stop() {
    pinot.close();
  }

  private void useTransforms(int block) throws IOException {
    config
        .withObject("/ingestionConfig")
        .set("transformConfigs", JsonUtils.stringToJsonNode(blocks.get(block)));
  }

  private EmbeddedTable create() {
    return pinot.createTable(config.toString(), blocks.get(0));
  }

  private static List<Map<String, Object>> rows(List<String> names, Object... values) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (int i = 0; i < values.length; i++) {
      if (i % names.size() == 0) {
        rows.add(new HashMap<>(Map.of("id", i)));
      }
      rows.get(rows.size() - 1).put(names.get(i % names.size()), values[i]);
    }
    return rows;
  }

  private static List<Map<String, Object>> latLngs(Object... values) {
    return rows(List.of("lat", "lng"), values);
  }

  private static List<Object> at(double latitude, double longitude) {
    return List.of(latitude, longitude, H3_CORE.latLngToCell(latitude, longitude, 8));
  }

  private List<List<Object>> stored() {
    return pinot
        .query(
            "SET enableNullHandling=true;"
                + " SELECT ST_Y(geo), ST_X(geo), cell FROM orders ORDER BY id LIMIT 100")
        .rows()
        .stream()
        .map(Arrays::asList)
        .toList();
  }

  @Test
  void pointsAndCellsComeFromLatitudeAndLongitude() {
    create().addSegment(latLngs(52.5, 13.4, "-33.5", "200", null, 13.4, 0, 0));
    assertEquals(List.of(at(52.5, 13.4), at(-33.5, -160), NOWHERE, at(0, 0)), stored());
  }

  @ParameterizedTest
  @CsvSource({
    "DOUBLE, false",
    "FLOAT, false",
    "INT, false",
    "LONG, false",
    "STRING, false",
    "DOUBLE, true",
    "FLOAT, true",
    "INT, true",
    "BIG_DECIMAL, true"
  })
  void reloadAloneAddsThePointAndNeverInventsOne(DataType type, boolean metric) throws IOException {
    Schema.SchemaBuilder schema =
        new Schema.SchemaBuilder()
            .setSchemaName("orders")
            .setEnableColumnBasedNullHandling(true)
            .addSingleValueDimension("id", DataType.LONG);
    for (String name : List.of("lat", "lng")) {
      schema = metric ? schema.addMetric(name, type) : schema.addSingleValueDimension(name, type);
    }
    String before =
        config.deepCopy().remove(List.of("ingestionConfig", "fieldConfigList")).toString();
    EmbeddedTable table = pinot.createTable(before, schema.build().toSingleLineJsonString());
    List<Map<String, Object>> rows = latLngs(52, 13, null, null, 52, null, null, 13);
    table.addSegment(rows);
    table.addSegment(List.of(Map.of("id", 50)));
    table.addSegment(List.of(Map.of("id", 51, "lat", 91, "lng", 1)));

    if (metric) {
      useTransforms(2);
    }
    schema
        .addSingleValueDimension("geo", DataType.BYTES)
        .addSingleValueDimension("cell", DataType.LONG);
    assertTrue(table.reload(config.toString(), schema.build().toSingleLineJsonString()));
    assertEquals(List.of(at(52, 13), NOWHERE, NOWHERE, NOWHERE, NOWHERE, NOWHERE), stored());

    table.addSegment(rows);
    assertEquals(2, Collections.frequency(stored(), at(52, 13)));
    assertEquals(8, Collections.frequency(stored(), NOWHERE));
  }

  @ParameterizedTest
  @ValueSource(strings = {"OFFLINE", "REALTIME"})
  void everyDocumentedFormIsRead(String tableType) throws IOException {
    List<Object> values = new ArrayList<>();
    for (String example :
        Pattern.compile("(?m)^\\| [A-Z][^|`]+ \\| `([^`]+)` \\|")
            .matcher(Files.readString(SharedFiles.projectRoot().resolve(PAGE)))
            .results()
            .map(row -> row.group(1))
            .toList()) {
      values.add(example);
      if (example.startsWith("{")) {
        values.add(JsonUtils.stringToObject(example, Map.class));
      } else if (example.startsWith("0")) {
        values.add(HexFormat.of().parseHex(example));
      }
    }
    useTransforms(3);
    config.put("tableType", tableType);
    List<Map<String, Object>> rows = rows(List.of("location"), values.toArray());
    if (tableType.equals("OFFLINE")) {
      create().addSegment(rows);
    } else {
      rows.forEach(consumingTable()::consume);
    }
    assertEquals(Collections.nCopies(12, at(52.5, 13.4)), stored());
  }

  private EmbeddedTable consumingTable() throws IOException {
    config.put("tableType", "REALTIME").withObject("/segmentsConfig").put("timeColumnName", "ts");
    ObjectNode schema = (ObjectNode) JsonUtils.stringToJsonNode(blocks.get(0));
    schema
        .putArray("dateTimeFieldSpecs")
        .addObject()
        .put("name", "ts")
        .put("dataType", "LONG")
        .put("format", "EPOCH|MILLISECONDS")
        .put("granularity", "1:MILLISECONDS");
    return pinot.createTable(config.toString(), schema.toString());
  }

  @Test
  void badRowFailsABatchAndNamesFieldValueAndCause() throws IOException {
    EmbeddedTable table = create();
    Exception error = assertThrows(Exception.class, () -> table.addSegment(latLngs(-122.4, 37.8)));
    String chain =
        ExceptionUtils.getThrowableList(error).stream()
            .map(Throwable::getMessage)
            .toList()
            .toString();
    assertTrue(chain.contains("for column: ") && chain.contains("(lat,lng"), chain);
    assertEquals(
        Docs.blocks(PAGE, "text").get(0),
        assertThrows(
                Exception.class,
                () ->
                    new InbuiltFunctionEvaluator("latLngToPoint(lat, lng)")
                        .evaluate(new Object[] {-122.4, 37.8}))
            .getCause()
            .getCause()
            .getCause()
            .getMessage());
    assertTrue(chain.contains("-122.4") && chain.contains("swapped"), chain);
  }

  @Test
  void continueOnErrorKeepsABadRowWithNoLocation() throws IOException {
    config.withObject("/ingestionConfig").put("continueOnError", true);
    EmbeddedTable table = consumingTable();
    latLngs(91, 1, Double.NaN, 1, "north", 1, 52.5, 13.4).forEach(table::consume);
    List<List<Object>> expected = List.of(NOWHERE, NOWHERE, NOWHERE, at(52.5, 13.4));
    assertEquals(expected, stored());
    table.commit();
    assertEquals(expected, stored());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          POINT (350 10)                                | POINT (-10 10)
          LINESTRING (170 0, 190 0)                     | LINESTRING (170 0, -170 0)
          LINESTRING (170 -90.00000001, 180.0000004 0)  | LINESTRING (170 -90, 180 0)
          POINT EMPTY                                   | POINT EMPTY
          """)
  void geographyWraps(String given, String expected) {
    Shape shape = Locations.geoParse(given);
    assertTrue(shape.isGeography());
    assertEquals(expected, shape.geometry().toText());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SRID=2263;POINT (10 20)",
        "0101000020D708000000000000000024400000000000003440",
        "{\"wkb\": \"010100000000000000000024400000000000003440\", \"srid\": 2263}",
        "{\"lat\": 20, \"lon\": 10, \"srid\": 2263}",
        "{\"type\":\"Point\",\"coordinates\":[10,20],\"crs\":{\"properties\":{\"name\":\"EPSG:2263\"}}}"
      })
  void anotherSridIsNeverReadAsDegrees(String value) {
    String message = assertThrows(GeoException.class, () -> Locations.geoParse(value)).getMessage();
    assertTrue(
        message.contains("SRID is 2263") && message.contains(value.substring(0, 20)), message);
    assertArrayEquals(
        ScalarFunctions.stPoint(10, 20), Locations.geoParse(value, "geometry").bytes());
  }

  @Test
  void geoParseWorksInQueries() {
    create().addSegment(latLngs(52.5, 13.4));
    assertEquals(
        List.of(13.4, 200.0, 52.5),
        Arrays.asList(
            pinot
                .query(
                    "SELECT ST_X(geoParse(ST_AsBinary(geo))), ST_X(geoParse('POINT (200 95)',"
                        + " 'geometry')), ST_Y(latLngToPoint(lat, lng)) FROM orders")
                .rows()
                .get(0)));
    assertNull(Locations.geoParse("", "geometry"));
    assertThrows(GeoException.class, () -> Locations.geoParse("POINT (1 2)", "planar"));
  }

  @Test
  void partitionsParseAtOnce() {
    IntStream.range(0, 4)
        .mapToObj(
            partition ->
                CompletableFuture.runAsync(
                    () -> parseMany(partition), task -> new Thread(task).start()))
        .toList()
        .forEach(CompletableFuture::join);
  }

  private static void parseMany(int y) {
    InbuiltFunctionEvaluator transform = new InbuiltFunctionEvaluator("geoParse(location)");
    for (int i = 0; i < 5_000; i++) {
      Shape point = Shape.point(i % 180, y, true);
      for (Object value :
          List.of(
              "POINT (" + i % 180 + " " + y + ")",
              new WKBWriter().write(point.geometry()),
              "{\"type\":\"Point\",\"coordinates\":[" + i % 180 + "," + y + "]}")) {
        assertArrayEquals(point.bytes(), (byte[]) transform.evaluate(new Object[] {value}));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"countries", "landmasses", "lakes", "nyc_boroughs", "rivers"})
  void realShapesKeepEveryVertex(String name) throws IOException, ParseException {
    for (Map<String, String> row : SharedFiles.data(name + ".csv.gz")) {
      assertArrayEquals(
          Shape.of(new WKTReader().read(row.get("wkt")), true).bytes(),
          Locations.geoParse(row.get("wkt")).bytes(),
          row.get("name"));
    }
  }
}
