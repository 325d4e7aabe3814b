package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Condition.NONE;
import static org.apache.pinot.geo.index.harness.Space.PLANE;
import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.apache.pinot.geo.index.harness.Tables.INDEX;
import static org.apache.pinot.geo.index.harness.Tables.SCAN;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.uber.h3core.LengthUnit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pinot.geo.index.harness.BruteForce;
import org.apache.pinot.geo.index.harness.Condition;
import org.apache.pinot.geo.index.harness.Dice;
import org.apache.pinot.geo.index.harness.Figure;
import org.apache.pinot.geo.index.harness.Question;
import org.apache.pinot.geo.index.harness.Question.Grouping;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.Space;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** Small cases on which stock Pinot's index, or a system like it, has gone wrong. */
class KnownFaultsTest {
  private static final Pattern CONSTANT = Pattern.compile("<(\\S[^>]*)>");

  @TempDir Path dir;

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/known-faults.txt", delimiter = '|')
  void givesTheRightRows(
      String name, Space space, int resolution, String texts, String filter, String right) {
    List<Row> rows = Row.parse(space, texts.split("; "));
    String where =
        CONSTANT.matcher(filter).replaceAll(found -> constant(space, found.group(1)).sql());
    Integer[] ids =
        right.equals("none")
            ? new Integer[0]
            : Stream.of(right.split(" ")).map(Integer::valueOf).toArray(Integer[]::new);
    try (Tables tables = new Tables(dir, TableSpec.resolutions(resolution)).consume(rows)) {
      tables.checkIds(where, ids);
      tables.commit().checkIds(where, ids);
      tables.assertPlanLacks("SELECT id FROM t WHERE " + where, SCAN);
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "Oslo, 9, 10.75136 59.94108, 10.75, 59.91, 4000, true",
    "London, 9, -0.297388 51.375319, -0.12, 51.51, 20000, true",
    "Stockholm, 9, 18.028906 59.482486, 18.07, 59.33, 20000, true",
    "a pentagon, 9, 10.628431 64.827043, 10.536199, 64.7, 20000, true",
    "the Norwegian Sea, 7, -0.62 63.05, -0.6, 62.8, 30000, true",
    "Sydney, 9, 151.272486 -33.689971, 151.21, -33.87, 20200, false"
  })
  void aRadiusDoesNotDependOnTheLocalCellSize(
      String place,
      int resolution,
      String row,
      double lon,
      double lat,
      int radius,
      boolean inside) {
    String distance = Term.distanceTo(SPHERE.point(lon, lat)).sql();
    try (Tables tables =
        new Tables(dir, TableSpec.resolutions(resolution)).add(Row.parse(SPHERE, row))) {
      tables.checkIds(distance + (inside ? " < " : " > ") + radius, 1);
      tables.checkIds(distance + (inside ? " > " : " < ") + radius);
    }
  }

  /** Where cells are least and most like the average, with radii of 1 to 200 average edges. */
  @ParameterizedTest
  @CsvSource({
    "10.536199, 64.7, 5",
    "121.6, 38.9, 13",
    "10.75, 59.91, 9",
    "151.21, -33.87, 11",
    "180, -16.8, 7",
    "-99.13, 19.43, 8"
  })
  void radiiOfManyRingsStayExactAndIndexed(double lon, double lat, int resolution) {
    double edge = BruteForce.H3.getHexagonEdgeLengthAvg(resolution, LengthUnit.m);
    Dice dice = new Dice(resolution);
    List<Figure> points = new ArrayList<>();
    for (int i = 0; i < 2500; i++) {
      double degrees = edge / 111_000 * dice.magnitude(1, 250);
      points.add(
          SPHERE.point(
              Math.IEEEremainder(lon + degrees * dice.between(-2, 2), 360),
              lat + degrees * dice.between(-1, 1)));
    }
    try (Tables tables = new Tables(dir, TableSpec.resolutions(resolution)).add(Row.of(points))) {
      for (int edges : new int[] {1, 2, 5, 20, 50, 140, 200}) {
        Question near =
            Question.ids(
                Term.distanceTo(SPHERE.point(lon, lat))
                    .is("%s < " + edges * edge, d -> d < edges * edge));
        tables.check(near, false);
        assertTrue(tables.reads(near.sql()) < points.size() / 10, near.sql());
      }
    }
  }

  @Test
  void eachFilterClauseHasItsOwnPolygon() {
    try (Tables tables =
        new Tables(dir, TableSpec.resolutions(5)).add(Row.parse(SPHERE, "0.5 0.5", "10.5 10.5"))) {
      Condition first = Condition.of(contains(0, 0, 1, 1) + " = 1", row -> row.id() == 1);
      Condition second = Condition.of(contains(20, 20, 21, 21) + " = 1", row -> false);
      tables.checkServed(Question.filtered(NONE, List.of(first, second)), INDEX);
    }
  }

  @Test
  void containedIsNeverTwo() {
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5))) {
      tables.add(Row.parse(SPHERE, "0.5 0.5", "10.5 10.5")).checkIds(contains(0, 0, 1, 1) + " = 2");
    }
  }

  @Test
  void theIndexDoesNotHideAMixOfGeometryAndGeography() {
    try (Tables tables =
        new Tables(dir, TableSpec.resolutions(5)).add(Row.parse(SPHERE, "0.5 0.5"))) {
      for (Figure box : List.of(PLANE.box(0, 0, 1, 1), PLANE.box(50, 50, 51, 51))) {
        String message =
            tables.checkRefused("SELECT id FROM t WHERE ST_Contains(" + box.sql() + ", loc) = 1");
        assertTrue(message.contains("geometry") && message.contains("geography"), message);
      }
    }
  }

  @Test
  void aPointNeedNotLieInTheParentOfItsCell() {
    try (Tables tables =
        new Tables(dir, TableSpec.resolutions(6, 9)).add(Row.parse(SPHERE, "2.1 48"))) {
      tables.checkIds("geoToH3(loc, 6) = " + 0x861fb62d7ffffffL, 1);
      tables.checkIds("geoToH3(loc, 6) = " + 0x861fb62c7ffffffL);
      tables.checkIds("geoToH3(loc, 9) = " + BruteForce.H3.latLngToCell(48, 2.1, 9), 1);
      tables.checkIds("ST_DWithin(loc, ST_Point(2.1, 48, 1), 1)", 1);
      tables.check(Question.heatMap(6, Grouping.COUNT, NONE));
    }
  }

  @Test
  void pointsAFewMicrometresApartTouch() {
    List<Row> rows = Row.parse(SPHERE, "13 65", "13 65.00000000005", "13 65.0000000002", "14 65");
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5)).add(rows)) {
      for (String name : List.of("ST_Intersects", "ST_Covers", "ST_CoveredBy")) {
        tables.checkIds(name + "(loc, ST_Point(13, 65, 1))", 1, 2);
      }
      tables.checkIds("ST_Disjoint(loc, ST_Point(13, 65, 1))", 3, 4);
    }
  }

  @Test
  void aShapeAFewMicrometresFromAPointIsAtNoDistance() {
    List<Row> rows =
        Row.parse(
            SPHERE,
            "LINESTRING(13 0, 13 -1)",
            "POLYGON((13 0, 12 -1, 14 -1, 13 0))",
            "MULTIPOINT(13 0, 13 -1)",
            "LINESTRING(13 -0.5, 13 -1)");
    String point = "ST_Point(13, 0.00000000005, 1)";
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5)).add(rows)) {
      tables.checkIds("ST_Intersects(loc, " + point + ")", 1, 2, 3);
      for (String radius : List.of("0", "0.000001", "0.000003")) {
        tables.checkUnchanged(
            "SELECT id FROM t WHERE ST_DWithin(loc, %s, %s) ORDER BY id".formatted(point, radius));
      }
    }
  }

  private static Figure constant(Space space, String text) {
    if (Character.isLetter(text.charAt(0))) {
      return space.read(text);
    }
    double[] sides = Stream.of(text.split(" ")).mapToDouble(Double::parseDouble).toArray();
    return space.box(sides[0], sides[1], sides[2], sides[3]);
  }

  private static String contains(double west, double south, double east, double north) {
    return "ST_Contains(" + SPHERE.box(west, south, east, north).sql() + ", loc)";
  }
}
