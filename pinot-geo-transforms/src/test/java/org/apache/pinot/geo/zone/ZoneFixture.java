package org.apache.pinot.geo.zone;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.embedded.QueryFailure;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.geo.ingest.function.Locations;
import org.apache.pinot.spi.config.table.TableType;
import org.apache.pinot.spi.config.table.ingestion.IngestionConfig;
import org.apache.pinot.spi.config.table.ingestion.TransformConfig;
import org.apache.pinot.spi.data.DimensionFieldSpec;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.utils.builder.TableConfigBuilder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A Pinot and a zone directory for each test. */
abstract class ZoneFixture {
  static final String NULLS_ON = "SET enableNullHandling = true; ";

  @TempDir Path dir;
  Path zoneDir;
  EmbeddedPinot pinot;

  @BeforeEach
  void start() throws IOException {
    zoneDir = Files.createDirectory(dir.resolve("zones"));
    System.setProperty(ZoneFiles.DIRECTORY_PROPERTY, zoneDir.toString());
    pinot = new EmbeddedPinot(dir.resolve("data"), 4);
  }

  @AfterEach
  void stop() {
    pinot.close();
    System.clearProperty(ZoneFiles.DIRECTORY_PROPERTY);
  }

  /**
   * Its key is the INT column {@code id}. Other columns are "name TYPE" or "name TYPE = transform".
   */
  EmbeddedTable table(String name, boolean dimension, String... columns) {
    Schema schema = new Schema();
    schema.setSchemaName(name);
    schema.addField(new DimensionFieldSpec("id", DataType.INT, true));
    schema.setPrimaryKeyColumns(List.of("id"));
    List<TransformConfig> transforms = new ArrayList<>();
    for (String column : columns) {
      String[] words = column.split(" ", 4);
      DataType type = DataType.valueOf(words[1].replace("[]", ""));
      schema.addField(new DimensionFieldSpec(words[0], type, !words[1].endsWith("[]")));
      if (words.length == 4) {
        transforms.add(new TransformConfig(words[0], words[3]));
      }
    }
    IngestionConfig ingestion = new IngestionConfig();
    ingestion.setTransformConfigs(transforms);
    return pinot.createTable(
        new TableConfigBuilder(TableType.OFFLINE)
            .setTableName(name)
            .setIsDimTable(dimension)
            .setNullHandlingEnabled(true)
            .setIngestionConfig(dimension ? null : ingestion)
            .build(),
        schema);
  }

  static byte[] geometry(String wkt) {
    return Locations.geoParse(wkt, "geometry").bytes();
  }

  static byte[] geography(String wkt) {
    return Locations.geoParse(wkt).bytes();
  }

  /** From the equator to 2 degrees north. */
  static String strip(int west, int east) {
    return "POLYGON((%1$d 0, %2$d 0, %2$d 2, %1$d 2, %1$d 0))".formatted(west, east);
  }

  static Map<String, Object> row(int id, String name, byte[] shape) {
    return Map.of("id", id, "name", name, "geo", shape);
  }

  static Map<String, Object> point(int id, double x, double y) {
    return Map.of("id", id, "loc", GeometryBytes.point(x, y, true));
  }

  /** Each row's cells, joined by spaces. */
  List<String> rows(String sql) {
    return pinot.query(sql).rows().stream()
        .map(row -> Arrays.deepToString(row).replaceAll("^.|.$", "").replace(",", ""))
        .toList();
  }

  void assertFails(String sql, String cause) {
    String message = assertThrows(QueryFailure.class, () -> pinot.query(sql)).getMessage();
    assertTrue(message.contains(cause), message);
  }
}
