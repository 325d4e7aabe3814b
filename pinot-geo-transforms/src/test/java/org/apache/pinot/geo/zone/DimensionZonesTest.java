package org.apache.pinot.geo.zone;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.sql.GeoFunction;
import org.apache.pinot.geo.sql.SqlFunction;
import org.apache.pinot.geo.zone.index.ZoneIndex;
import org.apache.pinot.spi.data.DimensionFieldSpec;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.apache.pinot.spi.query.QueryThreadContext;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DimensionZonesTest extends ZoneFixture {
  private static final String NAME = "geoLookup('zones', 'name', 'geo', loc)";

  private EmbeddedTable zones;
  private EmbeddedTable points;

  @BeforeEach
  void load() {
    zones = table("zones", true, "name STRING", "geo BYTES");
    zones.addSegment(
        List.of(
            row(2, "east", geometry(strip(2, 4))),
            row(1, "west", geometry(strip(0, 2))),
            Map.of("id", 3, "name", "nowhere")));
    points = table("t", false, "loc BYTES");
    points.addSegment(
        List.of(point(1, 1, 1), point(2, 2, 1), point(3, 3, 1), point(4, 9, 1), Map.of("id", 5)));
  }

  @Test
  void theLowestKeyWinsAndNoZoneIsNull() {
    assertEquals(
        List.of("west 1 1.0", "west 1 1.0", "east 2 2.0", "null null null", "null null null"),
        rows(
            NULLS_ON
                + "SELECT "
                + NAME
                + ", geoLookupLong('zones', 'id', 'geo', loc), geoLookupDouble('zones_OFFLINE', 'ID', 'Geo', loc) FROM t ORDER BY id"));
    assertEquals(
        List.of("1", "2"), rows("SELECT id FROM t WHERE " + NAME + " = 'west' ORDER BY id"));
    assertEquals(
        List.of("4", "5"),
        rows(NULLS_ON + "SELECT id FROM t WHERE " + NAME + " IS NULL ORDER BY id"));
    assertEquals(
        List.of(" 2", "east 1", "west 2"),
        rows("SELECT " + NAME + ", COUNT(*) FROM t GROUP BY 1 ORDER BY 1"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", NULLS_ON})
  void groupingByEveryMatchIsAJoin(String options) {
    String all = "geoLookupAll('zones', 'name', 'geo', loc)";
    // Row 5 has no location. With null handling on, Pinot 1.6 gives it a group and 1.5 does not.
    assertEquals(
        List.of("east 2", "west 2"),
        rows(options + "SELECT " + all + ", COUNT(*) FROM t WHERE id < 5 GROUP BY 1 ORDER BY 1"));
    assertEquals(
        List.of("2", "3"),
        rows(options + "SELECT id FROM t WHERE " + all + " = 'east' ORDER BY id"));
    assertEquals(
        List.of("1 1", "1 2", "2 2", "2 3"),
        rows(
                options
                    + "SELECT geoLookupAllLong('zones', 'id', 'geo', loc), id, COUNT(*) FROM t WHERE id < 5 GROUP BY 1, 2 ORDER BY 1, 2")
            .stream()
            .map(row -> row.substring(0, 3))
            .toList());
  }

  @Test
  void everyExampleInTheReferenceHolds() {
    for (SqlFunction function : SqlFunction.all()) {
      for (var overload : function.overloads()) {
        GeoFunction declared = SqlFunction.annotation(overload);
        if (!declared.deterministic() && declared.example().contains("'zones'")) {
          assertEquals(
              List.of(declared.result()),
              rows("SELECT " + declared.example() + " FROM t LIMIT 1"),
              declared.example());
        }
      }
    }
  }

  @Test
  void geographyZonesHaveGreatCirclesAndMetres() {
    String wide = "POLYGON((-60 50, 60 50, 60 60, -60 60, -60 50))";
    table("flat", true, "name STRING", "geo BYTES")
        .addSegment(List.of(row(1, "a", geometry(wide))));
    table("globe", true, "name STRING", "geo BYTES")
        .addSegment(List.of(row(1, "a", geography(wide))));
    String select =
        NULLS_ON
            + "SELECT geoLookup('flat', 'name', 'geo', %1$s), geoLookup('globe', 'name', 'geo', %1$s) FROM t LIMIT 1";
    assertEquals(List.of("a null"), rows(select.formatted("ST_Point(0, 55, 1)")));
    assertEquals(List.of("null a"), rows(select.formatted("ST_Point(0, 70)")));
    String nearest =
        NULLS_ON
            + "SELECT geoNearest('globe', 'name', 'geo', ST_Point(60, 49, 1), %d) FROM t LIMIT 1";
    assertEquals(List.of("a"), rows(nearest.formatted(112_000)));
    assertEquals(List.of("null"), rows(nearest.formatted(111_000)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "geoLookup('regions', 'name', 'geo', loc)      | no zone set 'regions': this server has no such dimension table",
        "geoLookup('t', 'id', 'loc', loc)              | no zone set 't'",
        "geoLookup('zones', 'title', 'geo', loc)       | zones_OFFLINE has no column 'title'; it has [geo, id, name]",
        "geoLookup('zones', 'name', 'shape', loc)      | has no column 'shape'",
        "geoLookup('zones', 'id', 'name', loc)         | at the key ['1']: 'west' is not a shape",
        "geoLookupLong('zones', 'name', 'geo', loc)    | holds 'west', which is not a number",
        "geoNearest('zones', 'name', 'geo', loc)       | the zones are geometry and the probe is geography",
        "geoLookupAll('zones', 'name', 'geo', loc, 5)  | the zones are geometry and the probe is geography",
        "geoLookupAll('zones', 'name', 'geo', loc, -5) | the distance is -5.0",
        "geoLookupAll('zones', 'name', 'geo', loc, 'by') | 'by' is neither a number nor intersects"
      })
  void errorsNameTheirCause(String call, String cause) {
    assertFails("SELECT " + call + " FROM t", cause);
  }

  @Test
  void zonesThatAreNotInDegreesOrOfOneKindAreRefused() {
    zones.addSegment(List.of(row(7, "feet", geometry(strip(900_000, 900_100)))));
    assertFails("SELECT " + NAME + " FROM t", "the zones' coordinates are not degrees");
    zones.addSegment(List.of(row(7, "round", geography(strip(8, 10)))));
    assertFails("SELECT " + NAME + " FROM t", "at the key ['7']: geometry and geography are mixed");
  }

  @Test
  void followsTheTableAsItChanges() {
    String sql = "SELECT " + NAME + " FROM t ORDER BY id LIMIT 4";
    assertEquals(List.of("west", "west", "east", ""), rows(sql));
    zones.addSegment(List.of(row(1, "moved", geometry(strip(8, 10)))));
    assertEquals(List.of("", "east", "east", "moved"), rows(sql));
    assertEquals(
        List.of("moved"), rows("SELECT lookUp('zones', 'name', 'id', id) FROM t WHERE id = 1"));

    assertFails("SELECT geoLookup('zones', 'tier', 'geo', loc) FROM t", "has no column 'tier'");
    var schema = SerializationUtils.clone(zones.schema());
    schema.addField(new DimensionFieldSpec("tier", DataType.STRING, true));
    zones.reload(zones.config(), schema);
    assertEquals(
        List.of(""), rows("SELECT geoLookup('zones', 'tier', 'geo', loc) FROM t WHERE id = 3"));

    zones.dropSegment(zones.segments().get(1).getSegmentName());
    assertEquals(List.of("west", "west", "east", ""), rows(sql));
    zones.dropSegment(zones.segments().get(0).getSegmentName());
    assertFails(sql, "has no segment on this server");
    pinot.dropTable("zones");
    assertFails(sql, "no such dimension table");
  }

  @Test
  void queriesShareOneIndexUntilItIsDropped() throws InterruptedException {
    WeakReference<ZoneIndex> index = new WeakReference<>(inNewQuery());
    assertSame(index.get(), inNewQuery());
    pinot.dropTable("zones");
    for (int tries = 0; tries < 300 && !index.refersTo(null); tries++) {
      System.gc();
      Thread.sleep(400);
    }
    assertTrue(index.refersTo(null));
  }

  private static ZoneIndex inNewQuery() {
    try (QueryThreadContext ignored = QueryThreadContext.openForSseTest()) {
      return Zones.of("zones", "name", "geo").index();
    }
  }

  @Test
  void aQueryKeepsTheVersionItFirstSaw() {
    try (QueryThreadContext ignored = QueryThreadContext.openForSseTest()) {
      Zones before = Zones.of("zones", "id", "geo");
      zones.addSegment(List.of(row(1, "moved", geometry(strip(8, 10)))));
      Zones after = Zones.of("zones", "name", "geo");
      assertSame(before.index(), after.index());
      assertEquals("west", after.column().text(0));
    }
  }

  @Test
  void noQuerySeesHalfOfAnUpdate() {
    for (int segment = 0; segment < 8; segment++) {
      points.addSegment(IntStream.range(0, 2000).mapToObj(i -> point(i, 1, 1)).toList());
    }
    zones.addSegment(List.of(row(0, "v0", geometry(strip(0, 2)))));
    String segment = zones.segments().get(1).getSegmentName();
    CompletableFuture<Void> updates =
        CompletableFuture.runAsync(
            () ->
                IntStream.rangeClosed(1, 30)
                    .forEach(
                        v ->
                            zones.replaceSegment(
                                segment, List.of(row(-v, "v" + v, geometry(strip(0, 2)))))));
    String sql =
        "SELECT "
            + NAME
            + ", geoLookupLong('zones', 'id', 'geo', loc), COUNT(*) FROM t WHERE ST_X(loc) = 1 GROUP BY 1, 2";
    do {
      List<Object[]> groups = pinot.query(sql).rows();
      assertEquals(1, groups.size());
      assertEquals("v" + -(long) groups.get(0)[1], groups.get(0)[0]);
    } while (!updates.isDone());
    updates.join();
    assertEquals(List.of("v30 -30 16001"), rows(sql));
  }
}
