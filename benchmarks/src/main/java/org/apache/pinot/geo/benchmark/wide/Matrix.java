package org.apache.pinot.geo.benchmark.wide;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pinot.geo.benchmark.harness.Sheet;

/** Ratios by feature and scenario, each in the order that it was first seen. */
final class Matrix {
  private final Map<String, Map<String, Double>> byFeature = new LinkedHashMap<>();
  private final List<String> scenarios = new ArrayList<>();

  void put(String feature, String scenario, double ratio) {
    if (Double.isFinite(ratio)) {
      byFeature.computeIfAbsent(feature, key -> new LinkedHashMap<>()).put(scenario, ratio);
      if (!scenarios.contains(scenario)) {
        scenarios.add(scenario);
      }
    }
  }

  List<String> features() {
    return List.copyOf(byFeature.keySet());
  }

  List<String> scenarios() {
    return scenarios;
  }

  /** NaN where nothing was measured. */
  double get(String feature, String scenario) {
    return byFeature.getOrDefault(feature, Map.of()).getOrDefault(scenario, Double.NaN);
  }

  /** Ratios outside the range are bold. */
  Sheet sheet(String title, double least, double most) {
    Sheet sheet =
        new Sheet(title, Stream.concat(Stream.of(""), scenarios.stream()).toArray(String[]::new));
    for (String feature : features()) {
      Stream<String> cells =
          scenarios.stream()
              .map(scenario -> get(feature, scenario))
              .map(r -> (r < least || r > most ? "**%s**" : "%s").formatted(Sheet.number(r)));
      sheet.row(Stream.concat(Stream.of(feature), cells).toArray());
    }
    return sheet;
  }
}
