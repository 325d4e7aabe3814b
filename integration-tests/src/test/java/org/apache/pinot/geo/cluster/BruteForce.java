package org.apache.pinot.geo.cluster;

import static java.lang.Math.asin;
import static java.lang.Math.cos;
import static java.lang.Math.pow;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;
import static java.lang.Math.toRadians;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateFilter;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

/** Answers worked out from rows of JSON, with none of the project's code. */
final class BruteForce {
  private BruteForce() {}

  static double lng(JsonNode row) {
    return row.get("lng").asDouble();
  }

  static double lat(JsonNode row) {
    return row.get("lat").asDouble();
  }

  static double metres(JsonNode row, double lng, double lat) {
    double across = pow(sin(toRadians(lng(row) - lng) / 2), 2);
    double along = pow(sin(toRadians(lat(row) - lat) / 2), 2);
    return 2
        * 6371010
        * asin(sqrt(along + cos(toRadians(lat)) * cos(toRadians(lat(row))) * across));
  }

  /** Whether a row lies in a northern polygon whose edges are great circles. */
  static Predicate<JsonNode> inside(String wkt) throws ParseException {
    // Seen from the Earth's centre on a plane that touches the pole, great circles are straight.
    CoordinateFilter gnomonic =
        c -> {
          double reach = 1 / Math.tan(toRadians(c.y));
          c.setCoordinate(new Coordinate(reach * cos(toRadians(c.x)), reach * sin(toRadians(c.x))));
        };
    Geometry zone = new WKTReader().read(wkt);
    zone.apply(gnomonic);
    zone.geometryChanged();
    return row -> {
      Coordinate place = new Coordinate(lng(row), lat(row));
      gnomonic.filter(place);
      return zone.covers(zone.getFactory().createPoint(place));
    };
  }

  /** Each courier's last report, by id. The reports are in order of time. */
  static Collection<JsonNode> latest(List<JsonNode> reports) {
    TreeMap<Integer, JsonNode> latest = new TreeMap<>();
    reports.forEach(row -> latest.put(row.get("courierId").asInt(), row));
    return latest.values();
  }

  /** Doubles may differ in the last digits, as sums do with their order. */
  static void assertRows(List<? extends List<?>> expected, Answer answer, String what) {
    List<List<Object>> actual = answer.rows();
    assertFalse(expected.isEmpty(), what + " expects no row, which proves nothing");
    assertEquals(expected.size(), actual.size(), what + ": rows");
    for (int row = 0; row < expected.size(); row++) {
      assertEquals(expected.get(row).size(), actual.get(row).size(), what + ": columns");
      for (int column = 0; column < expected.get(row).size(); column++) {
        Object wanted = expected.get(row).get(column);
        Object found = actual.get(row).get(column);
        String where = what + ", row " + row + " " + actual.get(row);
        if (wanted instanceof Double number) {
          assertEquals(number, ((Number) found).doubleValue(), 1e-5, where);
        } else {
          assertEquals(wanted, found, where);
        }
      }
    }
  }
}
