package org.apache.pinot.geo.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.pinot.geo.testing.SharedFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

/** Published data, and exports by PostGIS and GDAL, each against the rows it came from. */
class RealFilesTest {
  @ParameterizedTest
  @CsvSource({
    "as-saved/stores.gdal-wkt-z-excel.csv, starbucks, 100",
    "as-saved/stores.gdal-xy.csv, starbucks, 100",
    "as-saved/stores.gdal.geojsonl, starbucks, 100",
    "as-saved/stores.postgis-copy-hexewkb.csv, starbucks, 100",
    "as-saved/zones.gdal-wkt.csv, nyc_taxi_zones, 22",
    "as-saved/zones.gdal.geojson, nyc_taxi_zones, 22",
    "as-saved/zones.postgis-bytea-wkb.csv, nyc_taxi_zones, 22",
    "as-saved/zones.postgis-copy-hexewkb.csv, nyc_taxi_zones, 22",
    "as-saved/zones.postgis-ewkt.csv, nyc_taxi_zones, 22",
    "as-saved/zones.postgis-geojson-column.csv, nyc_taxi_zones, 22",
    "as-saved/zones.postgis-wkt.csv, nyc_taxi_zones, 22",
    "places.csv.gz, places, 7343",
    "landmasses.csv.gz, landmasses, 5"
  })
  void everyRowIsLoadedAsItsSourceHasIt(String file, String source, int rows)
      throws IOException, ParseException {
    Map<String, Map<String, String>> byId = new HashMap<>();
    SharedFiles.data(source + ".csv.gz").forEach(row -> byId.put(row.get("id"), row));
    Run run =
        Run.query(SharedFiles.path("data/" + file), "SELECT id, name, geo FROM t LIMIT 10000");
    List<CSVRecord> loaded =
        CSVFormat.DEFAULT.parse(new StringReader(String.join("\n", run.rows()))).getRecords();
    assertEquals(rows, loaded.size());
    for (CSVRecord row : loaded) {
      Map<String, String> expected = byId.get(row.get(0));
      assertEquals(expected.get("name").strip(), row.get(1));
      String point = "POINT (" + expected.get("lon") + " " + expected.get("lat") + ")";
      Geometry original = plain(expected.getOrDefault("wkt", point));
      // GDAL rounds GeoJSON lines to seven decimals.
      double tolerance = file.endsWith(".geojsonl") ? 1e-7 : 0;
      assertTrue(original.equalsExact(plain(row.get(2)), tolerance), row.get(0));
    }
  }

  /** GDAL writes every polygon as a multipolygon. */
  private static Geometry plain(String wkt) throws ParseException {
    Geometry geometry = new WKTReader().read(wkt).norm();
    return geometry.getNumGeometries() == 1 ? geometry.getGeometryN(0) : geometry;
  }

  @Test
  void feetAreNeverReadAsDegrees() {
    var file = SharedFiles.path("data/as-saved/zones.postgis-ewkt-srid2263.csv");
    String sql = "SELECT name FROM t WHERE ST_DWithin(geo, ST_Point(1005482, 221686), 1)";
    Run.query(file, sql).assertFailsWith("its SRID is 2263");
    assertEquals(List.of("Astoria Park"), Run.query(file, sql, "--planar").rows());
  }

  @Test
  void publishedGeoJson() {
    assertEquals(
        List.of("Victoria"),
        Run.query(
                SharedFiles.path("data/as-saved/ne_110m_lakes.geojson"),
                "SELECT substr(name, 5) FROM t WHERE ST_Intersects(geo, ST_Point(33, -1, 1))")
            .rows());
  }
}
