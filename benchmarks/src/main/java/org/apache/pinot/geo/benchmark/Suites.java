package org.apache.pinot.geo.benchmark;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pinot.geo.benchmark.functions.FunctionsSuite;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.join.JoinsSuite;
import org.apache.pinot.geo.benchmark.suite.ConsumingSuite;
import org.apache.pinot.geo.benchmark.suite.FleetSuite;
import org.apache.pinot.geo.benchmark.suite.GrowthSuite;
import org.apache.pinot.geo.benchmark.suite.HeatmapSuite;
import org.apache.pinot.geo.benchmark.suite.IndexSuite;
import org.apache.pinot.geo.benchmark.suite.IngestSuite;
import org.apache.pinot.geo.benchmark.suite.NearestSuite;
import org.apache.pinot.geo.benchmark.suite.NoGeoSuite;
import org.apache.pinot.geo.benchmark.suite.PolygonSuite;
import org.apache.pinot.geo.benchmark.suite.RadiusSuite;
import org.apache.pinot.geo.benchmark.suite.ResolutionsSuite;
import org.apache.pinot.geo.benchmark.suite.ScanSuite;
import org.apache.pinot.geo.benchmark.suite.ShapesSuite;
import org.apache.pinot.geo.benchmark.wide.WideSuite;

/** The suites by name, in the order that {@code all} runs them. */
final class Suites implements Iterable<String> {
  private static final Map<String, Suite> ALL = new LinkedHashMap<>();

  static {
    ALL.put("wide", new WideSuite());
    ALL.put("growth", new GrowthSuite());
    ALL.put("no-geo", new NoGeoSuite());
    ALL.put("radius", new RadiusSuite());
    ALL.put("index", new IndexSuite());
    ALL.put("resolutions", new ResolutionsSuite());
    ALL.put("nearest", new NearestSuite());
    ALL.put("heatmap", new HeatmapSuite());
    ALL.put("fleet", new FleetSuite());
    ALL.put("polygon", new PolygonSuite());
    ALL.put("shapes", new ShapesSuite());
    ALL.put("scan", new ScanSuite());
    ALL.put("consuming", new ConsumingSuite());
    ALL.put("ingest", new IngestSuite());
    ALL.put("functions", new FunctionsSuite());
    ALL.put("joins", new JoinsSuite());
  }

  static Map<String, Suite> named(List<String> names) {
    if (names.contains("all")) {
      return ALL;
    }
    Map<String, Suite> chosen = new LinkedHashMap<>();
    for (String name : names) {
      Suite suite = ALL.get(name);
      if (suite == null) {
        throw new IllegalArgumentException("No suite is named " + name + ": try " + ALL.keySet());
      }
      chosen.put(name, suite);
    }
    return chosen;
  }

  @Override
  public Iterator<String> iterator() {
    return ALL.keySet().iterator();
  }
}
