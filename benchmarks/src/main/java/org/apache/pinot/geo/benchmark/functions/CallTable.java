package org.apache.pinot.geo.benchmark.functions;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.apache.pinot.common.function.FunctionUtils;
import org.apache.pinot.common.utils.DataSchema.ColumnDataType;
import org.apache.pinot.geo.benchmark.harness.Engine;
import org.apache.pinot.geo.benchmark.harness.Stopwatch;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.spi.config.table.FieldConfig;
import org.apache.pinot.spi.config.table.TableType;
import org.apache.pinot.spi.data.DimensionFieldSpec;
import org.apache.pinot.spi.data.FieldSpec;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.utils.builder.TableConfigBuilder;

/** A table and the calls on it, in our JVM. Each call runs on a few milliseconds' rows. */
final class CallTable {
  /** The inputs that every function is timed on. */
  enum Inputs {
    SMALL("Shapes of 16 vertices", 10_000, 16),
    LARGE("Shapes of 1,000 vertices", 256, 1_000),
    EXAMPLES("The other functions, on the arguments of their examples", 10_000, 0);

    final String title;
    private final int rows;
    private final int vertices;

    Inputs(String title, int rows, int vertices) {
      this.title = title;
      this.rows = rows;
      this.vertices = vertices;
    }
  }

  private static final double MICROS_A_QUERY = 1_500;

  private final EmbeddedPinot pinot;
  private final String name;
  private final List<Map<String, Object>> rows = new ArrayList<>();
  private final List<TimedCall> calls;
  private final int[] rowCounts;

  private CallTable(EmbeddedPinot pinot, Inputs inputs) {
    this.pinot = pinot;
    name = "functions" + inputs;
    ExampleCalls examples = inputs == Inputs.EXAMPLES ? new ExampleCalls(ShapeCalls.all()) : null;
    for (int id = 0; id < inputs.rows; id++) {
      rows.add(
          examples == null ? ShapeCalls.row(id, inputs.vertices) : new HashMap<>(examples.row));
      rows.get(id).put("id", id);
    }
    calls = examples == null ? ShapeCalls.all() : examples.calls;
    rowCounts = new int[calls.size()];
    Arrays.fill(rowCounts, 1);
    load();
  }

  static CallTable of(Engine engine, Inputs inputs) throws Exception {
    return engine.keep(
        "functions" + inputs, CallTable.class, () -> new CallTable(engine.pinot(), inputs));
  }

  private void load() {
    Schema schema = new Schema();
    List<FieldConfig> raw = new ArrayList<>();
    rows.get(0)
        .forEach(
            (column, value) -> {
              ColumnDataType type =
                  Objects.requireNonNull(FunctionUtils.getColumnDataType(value.getClass()));
              FieldSpec field = new DimensionFieldSpec(column, type.toDataType(), !type.isArray());
              field.setMaxLength(Integer.MAX_VALUE);
              schema.addField(field);
              if (!column.equals("id") && !type.isArray()) {
                raw.add(
                    new FieldConfig.Builder(column)
                        .withEncodingType(FieldConfig.EncodingType.RAW)
                        .withCompressionCodec(FieldConfig.CompressionCodec.PASS_THROUGH)
                        .build());
              }
            });
    List<Map<String, Object>> asRead =
        rows.stream().<Map<String, Object>>map(HashMap::new).toList();
    asRead.forEach(row -> row.replaceAll((column, value) -> boxed(value)));
    pinot
        .createTable(
            new TableConfigBuilder(TableType.OFFLINE)
                .setTableName(name)
                .setFieldConfigList(raw)
                .build(),
            schema)
        .addSegment(asRead);
  }

  private static Object boxed(Object value) {
    return (value.getClass().isArray() && !(value instanceof byte[]))
        ? IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).toArray()
        : value;
  }

  String[] labels() {
    return calls.stream()
        .map(call -> call.sql().replaceAll("\\bv\\d+", "_"))
        .toArray(String[]::new);
  }

  /** Every call on one row: enough to warm up Pinot's own path. */
  List<Callable<Object>> onOneRow() {
    return IntStream.range(0, calls.size()).mapToObj(this::sql).toList();
  }

  /** Settles how many rows a call is timed on. */
  int calibrate(int call) throws Exception {
    rowCounts[call] = 1;
    sql(call).call();
    double oneRow = micros(call);
    for (double spent = oneRow / 4;
        spent < MICROS_A_QUERY && rowCounts[call] < rows.size();
        spent = micros(call) - oneRow) {
      rowCounts[call] = Math.min(rows.size(), 4 * rowCounts[call]);
    }
    return rowCounts[call];
  }

  private double micros(int call) throws Exception {
    return Stopwatch.measure(List.of(sql(call)), 0).mean();
  }

  Callable<Object> sql(int call) {
    return count(call, calls.get(call).filter());
  }

  /** The same query, with one of Pinot's own cheap tests on each column in place of the call. */
  Callable<Object> reading(int call) {
    return count(
        call,
        calls.get(call).columns().stream()
            .distinct()
            .map(this::anyValue)
            .collect(joining(" AND ")));
  }

  private String anyValue(String column) {
    Object value = Objects.requireNonNull(rows.get(0).get(column));
    if (value instanceof byte[] || value instanceof String) {
      return column + " <> 'ff'";
    }
    return value.getClass().isArray() ? "arrayLength(" + column + ") > 0" : "id >= 0";
  }

  private Callable<Object> count(int call, String filter) {
    String sql =
        "SELECT COUNT(*) FROM %s WHERE id < %d AND %s".formatted(name, rowCounts[call], filter);
    return () -> pinot.query(sql);
  }

  boolean hasBare(int call) {
    return calls.get(call).bare() != null;
  }

  Callable<Object> bare(int call) {
    TimedCall.Bare bare = Objects.requireNonNull(calls.get(call).bare());
    List<Object[]> arguments =
        rows.subList(0, rowCounts[call]).stream()
            .map(row -> calls.get(call).columns().stream().map(row::get).toArray())
            .toList();
    // Kept, so that the compiler cannot drop the work.
    Object[] results = new Object[arguments.size()];
    return () -> {
      for (int i = 0; i < results.length; i++) {
        results[i] = bare.call(arguments.get(i));
      }
      return results.length;
    };
  }
}
