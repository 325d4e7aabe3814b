package org.apache.pinot.geo.benchmark.join;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.data.Shapes;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Comparison;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.geo.benchmark.harness.Sheet;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.apache.pinot.geo.benchmark.harness.Timing;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** Points against zones, and a table partitioned by place. */
public final class JoinsSuite implements Suite {
  private static final Envelope NEW_YORK = new Envelope(-74.26, -73.7, 40.49, 40.92);
  private static final int MANY_ZONES = 170_000;
  private static final int HUGE_VERTICES = 20_000;
  private static final int LOOKUP_SAMPLE = 200_000;
  private static final int OUTSIDE_SAMPLE = 300_000;
  private static final int STOCK_SAMPLE = 2_000;

  @Override
  public void run(Bench bench) {
    int rows = bench.points().get(0).size();
    Map<Boolean, List<Shapes>> files =
        bench.shapeFiles().stream()
            .filter(Shapes::isPolygonal)
            .collect(
                Collectors.partitioningBy(file -> largest(file).getNumPoints() >= HUGE_VERTICES));
    Shapes zones =
        requireNonNull(files.get(false)).stream()
            .findFirst()
            .orElseGet(() -> Tiles.of(NEW_YORK, 200, 400));
    Envelope[] boxes =
        zones.geometries().stream().map(Geometry::getEnvelopeInternal).toArray(Envelope[]::new);
    Envelope extent = new Envelope();
    Stream.of(boxes).forEach(extent::expandToInclude);
    Points points = new ZonePoints(boxes, rows, bench.dataSeed());
    List<Shapes> sets = List.of(zones, Tiles.of(extent, Math.min(MANY_ZONES, rows), 24));

    sizes(bench, sets);
    lookups(bench, sets, points.first(LOOKUP_SAMPLE));
    groupBy(bench, sets, points);
    if (bench.wants("WHERE geoLookup")) {
      filter(
          bench,
          requireNonNull(files.get(true)).stream()
              .findFirst()
              .orElseGet(() -> Tiles.of(extent, 4, HUGE_VERTICES)),
          points);
    }
    if (bench.wants("partitions")) {
      PartitionedTable.run(bench, rows);
    }
  }

  private static Geometry largest(Shapes shapes) {
    return Collections.max(shapes.geometries(), Comparator.comparingInt(Geometry::getNumPoints));
  }

  private static String label(String what, Shapes zones, boolean geography) {
    return what + ", " + zones.name() + (geography ? ", as geography" : "");
  }

  private static void sizes(Bench bench, List<Shapes> sets) {
    Sheet sheet =
        new Sheet(
            "The zones' index", "Zones", "WKB, MB", "Index and shapes, MB", "Ratio", "Build, s");
    for (Shapes zones : sets) {
      for (boolean geography : List.of(false, true)) {
        String label = label("size", zones, geography);
        if (bench.wants(label)) {
          bench
              .ours()
              .call(OurZones.size(zones, geography))
              .ifPresent(
                  size ->
                      sheet.row(label, size[0], size[1], Sheet.times(size[1] / size[0]), size[2]));
        }
      }
    }
    sheet.note("Target: at most 5x, built in seconds.");
    bench.print(sheet);
  }

  private static void lookups(Bench bench, List<Shapes> sets, Points sample) {
    Comparison comparison = Comparison.speedUp("One lookup, over " + sample.name(), "JTS");
    for (Shapes zones : sets) {
      if (bench.wants(label("lookup", zones, false))) {
        Timing jts = bench.stock().time(JtsLookup.of(zones, sample), 5).per(sample.size());
        for (boolean geography : List.of(false, true)) {
          Timing ours =
              bench.ours().time(OurZones.lookup(zones, sample, geography), 2).per(sample.size());
          comparison.add(
              label("lookup", zones, geography),
              ours,
              jts.with("STRtree, IndexedPointInAreaLocator"));
        }
      }
    }
    bench.print(
        comparison.note(
            "Target: 5x. JTS has straight edges, so a few answers may differ from geography's."));
  }

  private static void groupBy(Bench bench, List<Shapes> sets, Points points) {
    Comparison comparison = Comparison.speedUp("Points per zone, " + points.name(), "Peer");
    Points sample = points.first(OUTSIDE_SAMPLE);
    for (Shapes zones : sets) {
      String label = label("GROUP BY geoLookup", zones, false);
      if (!bench.wants(label)) {
        continue;
      }
      String name = "zones" + sets.indexOf(zones);
      bench.ours().call(OurZones.load(name, zones));
      String sql =
          "SET numGroupsLimit = 1000000; SELECT %s('"
              + name
              + "', 'id', 'geo', loc), COUNT(*) FROM {table} GROUP BY 1 LIMIT 1000000";
      Query query = new Query(label, List.of(sql.replace("%s", "geoLookupLong")));
      bench.ours().warmUp(Table.indexed(sample), List.of(query));
      Timing ours = bench.ours().time(query.on(bench.ours().open(Table.indexed(points))), 5);
      String everyMatch =
          sql.replace("%s", "geoLookupAllLong")
              .replace("{table}", bench.ours().open(Table.indexed(sample)));
      List<String> pairs =
          bench
              .ours()
              .call(
                  engine ->
                      engine.pinot().query(everyMatch).column(1).stream()
                          .mapToLong(count -> (Long) count)
                          .sum())
              .map(String::valueOf)
              .stream()
              .toList();
      try (OutsideJoins outside = new OutsideJoins(zones, sample, points.size())) {
        for (Timing peer : List.of(outside.postgis(), outside.sedona())) {
          comparison.add(label, new Timing(ours.micros(), pairs, ""), peer);
        }
      } catch (IOException e) {
        throw new IllegalStateException(e);
      }
    }
    bench.print(
        comparison.note(
            "Targets: 20x PostGIS and 10x Sedona. A peer's elapsed time on one thread is extended from two samples to all"
                + " the points. Answers are the pairs in the larger sample."));
  }

  private static void filter(Bench bench, Shapes zones, Points points) {
    Geometry boundary = largest(zones);
    bench.ours().call(OurZones.load("boundaries", zones));
    Query ours =
        new Query(
            String.format(
                Locale.ROOT, "WHERE geoLookup = 'x', %,d vertices", boundary.getNumPoints()),
            List.of(
                "SELECT COUNT(*) FROM {table} WHERE geoLookup('boundaries', 'id', 'geo', loc) = '%d'"
                    .formatted(zones.geometries().indexOf(boundary))));
    Query stock =
        new Query(
            ours.label(),
            List.of(
                "SELECT COUNT(*) FROM {table} WHERE ST_Contains(ST_GeogFromText('"
                    + boundary.toText()
                    + "'), loc) = 1"));
    Points sample = points.first(STOCK_SAMPLE);
    Points few = points.first(sample.size() / 5);
    bench.ours().warmUp(Table.indexed(sample), List.of(ours));
    Timing onFew = bench.stock().time(stock.on(bench.stock().open(Table.unindexed(few))), 3);
    Timing onSample = bench.stock().time(stock.on(bench.stock().open(Table.unindexed(sample))), 3);
    double perRow = Math.max(0, onSample.mean() - onFew.mean()) / (sample.size() - few.size());
    Timing scan =
        Timing.of(onSample.mean() + perRow * (points.size() - sample.size()))
            .withAnswersOf(onSample);
    Comparison comparison = Comparison.speedUp("One boundary, " + points.name(), "Stock");
    comparison.add(
        ours.label(),
        bench
            .ours()
            .time(Table.indexed(points), ours)
            .withAnswersOf(bench.ours().answers(Table.indexed(sample), ours)),
        scan.with("no index, extended from " + few.name() + " and " + sample.name()));
    bench.print(comparison.note("Target: 1,000x. Answers are those for the larger sample."));
  }
}
