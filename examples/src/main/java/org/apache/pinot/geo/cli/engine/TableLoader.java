package org.apache.pinot.geo.cli.engine;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.geo.cli.input.Column;
import org.apache.pinot.geo.cli.input.Columns;
import org.apache.pinot.geo.cli.input.InputException;
import org.apache.pinot.geo.cli.input.Row;
import org.apache.pinot.geo.cli.input.TableFile;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.spi.config.table.QuotaConfig;
import org.apache.pinot.spi.config.table.TableType;
import org.apache.pinot.spi.data.DimensionFieldSpec;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.apache.pinot.spi.data.FieldSpec.MaxLengthExceedStrategy;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.utils.builder.TableConfigBuilder;
import org.jspecify.annotations.Nullable;

/** Loads one file as a table, a segment at a time. */
public final class TableLoader {
  /** A dimension table needs a primary key. This one counts the file's rows from 1. */
  public static final String ZONE_KEY = "zone_row";

  private static final int ROWS_A_SEGMENT = 250_000;
  private static final long GEOMETRY_BYTES_A_SEGMENT = 64 << 20;

  private final TableFile file;
  private final boolean planar;
  private final boolean continueOnError;
  private final Consumer<String> notes;
  private final List<Map<String, Object>> pending = new ArrayList<>();
  private long pendingBytes;
  private long rows;
  private long unlocated;
  private @Nullable String firstError;

  public TableLoader(
      TableFile file, boolean planar, boolean continueOnError, Consumer<String> notes) {
    this.file = file;
    this.planar = planar;
    this.continueOnError = continueOnError;
    this.notes = notes;
  }

  public void load(Engine engine, String name, boolean asZones) throws IOException {
    Columns columns =
        Columns.survey(file, asZones ? List.of(Engine.GEO, ZONE_KEY) : List.of(Engine.GEO));
    EmbeddedTable table = create(engine, name, columns, asZones);
    file.forEach(
        row -> {
          add(row, columns, asZones);
          if (pending.size() == ROWS_A_SEGMENT || pendingBytes > GEOMETRY_BYTES_A_SEGMENT) {
            flush(table);
          }
        });
    // With no segment, Pinot would not know the types of a result's columns.
    if (!pending.isEmpty() || rows == 0) {
      flush(table);
    }
    notes.accept(
        String.format(Locale.ROOT, "%s: %,d rows, geo from the %s", name, rows, file.location())
            + (unlocated == 0 ? "" : String.format(Locale.ROOT, "; %,d with none", unlocated)));
    file.notes().forEach(note -> notes.accept(name + ": " + note));
    columns.notes().forEach(note -> notes.accept(name + ": " + note));
    if (firstError != null) {
      notes.accept(name + ": the first bad location is at " + firstError);
    }
  }

  private EmbeddedTable create(Engine engine, String name, Columns columns, boolean asZones) {
    Schema schema = new Schema();
    schema.setSchemaName(name);
    schema.addField(new DimensionFieldSpec(Engine.GEO, DataType.BYTES, true));
    List<String> raw = new ArrayList<>();
    for (Column column : columns.all()) {
      DimensionFieldSpec field = new DimensionFieldSpec(column.name(), column.type(), true);
      // Pinot would cut text at 512 characters.
      field.setMaxLengthExceedStrategy(MaxLengthExceedStrategy.NO_ACTION);
      schema.addField(field);
      if (column.hasLongText()) {
        raw.add(column.name());
      }
    }
    TableConfigBuilder config = new TableConfigBuilder(TableType.OFFLINE);
    return engine.createTable(asZones ? dimensionTable(config, schema) : config, schema, raw);
  }

  /** Makes a table a dimension table, and adds {@link #ZONE_KEY} to its schema. */
  public static TableConfigBuilder dimensionTable(TableConfigBuilder config, Schema schema) {
    schema.addField(new DimensionFieldSpec(ZONE_KEY, DataType.LONG, true));
    schema.setPrimaryKeyColumns(List.of(ZONE_KEY));
    return config.setIsDimTable(true).setQuotaConfig(new QuotaConfig("200M", null));
  }

  private void add(Row row, Columns columns, boolean asZones) {
    Map<String, Object> values = new HashMap<>();
    for (Column column : columns.all()) {
      Object value = column.valueIn(row);
      // Pinot cuts text at its first NUL, which is harmless only where NULs are padding.
      if (value instanceof String text && StringUtils.stripEnd(text, "\0").indexOf(0) >= 0) {
        throw new InputException(
            "%s, %s, column %s: Pinot cannot store the NUL character in %s"
                .formatted(file.name(), row.place(), column.name(), Excerpt.of(text)));
      }
      if (value != null) {
        values.put(column.name(), value);
      }
    }
    rows++;
    if (asZones) {
      values.put(ZONE_KEY, rows);
    }
    Shape shape = locate(row, columns);
    if (shape == null) {
      unlocated++;
    } else {
      values.put(Engine.GEO, shape.bytes());
      pendingBytes += shape.bytes().length;
    }
    pending.add(values);
  }

  private @Nullable Shape locate(Row row, Columns columns) {
    try {
      return file.location().read(row, columns.decimalMark(), planar);
    } catch (GeoException e) {
      String cause =
          String.valueOf(e.getMessage()).replace("read it as planar geometry", "pass --planar");
      String error = file.name() + ", " + row.place() + ", " + file.location() + ": " + cause;
      if (!continueOnError) {
        throw new InputException(error);
      }
      firstError = firstError == null ? error : firstError;
      return null;
    }
  }

  private void flush(EmbeddedTable table) {
    table.addSegment(pending);
    pending.clear();
    pendingBytes = 0;
  }
}
