package org.apache.pinot.geo.zone;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.pinot.core.segment.processing.framework.SegmentProcessorConfig;
import org.apache.pinot.core.segment.processing.framework.SegmentProcessorFramework;
import org.apache.pinot.core.segment.processing.partitioner.PartitionerConfig;
import org.apache.pinot.core.segment.processing.partitioner.PartitionerFactory.PartitionerType;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.embedded.MapRecordReader;
import org.apache.pinot.geo.embedded.QueryResult;
import org.apache.pinot.geo.function.H3Indexing;
import org.apache.pinot.geo.testing.Docs;
import org.apache.pinot.geo.testing.Places;
import org.apache.pinot.spi.data.readers.RecordReader;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;

/** Runs the pages on cells, joins and partitioning. Multi-stage SQL needs the cluster test. */
class JoinDocsTest extends ZoneFixture {
  private static final String SCHEMA =
      """
      {"schemaName": "t", "dimensionFieldSpecs": [{"name": "id", "dataType": "INT"}, %s],
       "metricFieldSpecs": [{"name": "amount", "dataType": "INT"}]}
      """;
  private static final String LOC = "{\"name\": \"loc\", \"dataType\": \"BYTES\"}";
  private static final String MITTE =
      "POLYGON((13.36 52.5, 13.43 52.5, 13.43 52.54, 13.36 52.54, 13.36 52.5))";

  /** Two in Mitte, one 20 km east of it, and one with no place. */
  private static final List<Map<String, Object>> ORDERS =
      List.of(
          Map.of("id", 1, "lat", 52.5, "lon", 13.7, "amount", 1),
          Map.of("id", 2, "lat", 52.52, "lon", 13.4, "amount", 20),
          Map.of("id", 3, "lat", 52.521, "lon", 13.401, "amount", 300),
          Map.of("id", 4, "amount", 4000));

  /** The orders, ingested as a page's first JSON block says. */
  private void load(String page, String columns) throws IOException {
    String config =
        """
        {"tableName": "orders", "tableType": "OFFLINE", "tenants": {}, "metadata": {},
         "segmentsConfig": {"replication": "1"}, "tableIndexConfig": {}, "ingestionConfig": %s}
        """;
    pinot
        .createTable(config.formatted(Docs.blocks(page, "json").get(0)), SCHEMA.formatted(columns))
        .addSegment(ORDERS);
    table("zones", true, "name STRING", "geo BYTES")
        .addSegment(List.of(row(1, "Mitte", geography(MITTE))));
  }

  private List<List<String>> answers(String page) throws IOException {
    return Docs.blocks(page, "sql").stream()
        .filter(sql -> !sql.contains("useMultistageEngine"))
        .map(this::rows)
        .toList();
  }

  @Test
  void cells() throws IOException {
    load("docs/h3.md", "{\"name\": \"cell\", \"dataType\": \"LONG\"}");
    List<List<String>> answers = answers("docs/h3.md");
    assertEquals(
        List.of("2", "1"),
        answers.get(0).stream().map(row -> row.replaceFirst("^861f\\w+ ", "")).toList());
    assertEquals(List.of("Mitte 47 32"), answers.get(1));
    assertTrue(
        answers.get(2).size() >= 2
            && answers.get(2).stream().allMatch(row -> row.contains("\"Polygon\"")));
    assertTrue(answers.get(3).get(0).startsWith("MULTIPOLYGON"));
    assertEquals(4, answers.size());
  }

  @Test
  void joins() throws IOException {
    Files.writeString(
        zoneDir.resolve("districts_v1.geojson"),
        """
        {"type": "FeatureCollection", "features": [{"type": "Feature", "properties": {"name": "Ost"},
         "geometry": {"type": "Polygon", "coordinates": [[[13.5, 52], [14, 52], [14, 53], [13.5, 53], [13.5, 52]]]}}]}
        """);
    load("docs/joins.md", LOC + ", {\"name\": \"district\", \"dataType\": \"STRING\"}");
    table("stores", true, "name STRING", "loc BYTES")
        .addSegment(
            List.of(
                Map.of("id", 1, "name", "Dom", "loc", geography("POINT(13.4 52.519)")),
                Map.of("id", 2, "name", "Markt", "loc", geography("POINT(13.402 52.522)"))));
    assertEquals(
        List.of("Ost", "null", "null", "null"), rows("SELECT district FROM orders ORDER BY id"));
    List<List<String>> answers = answers("docs/joins.md");
    assertEquals(
        List.of(
            List.of(" 2 4001.0", "Mitte 2 320.0"),
            List.of("2"),
            List.of("Dom 2", "Markt 2"),
            List.of("1 ", "2 Dom", "3 Markt", "4 "),
            List.of("Mitte")),
        answers.subList(0, answers.size() - 1));
    assertEquals(H3Indexing.geoToH3(13.4, 52.52, 5) + " 2", answers.get(answers.size() - 1).get(0));
  }

  @Test
  void partitioning() throws Exception {
    Random random = new Random(1);
    List<Map<String, Object>> orders = new ArrayList<>(List.of(Map.of("id", -1)));
    for (int id = 0; id < 16_000; id++) {
      Coordinate at =
          Places.near(random, new Coordinate(13.4, 52.5), random.nextInt(5) == 0 ? 30 : 0.2, true);
      orders.add(point(id, at.x, at.y));
    }
    table("orders", false, "loc BYTES").addSegment(orders);
    List<String> sql = Docs.blocks("docs/partitioning.md", "sql");
    String layout = (String) pinot.query(sql.get(0)).value();
    EmbeddedTable table =
        pinot.createTable(
            Docs.blocks("docs/partitioning.md", "json").get(0).replace("LAYOUT", layout),
            SCHEMA.formatted(
                LOC + ", {\"name\": \"part\", \"dataType\": \"INT\", \"defaultNullValue\": 0}"));
    regroup(table, orders).forEach(segment -> table.loadSegment(segment.toPath()));

    assertEquals(16, table.segments().size());
    for (var segment : table.segments()) {
      assertEquals(1, segment.getDataSource("part").getDataSourceMetadata().getPartitions().size());
      assertEquals(1000, segment.getSegmentMetadata().getTotalDocs(), 350);
    }
    String partitions =
        rows(sql.get(1).replace("LAYOUT", layout))
            .get(0)
            .replaceAll("[\\[\\]]", "")
            .replace(' ', ',');
    QueryResult pruned = pinot.query(sql.get(2).replace("PARTITIONS", partitions));
    assertEquals(
        pinot.query(sql.get(2).replace("part IN (PARTITIONS) AND", "")).value(), pruned.value());
    assertTrue((long) pruned.value() > 500);
    assertTrue(pruned.response().getNumSegmentsPrunedByServer() >= 8, partitions);
  }

  /** As the minion's merge and real-time-to-offline tasks do. */
  private List<File> regroup(EmbeddedTable table, List<Map<String, Object>> rows) throws Exception {
    PartitionerConfig byPart =
        new PartitionerConfig.Builder()
            .setPartitionerType(PartitionerType.TABLE_PARTITION_CONFIG)
            .setColumnName("part")
            .setColumnPartitionConfig(
                table
                    .config()
                    .getIndexingConfig()
                    .getSegmentPartitionConfig()
                    .getColumnPartitionMap()
                    .get("part"))
            .build();
    SegmentProcessorConfig config =
        new SegmentProcessorConfig.Builder()
            .setTableConfig(table.config())
            .setSchema(table.schema())
            .setPartitionerConfigs(List.of(byPart))
            .build();
    List<RecordReader> readers = List.of(new MapRecordReader(rows));
    return new SegmentProcessorFramework(
            readers, config, Files.createDirectory(dir.resolve("minion")).toFile())
        .process();
  }
}
