package org.apache.pinot.geo.bundle;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pinot.common.function.FunctionRegistry;
import org.apache.pinot.common.function.TransformFunctionType;
import org.apache.pinot.common.version.PinotVersion;
import org.apache.pinot.core.geospatial.transform.function.StDistanceFunction;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.embedded.QueryFailure;
import org.apache.pinot.segment.local.utils.GeometrySerializer;
import org.apache.pinot.segment.local.utils.GeometryUtils;
import org.apache.pinot.segment.spi.AggregationFunctionType;
import org.apache.pinot.segment.spi.index.StandardIndexes;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * The main class of a JVM that has Pinot, and perhaps the shipped jars. It builds tables, loads
 * those of another such JVM, and writes what it sees to a properties file.
 */
final class Node {
  static final int ROWS = 4_000;
  static final String SEEN = "seen.properties";

  // A circle with a good part of the rows in it.
  private static final double LNG = 13.4;
  private static final double LAT = 52.5;
  private static final int METERS = 3_000;

  private static final String CIRCLE =
      " WHERE ST_Distance(loc, ST_Point(" + LNG + ", " + LAT + ", 1)) < " + METERS;
  private static final String SCHEMA =
      """
      {"schemaName": "t", "dimensionFieldSpecs":
        [{"name": "id", "dataType": "INT"}, {"name": "loc", "dataType": "BYTES"}]}
      """;
  private static final String CONFIG =
      """
      {"tableName": "%s", "tableType": "OFFLINE", "tenants": {}, "metadata": {},
       "segmentsConfig": {"replication": "1"}, "tableIndexConfig": {"nullHandlingEnabled": true},
       "fieldConfigList":
         [{"name": "loc", "encodingType": "RAW", "indexes": {"h3": {"resolution": [7, 9]}}}]}
      """;

  private final EmbeddedPinot pinot;
  private final Properties seen = new Properties();

  private Node(EmbeddedPinot pinot) {
    this.pinot = pinot;
  }

  /** Takes its directory, then steps: {@code build=TABLE}, {@code load=DIR} or {@code docs=DIR}. */
  public static void main(String[] arguments) throws IOException {
    Path dir = Path.of(arguments[0]);
    try (EmbeddedPinot pinot = new EmbeddedPinot(dir, 1);
        OutputStream out = Files.newOutputStream(dir.resolve(SEEN))) {
      Node node = new Node(pinot);
      for (String step : List.of(arguments).subList(1, arguments.length)) {
        String[] parts = step.split("=", 2);
        switch (parts[0]) {
          case "build" -> node.build(parts[1]);
          case "load" -> node.load(Path.of(parts[1]));
          case "docs" -> node.runDocs(Path.of(parts[1]));
          default -> throw new IllegalArgumentException(step);
        }
      }
      node.ask("functions", "SELECT ST_DWithin(ST_Point(0, 0), ST_Point(3, 4), 5)");
      node.ask("transforms", "SELECT ST_AsText(latLngToPoint(52.5, 13.4))");
      node.seen.put("version", PinotVersion.VERSION);
      node.seen.put("stockNames", stockNames());
      node.seen.store(out, null);
    }
    // Pinot leaves threads running.
    System.exit(0);
  }

  /** Pinot's transforms and aggregates. */
  private static String stockNames() {
    return Stream.concat(
            Stream.of(TransformFunctionType.values()).flatMap(type -> type.getNames().stream()),
            Stream.of(AggregationFunctionType.values()).map(AggregationFunctionType::getName))
        .map(FunctionRegistry::canonicalize)
        .collect(Collectors.joining(" "));
  }

  private static Geometry point(int id) {
    SplittableRandom random = new SplittableRandom(id);
    return GeometryUtils.GEOGRAPHY_FACTORY.createPoint(
        new Coordinate(LNG + random.nextDouble(-0.1, 0.1), LAT + random.nextDouble(-0.1, 0.1)));
  }

  /** The count and the sum of the ids of the points in the circle. */
  static String bruteForce(boolean withTenths) {
    Geometry centre = GeometryUtils.GEOGRAPHY_FACTORY.createPoint(new Coordinate(LNG, LAT));
    int[] ids =
        IntStream.range(0, ROWS)
            .filter(id -> withTenths || id % 10 != 0)
            .filter(id -> StDistanceFunction.sphericalDistance(point(id), centre) < METERS)
            .toArray();
    return "[[" + ids.length + ", " + (double) IntStream.of(ids).sum() + "]]";
  }

  /** In the tables "nulls" and "shapes", every tenth row is one of those. */
  private static Map<String, Object> row(String table, int id) {
    if (id % 10 == 0 && table.equals("nulls")) {
      return Map.of("id", id);
    }
    Geometry value = id % 10 == 0 && table.equals("shapes") ? point(id).buffer(0.001) : point(id);
    return Map.of("id", id, "loc", GeometrySerializer.serialize(value));
  }

  private void build(String name) {
    EmbeddedTable table = pinot.createTable(CONFIG.formatted(name), SCHEMA);
    table.addSegment(IntStream.range(0, ROWS).mapToObj(id -> row(name, id)).toList());
    seen.put(name + ".dir", table.segmentDirs().get(0).toString());
    observe(name, name, table);
  }

  /** Serves another JVM's segment as it is, then reloads it twice. */
  private void load(Path segment) {
    String origin = segment.getParent().getFileName().toString().replace("_OFFLINE", "");
    String name = "loaded_" + origin;
    EmbeddedTable table = pinot.createTable(CONFIG.formatted(name), SCHEMA);
    table.loadSegmentAsIs(segment);
    observe(name, name, table);
    seen.put(name + ".rebuilt", String.valueOf(table.reload(table.config())));
    observe("reloaded_" + origin, name, table);
    seen.put(name + ".rebuiltAgain", String.valueOf(table.reload(table.config())));
  }

  private void observe(String key, String name, EmbeddedTable table) {
    ask(key + ".rows", "SELECT COUNT(DISTINCT id) FROM " + name);
    ask(key + ".circle", "SELECT COUNT(*), SUM(id) FROM " + name + CIRCLE);
    ask(key + ".plan", "EXPLAIN PLAN FOR SELECT id FROM " + name + CIRCLE);
    long bytes =
        table
            .segments()
            .get(0)
            .getSegmentMetadata()
            .getColumnMetadataFor("loc")
            .getIndexSizeFor(StandardIndexes.h3());
    seen.put(key + ".indexBytes", Long.toString(bytes));
  }

  private void runDocs(Path blocks) throws IOException {
    pinot
        .createTable(
            Files.readString(blocks.resolve("config")), Files.readString(blocks.resolve("schema")))
        .addSegment(
            IntStream.range(0, ROWS)
                .mapToObj(id -> point(id).getCoordinate())
                .map(at -> Map.<String, Object>of("lat", at.y, "lng", at.x))
                .toList());
    ask("docs.plan", Files.readString(blocks.resolve("sql")));
  }

  private void ask(String key, String sql) {
    try {
      seen.put(key, Arrays.deepToString(pinot.query(sql).rows().toArray()));
    } catch (QueryFailure e) {
      seen.put(key, "failed: " + e.getMessage());
    }
  }
}
