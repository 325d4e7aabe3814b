package org.apache.pinot.geo.benchmark.suite;

import java.util.Arrays;
import java.util.List;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Query;

/** One of the radius queries that several suites time. */
public record RadiusQuery(int meters, Query query) {
  static final List<Integer> RADII = List.of(200, 1_000, 5_000, 20_000);

  /** What is asked of the rows in the circle. */
  public enum Form {
    COUNT("COUNT(*)", "COUNT(*)", ""),
    SUM("SUM", "SUM(amount)", ""),
    FIRST_ROWS("ORDER BY ts LIMIT 100", "ts, amount", " ORDER BY ts LIMIT 100");

    private final String label;
    private final String select;
    private final String tail;

    Form(String label, String select, String tail) {
      this.label = label;
      this.select = select;
      this.tail = tail;
    }

    public String label() {
      return label;
    }

    public Query at(List<Place> origins, int meters) {
      return Query.of(
          label + " " + within(meters),
          origins,
          origin ->
              "SELECT %s FROM {table} WHERE %s < %s%s"
                  .formatted(select, origin.distanceSql(), meters, tail));
    }
  }

  static String within(int meters) {
    return "within " + (meters < 1_000 ? meters + " m" : meters / 1_000 + " km");
  }

  /** Each form at each radius, if the run wants it. */
  static List<RadiusQuery> wanted(Bench bench, Points points, Form... forms) {
    List<Place> origins = bench.origins(points);
    return Arrays.stream(forms)
        .flatMap(form -> RADII.stream().map(r -> new RadiusQuery(r, form.at(origins, r))))
        .filter(radius -> bench.wants(radius.query().label()))
        .toList();
  }

  static List<Query> queries(List<RadiusQuery> radii) {
    return radii.stream().map(RadiusQuery::query).toList();
  }
}
