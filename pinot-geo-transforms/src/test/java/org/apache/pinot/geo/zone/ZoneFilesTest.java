package org.apache.pinot.geo.zone;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.apache.pinot.common.utils.LLCSegmentName;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.ingest.function.Locations;
import org.apache.pinot.geo.testing.SharedFiles;
import org.apache.pinot.geo.zone.function.ZoneLookups;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Point;

/** A set is read once a process, so each test names its own. */
class ZoneFilesTest extends ZoneFixture {
  static final String FILE =
      """
      {"type": "FeatureCollection", "features": [
        {"type": "Feature", "id": 7, "properties": {"name": "west", "fee": 1.5, "tags": ["a"]},
         "geometry": {"type": "Polygon", "coordinates": [[[0, 0], [2, 0], [2, 2], [0, 2], [0, 0]]]}},
        {"type": "Feature", "id": 8, "properties": {"name": "lost"}, "geometry": null},
        {"type": "Feature", "id": 3, "properties": {"name": "east"},
         "geometry": {"type": "Polygon", "coordinates": [[[2, 0], [4, 0], [4, 2], [2, 2], [2, 0]]]}}]}
      """;

  private void write(String set, String text) throws IOException {
    Files.writeString(zoneDir.resolve(set + ".geojson"), text);
  }

  private static String failure(String set, String column, String shapes) {
    return assertThrows(GeoException.class, () -> Zones.of(set, column, shapes)).getMessage();
  }

  @Test
  void tagsRowsAndServesQueries() throws IOException {
    write("tags", "\uFEFF" + FILE.replace("\n", "\r\n"));
    table(
            "t",
            false,
            "loc BYTES",
            "zone STRING = geoLookup('tags', 'name', 'geometry', loc)",
            "zoneIds LONG[] = geoLookupAllLong('tags', 'id', 'geometry', loc)",
            "near STRING = geoNearest('tags', 'name', 'geography', loc, 200000)")
        .addSegment(List.of(point(1, 1, 1), point(2, 2, 1), point(3, 5, 1), Map.of("id", 4)));
    assertEquals(
        List.of(
            "west [7] west 1.5",
            "west [7 3] west 1.5",
            "null null east null",
            "null null null null"),
        rows(
            NULLS_ON
                + "SELECT zone, zoneIds, near, geoLookupDouble('tags', 'fee', 'geo', loc) FROM t ORDER BY id"));
  }

  @Test
  void aDimensionTableServesQueriesButNeverIngest() throws IOException {
    table("both", true, "name STRING", "geo BYTES")
        .addSegment(List.of(row(1, "table", geometry(strip(0, 2)))));
    assertTrue(failure("both", "name", "geo").contains("dimension tables do not serve at ingest"));
    write("both", FILE);
    table("t", false, "loc BYTES", "zone STRING = geoLookup('both', 'name', 'geo', loc)")
        .addSegment(List.of(point(1, 1, 1)));
    assertEquals(
        List.of("west table"), rows("SELECT zone, geoLookup('both', 'name', 'geo', loc) FROM t"));
  }

  /** Writes a set's file only once the work is asleep, or over. */
  private <T> T withLateFile(String set, String threadName, Callable<T> work) throws Exception {
    FutureTask<T> result = new FutureTask<>(work);
    Thread thread = new Thread(result, threadName);
    thread.start();
    while (thread.isAlive() && thread.getState() != Thread.State.TIMED_WAITING) {
      Thread.sleep(5);
    }
    write(set, FILE);
    return result.get();
  }

  @Test
  void aStreamsConsumerWaitsForItsFile() throws Exception {
    String consumer = new LLCSegmentName("t", 0, 0, 0).getSegmentName();
    Shape point = Shape.point(3, 1, true);
    assertEquals(
        "east",
        withLateFile("late", consumer, () -> ZoneLookups.lookup("late", "name", "geo", point)));
  }

  @Test
  void aReloadWaitsForItsFile() throws Exception {
    EmbeddedTable tagged =
        table("t", false, "loc BYTES", "zone STRING = geoLookup('added', 'name', 'geo', loc)");
    pinot.dropTable("t");
    EmbeddedTable table = table("t", false, "loc BYTES");
    table.addSegment(List.of(point(1, 3, 1)));
    assertTrue(
        withLateFile("added", "reload", () -> table.reload(tagged.config(), tagged.schema())));
    assertEquals(List.of("east"), rows("SELECT zone FROM t"));
  }

  /** Gives table {@code t} a derived column, whether or not it has one. */
  private void reloadWith(EmbeddedTable table, String column) {
    EmbeddedTable model = table("model", false, "loc BYTES", column);
    pinot.dropTable("model");
    table.reload(
        model.config().toJsonString().replace("model", "t"),
        model.schema().toSingleLineJsonString());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "STRING = geoLookup('typo', 'nmae', 'geo', loc)",
        "STRING = geoLookup('typo', 'name', 'shape', loc)",
        "STRING = geoNearest('typo', 'name', 'geo', loc)",
        "LONG = geoLookupLong('typo', 'name', 'geo', loc)",
        "LONG = geoLookupLong('typo', 'fee', 'geo', loc)",
        "DOUBLE = geoLookupDouble('typo', 'nmae', 'geo', loc)",
        "LONG[] = geoLookupAllLong('typo', 'name', 'geo', loc)",
        "STRING[] = geoLookupAll('typo', 'name', 'geo', loc, 'touches')"
      })
  void aReloadStoresNothingForAWrongCallSoTheNextCanMendIt(String wrong) throws IOException {
    write("typo", FILE.replace("\"east\"", "\"east\", \"fee\": 2"));
    EmbeddedTable table = table("t", false, "loc BYTES");
    table.addSegment(List.of(point(1, 9, 9), point(2, 3, 1), point(3, 1, 1)));
    reloadWith(table, "zone " + wrong);
    assertFalse(table.segments().get(0).getPhysicalColumnNames().contains("zone"));

    reloadWith(table, "zone STRING = geoLookup('typo', 'name', 'geo', loc)");
    assertEquals(List.of("null", "east", "west"), rows("SELECT zone FROM t ORDER BY id"));
  }

  @Test
  void onAReloadABadRowAloneIsNull() throws IOException {
    write("rows", FILE);
    EmbeddedTable table = table("t", false, "loc BYTES");
    table.addSegment(List.of(Map.of("id", 1, "loc", new byte[] {-99}), point(2, 3, 1)));
    reloadWith(table, "zone STRING = geoLookup('rows', 'name', 'geo', loc)");
    assertEquals(List.of("null", "east"), rows("SELECT zone FROM t ORDER BY id"));
  }

  @Test
  void sqlReachesNoFileOutsideTheDirectory() throws IOException {
    Path outside = Files.writeString(dir.resolve("outside.geojson"), FILE);
    for (String name : List.of("../outside", dir.resolve("outside").toString(), "", ".", "a\0b")) {
      assertTrue(failure(name, "name", "geometry").contains("only letters, digits"), name);
    }
    Files.createSymbolicLink(zoneDir.resolve("link.geojson"), outside);
    assertTrue(
        failure("link", "name", "geometry").contains("is not a file within the zone directory"));
    // As Kubernetes mounts a ConfigMap.
    Path inside =
        Files.writeString(Files.createDirectory(zoneDir.resolve("..data")).resolve("x"), FILE);
    Files.createSymbolicLink(zoneDir.resolve("mounted.geojson"), inside);
    assertEquals(3, Zones.of("mounted", "name", "geometry").index().size());
  }

  @Test
  void badFilesAndNamesSayWhy() throws IOException {
    write("good", FILE);
    write("cut", FILE.substring(0, 200));
    write(
        "feet",
        FILE.replace(
            "{\"type\": \"FeatureCollection\",",
            "{\"type\": \"FeatureCollection\", \"crs\": {\"type\": \"name\", \"properties\": {\"name\": \"EPSG:2263\"}},"));
    Files.writeString(zoneDir.resolve("wide.geojson"), FILE, StandardCharsets.UTF_16);
    Map.of(
            failure("absent", "name", "geometry"), "the zone directory has no absent.geojson",
            failure("cut", "name", "geometry"), "cannot read the zone file cut.geojson",
            failure("wide", "name", "geometry"), "it is not UTF-8 text",
            failure("feet", "name", "geography"), "feet.geojson, feature 1: its SRID is 2263",
            failure("good", "title", "geometry"), "no column 'title'; it has [fee, id, name, tags]",
            failure("good", "tags", "geometry"), "holds arrays or objects",
            failure("good", "name", "shape"), "its shapes are 'geometry' or 'geography'")
        .forEach((message, cause) -> assertTrue(message.contains(cause), message));
  }

  @Test
  void readsWhatGdalWrites() throws IOException {
    Files.copy(
        SharedFiles.path("data/as-saved/zones.gdal.geojson"), zoneDir.resolve("gdal.geojson"));
    Zones zones = Zones.of("gdal", "id", "geometry");
    Set<Long> found = new HashSet<>();
    for (Map<String, String> row : SharedFiles.data("nyc_taxi_zones.csv.gz")) {
      Point inside = Locations.geoParse(row.get("wkt")).geometry().getInteriorPoint();
      Long id = zones.column().asLong(zones.index().find(inside.getX(), inside.getY(), true));
      assertTrue(
          id == null || (id.toString().equals(row.get("id")) && found.add(id)), row.get("id"));
    }
    assertEquals(22, found.size());
  }
}
