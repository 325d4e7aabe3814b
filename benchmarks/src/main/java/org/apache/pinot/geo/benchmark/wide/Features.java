package org.apache.pinot.geo.benchmark.wide;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.pinot.geo.benchmark.data.Outlines;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Shapes;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.geo.benchmark.join.Tiles;
import org.apache.pinot.geo.benchmark.suite.HeatmapSuite;
import org.apache.pinot.geo.benchmark.suite.NearestSuite;
import org.apache.pinot.geo.benchmark.suite.RadiusQuery;
import org.apache.pinot.segment.local.utils.GeometryUtils;
import org.apache.pinot.segment.local.utils.H3Utils;
import org.locationtech.jts.geom.Envelope;

/** The SQL rows of the wide table, for one scenario. */
final class Features {
  /** What stock can do with a query. */
  enum Stock {
    /** Its index may help, so every setting is tried. */
    SEARCHES,
    /** It reads every row. */
    SCANS,
    /** It reads only a few rows, whatever the table's size. */
    SAMPLES
  }

  /**
   * @param onStock the nearest that stock's SQL comes to ours
   * @param comparable whether both must give the same answer
   */
  record Feature(Query ours, Query onStock, Stock stock, boolean comparable) {
    static Feature of(Query query, Stock stock) {
      return new Feature(query, query, stock, true);
    }
  }

  static final String ZONES = "Join to 9 zones";
  private static final int FUNCTION_ROWS = 10_000;

  private final Scenario scenario;
  private final List<Place> origins;

  Features(Scenario scenario, List<Place> origins) {
    this.scenario = scenario;
    this.origins = origins;
  }

  List<Feature> all() {
    List<Feature> all = new ArrayList<>(circles());
    all.addAll(otherFilters());
    all.add(Feature.of(NearestSuite.nearestTen("Nearest 10", origins, ""), Stock.SCANS));
    int resolution = scenario.resolution(7);
    all.add(
        Feature.of(HeatmapSuite.busiest("Heat map: count", resolution, "COUNT(*)"), Stock.SCANS));
    all.add(
        Feature.of(HeatmapSuite.busiest("Heat map: sum", resolution, "SUM(amount)"), Stock.SCANS));
    all.add(zoneJoin());
    all.addAll(functions());
    return all;
  }

  Query radius(String label, RadiusQuery.Form form, int kilometres) {
    return new Query(label, form.at(origins, scenario.meters(kilometres)).statements());
  }

  private List<Feature> circles() {
    long since = scenario.points().lastMillis() - Duration.ofDays(1).toMillis();
    return List.of(
            radius("Count in 1 km", RadiusQuery.Form.COUNT, 1),
            radius("Count in 20 km", RadiusQuery.Form.COUNT, 20),
            radius("Sum in 1 km", RadiusQuery.Form.SUM, 1),
            radius("First 100 in 5 km", RadiusQuery.Form.FIRST_ROWS, 5),
            count(
                "Ring",
                at ->
                    "%s BETWEEN %d AND %d"
                        .formatted(at.distanceSql(), scenario.meters(2), scenario.meters(3))),
            count(
                "Circle OR circle",
                at -> near(at, 2) + " OR " + near(at.moved(scenario.meters(3), 0), 2)),
            count("NOT circle", at -> "NOT (" + near(at, 5) + ")"),
            count("Circle AND others", at -> near(at, 5) + " AND available = 1 AND ts > " + since))
        .stream()
        .map(query -> Feature.of(query, Stock.SEARCHES))
        .toList();
  }

  private List<Feature> otherFilters() {
    Query contains = count("Polygon", at -> "ST_Contains(" + ring(at) + ", loc) = 1");
    return List.of(
        Feature.of(contains, Stock.SEARCHES),
        new Feature(
            count("Spherical polygon", at -> "ST_Intersects(loc, " + ring(at) + ")"),
            contains,
            Stock.SEARCHES,
            false),
        new Feature(
            count("Box", at -> between(box(at, 3))),
            count("Box", at -> holds(box(at, 3))),
            Stock.SEARCHES,
            false),
        new Feature(
            count("Corridor", this::corridor),
            count("Corridor", this::planarCorridor),
            Stock.SCANS,
            false),
        Feature.of(count("One cell", this::sameCell), Stock.SCANS),
        Feature.of(count("Own radius", at -> at.distanceSql() + " < reach"), Stock.SCANS));
  }

  /** They tile a square around the first origin. */
  Shapes zones() {
    return Tiles.of(box(origins.get(0), 10), 9, 40);
  }

  String zoneTable() {
    return "zones_" + scenario.points().spread();
  }

  /** Stock has no spatial join, so it counts each zone in a clause of its own. */
  private Feature zoneJoin() {
    String lookup =
        "SELECT geoLookup('%s', 'id', 'geo', loc) AS zone, COUNT(*) FROM {table} GROUP BY zone";
    String clauses =
        zones().geometries().stream()
            .map(zone -> "ST_Contains(ST_GeogFromText('" + zone.toText() + "'), loc) = 1")
            .map(inside -> "COUNT(*) FILTER (WHERE " + inside + ")")
            .collect(joining(", ", "SELECT ", " FROM {table}"));
    return new Feature(
        new Query(ZONES, List.of(lookup.formatted(zoneTable()))),
        new Query(ZONES, List.of(clauses)),
        Stock.SEARCHES,
        false);
  }

  /** One function of each family that stock has, on the newest rows. */
  private List<Feature> functions() {
    return List.of(
        call("measures", at -> at.distanceSql()),
        call("relations", at -> "ST_Contains(" + ring(at) + ", loc)"),
        call("constructors", at -> "length(ST_GeometryType(ST_Point(amount, reach)))"),
        call("outputs", at -> "length(ST_AsText(loc))"),
        call("H3", at -> "geoToH3(loc, 8)"));
  }

  private Feature call(String family, Function<Place, String> number) {
    long since = scenario.points().millisBeforeLast(FUNCTION_ROWS);
    return Feature.of(
        Query.of(
            "Functions: " + family,
            origins,
            at -> "SELECT MAX(" + number.apply(at) + ") FROM {table} WHERE ts > " + since),
        Stock.SAMPLES);
  }

  private Query count(String label, Function<Place, String> filter) {
    return Query.of(label, origins, at -> "SELECT COUNT(*) FROM {table} WHERE " + filter.apply(at));
  }

  private String near(Place at, int kilometres) {
    return at.distanceSql() + " < " + scenario.meters(kilometres);
  }

  private String ring(Place at) {
    return "ST_GeogFromText('" + Outlines.wavyRing(at, scenario.meters(5), 100).toText() + "')";
  }

  private Envelope box(Place at, int kilometres) {
    int half = scenario.meters(kilometres);
    return new Envelope(at.moved(-half, -half).coordinate(), at.moved(half, half).coordinate());
  }

  private static String between(Envelope box) {
    return "ST_X(loc) BETWEEN %s AND %s AND ST_Y(loc) BETWEEN %s AND %s"
        .formatted(box.getMinX(), box.getMaxX(), box.getMinY(), box.getMaxY());
  }

  private static String holds(Envelope box) {
    return "ST_Contains(ST_GeogFromText('%s'), loc) = 1"
        .formatted(GeometryUtils.GEOMETRY_FACTORY.toGeometry(box).toText());
  }

  private String route(Place at) {
    return Outlines.route(at, scenario.meters(1) / 2.0, 20).toText();
  }

  private String corridor(Place at) {
    return "ST_DWithin(loc, ST_GeogFromText('%s'), %d)"
        .formatted(route(at), scenario.meters(1) / 5);
  }

  /** Stock measures only between points on the sphere, so it must work in degrees. */
  private String planarCorridor(Place at) {
    return "ST_Distance(toGeometry(loc), ST_GeomFromText('%s')) <= %s"
        .formatted(route(at), scenario.meters(1) / 5.0 / Place.METERS_PER_DEGREE);
  }

  private String sameCell(Place at) {
    int resolution = scenario.resolution(7);
    return "geoToH3(loc, %d) = %d"
        .formatted(resolution, H3Utils.H3_CORE.latLngToCell(at.lat(), at.lng(), resolution));
  }
}
