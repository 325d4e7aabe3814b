package org.apache.pinot.geo.benchmark.wide;

import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.geo.benchmark.alone.JtsIndex;
import org.apache.pinot.geo.benchmark.alone.LuceneIndex;
import org.apache.pinot.geo.benchmark.alone.OurIndex;
import org.apache.pinot.geo.benchmark.alone.Probes;
import org.apache.pinot.geo.benchmark.alone.Probes.Question;
import org.apache.pinot.geo.benchmark.alone.Probes.Result;
import org.apache.pinot.geo.benchmark.data.Outlines;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Comparison;
import org.apache.pinot.geo.benchmark.harness.Crowd;
import org.apache.pinot.geo.benchmark.harness.Peer;
import org.apache.pinot.geo.benchmark.harness.Query;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.apache.pinot.geo.benchmark.harness.Timing;
import org.apache.pinot.geo.benchmark.harness.Workload;
import org.apache.pinot.geo.benchmark.harness.Writes;
import org.apache.pinot.geo.benchmark.join.OurZones;
import org.apache.pinot.geo.benchmark.suite.Floor;
import org.apache.pinot.geo.benchmark.suite.RadiusQuery;
import org.apache.pinot.geo.benchmark.wide.Features.Feature;
import org.apache.pinot.geo.benchmark.wide.Features.Stock;
import org.locationtech.jts.geom.Geometry;

/** Measures one scenario, printing the times and answers behind each of its ratios. */
final class ScenarioRun {
  /** Past this, stock's scans are timed on the first segment and multiplied. */
  private static final int MOST_SCANNED_ROWS = 10_000_000;

  private static final int WRITTEN_ROWS = 140_000;

  private final Bench bench;
  private final Scenario scenario;
  private final Points points;
  private final List<Place> origins;
  private final Features features;
  private final Comparison details;
  private boolean filled;

  ScenarioRun(Bench bench, Scenario scenario) {
    this.bench = bench;
    this.scenario = scenario;
    points = scenario.points();
    origins = bench.origins(points);
    features = new Features(scenario, origins);
    details = Comparison.speedUp(scenario.label() + ": " + points.name(), "Peer");
  }

  private boolean wants(String feature) {
    return bench.wants(scenario.label() + ": " + feature);
  }

  private boolean isPlain() {
    return scenario.mode() == Scenario.Mode.SEALED;
  }

  /** Returns the features whose answers differ from stock's. */
  List<String> queries(Matrix speedUps) {
    List<Feature> wanted = features.all().stream().filter(f -> wants(f.ours().label())).toList();
    List<String> differing = new ArrayList<>();
    if (!wanted.isEmpty()) {
      prepare(wanted);
    }
    for (Feature feature : wanted) {
      String label = feature.ours().label();
      Timing ours = time(bench.ours(), scenario.ours(), feature.ours());
      Timing stock = onStock(feature);
      if (!feature.comparable()) {
        stock = stock.withAnswersOf(Timing.NONE);
      }
      speedUps.put(label, scenario.label(), details.add(label, ours, stock));
      if (ours.differences(stock).length > 0) {
        differing.add(label + " (" + stock.setting() + ")");
      }
    }
    return differing;
  }

  private void prepare(List<Feature> wanted) {
    bench.ours().call(OurZones.load(features.zoneTable(), features.zones()));
    if (scenario.mode() == Scenario.Mode.CONSUMING) {
      filled = true;
      Writes.consume(bench.ours(), scenario.ours());
      scenario.stockSettings().forEach(table -> Writes.consume(bench.stock(), table));
    }
    Points few = points.first(Bench.WARM_UP_ROWS);
    List<Query> ours = wanted.stream().map(Feature::ours).toList();
    bench.ours().warmUp(scenario.ours().as(Table.Kind.SEALED).over(few), ours);
    bench.ours().warmUp(scenario.ours(), ours);
    bench
        .stock()
        .warmUp(
            Table.indexed(few, scenario.resolution(7)),
            wanted.stream().map(Feature::onStock).toList());
  }

  private Timing onStock(Feature feature) {
    Query query = feature.onStock();
    if (feature.stock() == Stock.SEARCHES && scenario.mode() != Scenario.Mode.MANY_CLIENTS) {
      return bench.stockAtBest(scenario.stockSettings(), query);
    }
    if (feature.stock() == Stock.SCANS && points.size() > MOST_SCANNED_ROWS) {
      Timing one = bench.stock().time(Table.unindexed(points.firstSegment()), query);
      return one.per(1.0 / points.segments())
          .withAnswersOf(Timing.NONE)
          .with("no index, from one segment");
    }
    boolean searches = feature.stock() == Stock.SEARCHES && bench.stock().isInRun();
    return time(
        bench.stock(),
        searches ? bench.stockBestSetting(scenario.stockSettings(), query) : scenario.unindexed(),
        query);
  }

  private Timing time(Peer peer, Table table, Query query) {
    return scenario.mode() == Scenario.Mode.MANY_CLIENTS
        ? Crowd.time(peer, table, query)
        : peer.time(table, query);
  }

  /** Both sides list the same one resolution, and write the first rows of a segment. */
  void writes(Matrix speedUps) {
    Table table = Table.indexed(points.firstSegment().first(WRITTEN_ROWS), scenario.resolution(7));
    for (Writes write : Writes.values()) {
      if (isPlain() && wants(write.label())) {
        Timing ours = write.time(bench.ours(), table);
        Timing stock = write.time(bench.stock(), table);
        speedUps.put(write.label(), scenario.label(), details.add(write.label(), ours, stock));
      }
    }
  }

  void floors(Matrix overheads) {
    for (RadiusQuery.Form form : RadiusQuery.Form.values()) {
      Query query = form.at(origins, scenario.meters(1));
      String label = "Floor: " + form.label() + " in 1 km";
      if (isPlain() && wants(label)) {
        String table = bench.stock().open(Table.unindexed(points));
        Workload floor =
            Floor.of(points, table, origins, new RadiusQuery(scenario.meters(1), query));
        bench.stock().warmUp(List.of(floor), 0.3);
        bench.ours().warmUp(List.of(query.on(bench.ours().open(scenario.ours()))), 0.3);
        Timing ours = bench.ours().time(scenario.ours(), query);
        Timing least = bench.stock().time(floor).with("ready bitmap");
        if (ours.differences(least).length > 0) {
          throw new IllegalStateException("Not brute force's answer: " + query.statements());
        }
        overheads.put(
            form.label() + " in 1 km", scenario.label(), 1 / details.add(label, ours, least));
      }
    }
  }

  void indexAlone(Matrix speedUps) {
    int meters = scenario.meters(5);
    List<Geometry> centres = origins.stream().map(Place::point).toList();
    List<Geometry> rings = origins.stream().map(at -> Outlines.wavyRing(at, meters, 100)).toList();
    for (Probes probes :
        List.of(
            new Probes("Lucene: count in 5 km", Question.CIRCLE, Result.COUNT, centres, meters),
            new Probes("Lucene: rows in 5 km", Question.CIRCLE, Result.ROWS, centres, meters),
            new Probes("Lucene: rows in a polygon", Question.INSIDE, Result.ROWS, rings, 0),
            new Probes("Lucene: nearest 10", Question.NEAREST, Result.ROWS, centres, 0))) {
      alone(speedUps, probes, LuceneIndex.of(points, probes));
    }
    if (points.segments() == 1) {
      Probes probes =
          new Probes("JTS: count in a polygon", Question.INSIDE, Result.COUNT, rings, 0);
      alone(speedUps, probes, JtsIndex.of(points, probes));
    }
  }

  private void alone(Matrix speedUps, Probes probes, Workload peer) {
    if (isPlain() && wants(probes.label())) {
      Workload ours = OurIndex.of(scenario.ours(), probes);
      bench.ours().warmUp(List.of(ours), 0.2);
      bench.stock().warmUp(List.of(peer), 0.2);
      double ratio =
          details.add(
              probes.label(), probes.time(bench.ours(), ours), probes.time(bench.stock(), peer));
      speedUps.put(probes.label(), scenario.label(), ratio);
    }
  }

  void finish() {
    bench.print(details);
    if (filled) {
      bench.ours().drop(scenario.ours());
      scenario.stockSettings().forEach(bench.stock()::drop);
    }
    if (scenario.mode() == Scenario.Mode.MANY_CLIENTS) {
      Crowd.dismiss(bench.ours());
      Crowd.dismiss(bench.stock());
    }
  }
}
