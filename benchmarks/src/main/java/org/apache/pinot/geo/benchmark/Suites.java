package org.apache.pinot.geo.benchmark;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pinot.geo.benchmark.harness.Suite;
import org.apache.pinot.geo.benchmark.suite.RadiusSuite;
import org.apache.pinot.geo.benchmark.suite.ScanSuite;

/** The suites by name, in the order that {@code all} runs them. */
final class Suites implements Iterable<String> {
  private static final Map<String, Suite> ALL = new LinkedHashMap<>();

  static {
    ALL.put("radius", new RadiusSuite());
    ALL.put("scan", new ScanSuite());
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
