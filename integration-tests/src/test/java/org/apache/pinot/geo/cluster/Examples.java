package org.apache.pinot.geo.cluster;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.apache.pinot.geo.cluster.BruteForce.lat;
import static org.apache.pinot.geo.cluster.BruteForce.lng;
import static org.apache.pinot.geo.cluster.BruteForce.metres;

import com.fasterxml.jackson.databind.JsonNode;
import com.uber.h3core.H3Core;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.locationtech.jts.io.ParseException;

/** Every table and query in the example folders, with sample rows and the right answers. */
final class Examples {
  static final String GEO_INDEX = "FILTER_GEO_INDEX";

  /** A query file. {@code operator} is what its plan must show; it is empty where any plan does. */
  record Query(String name, String sql, String operator, List<? extends List<?>> expected) {
    boolean needsMultiStage() {
      return sql.contains("useMultistageEngine");
    }

    /** The plan of the statement, which comes after any comments and settings. */
    String explain() {
      return sql.replaceFirst("(?m)^(SELECT|WITH)", "EXPLAIN PLAN FOR $1");
    }
  }

  final List<ExampleTable> tables = new ArrayList<>();
  private final Map<String, List<JsonNode>> rows = new HashMap<>();
  private final Map<String, Predicate<JsonNode>> zones = new TreeMap<>();
  private final H3Core h3 = H3Core.newInstance();

  Examples() throws IOException, InterruptedException, ParseException {
    for (Path file : files(".table.json")) {
      String name = file.getFileName().toString().replace(".table.json", "");
      ExampleTable table = ExampleTable.read(file.getParent().getFileName().toString(), name);
      tables.add(table);
      rows.put(name, table.sample());
    }
    for (JsonNode zone : rows.get("zones")) {
      zones.put(zone.get("name").asText(), BruteForce.inside(zone.get("wkt").asText()));
    }
  }

  List<JsonNode> rows(String table) {
    return rows.get(table);
  }

  List<Query> queries() throws IOException {
    List<Query> queries = new ArrayList<>();
    for (Path file : files(".sql")) {
      String name = file.getFileName().toString().replace(".sql", "");
      String sql = Files.readString(file);
      queries.add(
          switch (name) {
            case "feed" -> new Query(name, sql, GEO_INDEX, feed());
            case "demand" -> new Query(name, sql, GEO_INDEX, demand());
            case "nearest-couriers" -> new Query(name, sql, GEO_INDEX, nearestCouriers());
            case "per-zone" -> new Query(name, sql, "", perZone());
            case "one-zone" -> new Query(name, sql, GEO_INDEX, oneZone());
            case "distance-travelled" -> new Query(name, sql, "", distanceTravelled());
            case "enter-and-leave" -> new Query(name, sql, "", enterAndLeave());
            case "overview" -> new Query(name, sql, "FILTER_STARTREE_INDEX", overview());
            case "close-up" -> new Query(name, sql, GEO_INDEX, closeUp());
            default -> throw new AssertionError(file + " has no answer to check it against");
          });
    }
    return queries;
  }

  private static List<Path> files(String ending) throws IOException {
    try (Stream<Path> files = Files.walk(ExampleTable.EXAMPLES, 2)) {
      return files.filter(file -> file.toString().endsWith(ending)).sorted().toList();
    }
  }

  private static double fromYou(JsonNode row) {
    return metres(row, -122.42, 37.77);
  }

  private List<? extends List<?>> feed() {
    return rows("orders").stream()
        .filter(row -> fromYou(row) < 16000)
        .sorted(comparingDouble(row -> -row.get("ts").asDouble()))
        .limit(20)
        .map(row -> List.of(row.get("orderId").asLong(), row.get("total").asDouble(), fromYou(row)))
        .toList();
  }

  private List<? extends List<?>> demand() {
    return List.of(
        Stream.of(1000, 5000, 16000)
            .map(radius -> rows("orders").stream().filter(row -> fromYou(row) <= radius).count())
            .toList());
  }

  private List<? extends List<?>> nearestCouriers() {
    return BruteForce.latest(rows("couriers")).stream()
        .filter(row -> row.get("status").asText().equals("free") && fromYou(row) <= 5000)
        .sorted(comparingDouble(Examples::fromYou))
        .limit(5)
        .map(row -> List.of(row.get("courierId").asLong(), fromYou(row)))
        .toList();
  }

  List<? extends List<?>> perZone() {
    List<List<?>> totals = new ArrayList<>();
    zones.forEach(
        (name, inside) -> {
          List<JsonNode> trips = rows("trips").stream().filter(inside).toList();
          totals.add(List.of(name, (long) trips.size(), sum(trips, "fare")));
        });
    return totals;
  }

  private List<? extends List<?>> oneZone() {
    var fares =
        rows("trips").stream()
            .filter(zones.get("Uptown"))
            .mapToDouble(row -> row.get("fare").asDouble())
            .summaryStatistics();
    return List.of(List.of(fares.getCount(), fares.getMax()));
  }

  private List<? extends List<?>> distanceTravelled() {
    List<List<?>> totals = new ArrayList<>();
    tracks()
        .forEach(
            (vehicle, track) -> {
              double total = 0;
              for (int i = 1; i < track.size(); i++) {
                total += metres(track.get(i - 1), lng(track.get(i)), lat(track.get(i)));
              }
              totals.add(List.of(vehicle, total));
            });
    return totals;
  }

  private List<? extends List<?>> enterAndLeave() {
    Predicate<JsonNode> inside = zones.get("Midtown");
    List<List<?>> events = new ArrayList<>();
    tracks()
        .forEach(
            (vehicle, track) -> {
              for (int i = 1; i < track.size(); i++) {
                JsonNode ping = track.get(i);
                if (inside.test(ping) != inside.test(track.get(i - 1))) {
                  String event = inside.test(ping) ? "enter" : "leave";
                  events.add(List.of(vehicle, ping.get("ts").asLong(), event));
                }
              }
            });
    return events;
  }

  private List<? extends List<?>> overview() {
    return visitsByCell(6, row -> row.get("kind").asText().equals("cafe")).entrySet().stream()
        .map(e -> List.of(e.getKey(), (long) e.getValue().size(), sum(e.getValue(), "minutes")))
        .toList();
  }

  private List<? extends List<?>> closeUp() {
    return visitsByCell(10, row -> metres(row, -0.12, 51.51) <= 1000).entrySet().stream()
        .map(cell -> List.of(cell.getKey(), (long) cell.getValue().size()))
        .toList();
  }

  private Map<Long, List<JsonNode>> tracks() {
    return group(rows("pings").stream(), row -> row.get("vehicleId").asLong());
  }

  private Map<Long, List<JsonNode>> visitsByCell(int resolution, Predicate<JsonNode> wanted) {
    return group(
        rows("visits").stream().filter(wanted),
        row -> h3.latLngToCell(lat(row), lng(row), resolution));
  }

  private static Map<Long, List<JsonNode>> group(
      Stream<JsonNode> rows, Function<JsonNode, Long> key) {
    return rows.collect(groupingBy(key, TreeMap::new, toList()));
  }

  private static double sum(Collection<JsonNode> rows, String column) {
    return rows.stream().mapToDouble(row -> row.get(column).asDouble()).sum();
  }
}
