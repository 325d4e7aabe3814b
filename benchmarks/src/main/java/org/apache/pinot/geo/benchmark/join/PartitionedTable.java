package org.apache.pinot.geo.benchmark.join;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pinot.broker.routing.segmentpruner.SinglePartitionColumnSegmentPruner;
import org.apache.pinot.common.metadata.segment.SegmentPartitionMetadata;
import org.apache.pinot.common.metadata.segment.SegmentZKMetadata;
import org.apache.pinot.geo.benchmark.data.Dataset;
import org.apache.pinot.geo.benchmark.data.GeneratedPoints;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.data.Spread;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Comparison;
import org.apache.pinot.geo.benchmark.harness.Engine;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.apache.pinot.geo.benchmark.harness.Timing;
import org.apache.pinot.geo.benchmark.harness.Workload;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.function.Partitions;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.partition.PartitionLayout;
import org.apache.pinot.segment.spi.partition.metadata.ColumnPartitionMetadata;
import org.apache.pinot.sql.parsers.CalciteSqlCompiler;
import org.locationtech.jts.geom.Coordinate;

/** Clustered points with a segment for each partition, and what a local query over them costs. */
record PartitionedTable(String layout, List<List<Place>> partitions) implements Dataset {
  private static final int MOST_SEGMENTS = 1_000;
  private static final int MOST_ROWS = 1_000_000;
  private static final int METERS = 1_000;

  static void run(Bench bench, int rows) {
    Points points =
        new GeneratedPoints(
            Spread.CLUSTERED, Math.min(rows, MOST_ROWS), MOST_ROWS, bench.dataSeed());
    PartitionedTable data = of(points, Math.max(1, Math.min(MOST_SEGMENTS, rows / 1_000)));
    Table table = Table.indexed(data);
    String whole = bench.ours().open(table);
    List<Local> queries = new ArrayList<>();
    for (Place origin : bench.origins(points)) {
      int[] touched =
          Partitions.partitions(
              Shape.point(origin.lng(), origin.lat(), true), METERS, data.layout());
      queries.add(
          new Local("local" + queries.size(), origin.distanceSql() + " < " + METERS, touched));
    }
    bench.ours().call(engine -> mount(engine, table, queries));

    int segments = data.segments();
    Workload alone =
        engine ->
            each(queries, local -> () -> engine.pinot().query(local.sql(local.table(), false)));
    Map<String, Workload> ways = new LinkedHashMap<>();
    ways.put("partitions named, pruned by the broker", engine -> routed(engine, queries, segments));
    ways.put(
        "partitions named, pruned by the server",
        engine -> each(queries, local -> () -> engine.pinot().query(local.sql(whole, true))));
    ways.put(
        "partitions not named",
        engine -> each(queries, local -> () -> engine.pinot().query(local.sql(whole, false))));
    bench.ours().warmUp(Stream.concat(Stream.of(alone), ways.values().stream()).toList());
    Timing touched = bench.ours().time(alone, 2);
    Comparison comparison =
        Comparison.overhead("COUNT(*) within 1 km, " + data.name(), "Touched segments alone");
    ways.forEach((label, way) -> comparison.add(label, bench.ours().time(way, 2), touched));
    bench.print(
        comparison.note(
            "Target: within 3x, for the first row. It runs the broker's own pruner over every segment, then the query on those chosen."));
  }

  /** One query, and the table that has only its partitions' segments. */
  private record Local(String table, String filter, List<Integer> partitions)
      implements Serializable {
    Local(String table, String filter, int[] partitions) {
      this(table, filter, IntStream.of(partitions).boxed().toList());
    }

    String sql(String from, boolean named) {
      String list = partitions.stream().map(String::valueOf).collect(Collectors.joining(", "));
      return "SELECT COUNT(*) FROM "
          + from
          + " WHERE "
          + (named ? "part IN (" + list + ") AND " : "")
          + filter;
    }
  }

  private static List<Callable<Object>> each(
      List<Local> queries, Function<Local, Callable<Object>> call) {
    return queries.stream().map(call).toList();
  }

  private static boolean mount(Engine engine, Table table, List<Local> queries) throws Exception {
    String config = engine.open(table).config().toJsonString();
    for (Local local : queries) {
      EmbeddedTable own =
          engine
              .pinot()
              .createTable(config.replace(table.name(), local.table()), table.data().schema());
      for (int partition : local.partitions()) {
        own.mountSegment(engine.cache().get(table, partition));
      }
    }
    return true;
  }

  private static List<Callable<Object>> routed(Engine engine, List<Local> queries, int segments) {
    SinglePartitionColumnSegmentPruner pruner =
        new SinglePartitionColumnSegmentPruner("t_OFFLINE", "part");
    Set<String> names = new HashSet<>();
    for (int partition = 0; partition < segments; partition++) {
      SegmentZKMetadata segment = new SegmentZKMetadata("segment" + partition);
      segment.setPartitionMetadata(
          new SegmentPartitionMetadata(
              Map.of(
                  "part",
                  new ColumnPartitionMetadata("Modulo", segments, Set.of(partition), null))));
      names.add(segment.getSegmentName());
      pruner.refreshSegment(segment.getSegmentName(), segment.toZNRecord());
    }
    return each(
        queries,
        local ->
            () ->
                engine
                    .pinot()
                    .query(
                        local.sql(local.table(), true),
                        query -> {
                          Set<String> chosen =
                              pruner.prune(CalciteSqlCompiler.convertToBrokerRequest(query), names);
                          if (chosen.size() != local.partitions().size()) {
                            throw new IllegalStateException("The broker chose " + chosen);
                          }
                        }));
  }

  private static PartitionedTable of(Points points, int segments) {
    double[] xy = points.coordinates(0);
    List<Place> places =
        IntStream.range(0, points.size())
            .mapToObj(i -> new Place(xy[2 * i], xy[2 * i + 1]))
            .toList();
    PartitionLayout layout =
        PartitionLayout.of(
            places.stream()
                .limit(100L * segments)
                .map(Place::coordinate)
                .toArray(Coordinate[]::new),
            segments);
    List<List<Place>> partitions =
        Stream.<List<Place>>generate(ArrayList::new).limit(segments).toList();
    places.forEach(
        place -> partitions.get(layout.partitionOf(place.lng(), place.lat())).add(place));
    return new PartitionedTable(layout.text(), partitions);
  }

  @Override
  public String name() {
    return String.format(
        Locale.ROOT,
        "%,d points in %,d segments",
        partitions.stream().mapToInt(List::size).sum(),
        segments());
  }

  @Override
  public String schema() {
    return """
        {"schemaName": "parts", "metricFieldSpecs": [{"name": "amount", "dataType": "DOUBLE"}],
         "dimensionFieldSpecs": [{"name": "loc", "dataType": "BYTES"}, {"name": "part", "dataType": "INT"}],
         "dateTimeFieldSpecs": [{"name": "ts", "dataType": "LONG",
           "format": "EPOCH|MILLISECONDS", "granularity": "1:MILLISECONDS"}]}
        """;
  }

  @Override
  public int segments() {
    return partitions.size();
  }

  @Override
  public String segmentKey(int segment) {
    return "part-%x-%d-%d".formatted(layout.hashCode(), segment, partitions.get(segment).size());
  }

  @Override
  public Iterable<Map<String, Object>> rows(int segment) {
    return partitions.get(segment).stream()
        .map(
            place ->
                Map.<String, Object>of(
                    "loc",
                    GeometryBytes.point(place.lng(), place.lat(), true),
                    "part",
                    segment,
                    "ts",
                    1_700_000_000_000L))
        .toList();
  }
}
