package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.apache.pinot.geo.index.harness.Tables.INDEX;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.geo.index.harness.Dice;
import org.apache.pinot.geo.index.harness.Figure;
import org.apache.pinot.geo.index.harness.Question;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rows that hug a circle's rim, on both sides of where the search stops using trigonometry. */
class SmallCircleTest {
  private static final double EARTH_METERS = 6_371_010;
  private static final double[] RADII = {2, 300, 5_000, 20_000, 45_000, 85_000, 150_000};

  @TempDir Path dir;

  @ParameterizedTest(name = "at {0} {1}")
  @CsvSource({"0, 0", "13.4, 52.5", "-70, -33", "25, 71", "100, -86", "179.7, 10"})
  void rowsNearTheRimFallOnTheirOwnSide(double lon, double lat) {
    Dice dice = new Dice((long) lat);
    List<Figure> tight = new ArrayList<>();
    List<Figure> strewn = new ArrayList<>();
    for (double radius : RADII) {
      for (int i = 0; i < 640; i++) {
        // Crowds on one bearing make leaves so small that only the formula's error is left.
        double bearing = i / 128 * 1.1 + dice.between(0, 1e-5);
        tight.add(moved(lon, lat, bearing, nearly(radius, dice)));
      }
      for (int i = 0; i < 20; i++) {
        strewn.add(moved(lon, lat, dice.between(0, 2 * Math.PI), nearly(radius, dice)));
        // These stretch a leaf across the world.
        strewn.add(SPHERE.point(dice.between(-180, 180), dice.between(-90, 90)));
      }
    }
    int split = tight.size();
    tight.addAll(strewn);
    List<Row> rows = Row.of(tight);
    Term<Double> distance = Term.distanceTo(SPHERE.point(lon, lat));
    try (Tables tables = new Tables(dir, TableSpec.resolutions(3, 7))) {
      tables.add(rows.subList(0, split)).add(rows.subList(split, rows.size()));
      double inner = 0;
      for (double radius : RADII) {
        double hole = inner;
        tables.checkServed(Question.ids(distance.is("%s < " + radius, d -> d < radius)), INDEX);
        tables.check(
            Question.ids(
                distance.is(
                    "%s BETWEEN " + hole + " AND " + radius, d -> d >= hole && d <= radius)));
        inner = radius;
      }
    }
  }

  private static double nearly(double radius, Dice dice) {
    return radius * (1 + dice.pick(-1, 1) * Math.pow(10, dice.between(-9, -4)));
  }

  private static Figure moved(double lon, double lat, double bearing, double meters) {
    double angle = meters / EARTH_METERS;
    double from = Math.toRadians(lat);
    double sinTo =
        Math.sin(from) * Math.cos(angle) + Math.cos(from) * Math.sin(angle) * Math.cos(bearing);
    double east =
        Math.atan2(
            Math.sin(bearing) * Math.sin(angle) * Math.cos(from),
            Math.cos(angle) - Math.sin(from) * sinTo);
    return SPHERE.point(
        Math.IEEEremainder(lon + Math.toDegrees(east), 360), Math.toDegrees(Math.asin(sinTo)));
  }
}
