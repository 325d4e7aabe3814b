package org.apache.pinot.geo.cases;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.spi.config.table.TableType;
import org.apache.pinot.spi.config.table.ingestion.IngestionConfig;
import org.apache.pinot.spi.config.table.ingestion.TransformConfig;
import org.apache.pinot.spi.data.DimensionFieldSpec;
import org.apache.pinot.spi.data.FieldSpec;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.utils.builder.TableConfigBuilder;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

/** One Pinot for the tests of this module. Each test names its own tables. */
public final class TestPinot {
  public static final String NULLS_ON = "SET enableNullHandling = true; ";
  public static final EmbeddedPinot PINOT = start();

  private TestPinot() {}

  private static EmbeddedPinot start() {
    try {
      return new EmbeddedPinot(Files.createTempDirectory(Path.of("target"), "pinot"), 4);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static FieldSpec column(String name, DataType type, boolean singleValue) {
    FieldSpec column = new DimensionFieldSpec(name, type, singleValue);
    column.setMaxLength(Integer.MAX_VALUE);
    return column;
  }

  /** A table with an INT column {@code id} and the given ones, which records nulls. */
  public static EmbeddedTable table(
      String name, List<FieldSpec> columns, Map<String, String> transforms) {
    Schema schema = new Schema();
    schema.setSchemaName(name);
    schema.addField(column("id", DataType.INT, true));
    columns.forEach(schema::addField);
    IngestionConfig ingestion = new IngestionConfig();
    ingestion.setTransformConfigs(
        transforms.entrySet().stream()
            .map(each -> new TransformConfig(each.getKey(), each.getValue()))
            .toList());
    return PINOT.createTable(
        new TableConfigBuilder(TableType.OFFLINE)
            .setTableName(name)
            .setNullHandlingEnabled(true)
            .setIngestionConfig(ingestion)
            .build(),
        schema);
  }

  public static Geometry wkt(String text) {
    try {
      return new WKTReader().read(text);
    } catch (ParseException e) {
      throw new IllegalArgumentException(text, e);
    }
  }

  public static byte[] bytes(String text, boolean geography) {
    return Shape.of(wkt(text), geography).bytes();
  }
}
