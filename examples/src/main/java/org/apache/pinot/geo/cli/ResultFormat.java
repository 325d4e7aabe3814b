package org.apache.pinot.geo.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.common.response.broker.ResultTable;
import org.apache.pinot.common.utils.DataSchema.ColumnDataType;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.jspecify.annotations.Nullable;

/** How a query's result is printed. Geometry is shown as WKT, and other bytes as hex. */
enum ResultFormat {
  TABLE,
  CSV,
  JSON;

  private static final int WIDEST_CELL = 100;
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  /** What a spreadsheet would run: text with one of these starts, unless it is just a number. */
  private static final Pattern FORMULA = Pattern.compile("(?![+-][\\d.]*$)\\s*[=+@-]");

  void print(ResultTable result, PrintWriter out) throws IOException {
    List<String> names = List.of(result.getDataSchema().getColumnNames());
    ColumnDataType[] types = result.getDataSchema().getColumnDataTypes();
    List<@Nullable Object[]> rows = new ArrayList<>();
    for (Object[] row : result.getRows()) {
      @Nullable Object[] shown = new Object[row.length];
      Arrays.setAll(shown, i -> types[i] == ColumnDataType.BYTES ? bytes(row[i]) : row[i]);
      rows.add(shown);
    }
    switch (this) {
      case TABLE -> table(names, types, rows, out);
      case CSV -> csv(names, rows, out);
      case JSON -> json(names, rows, out);
    }
  }

  /** Escapes what a terminal would obey. */
  static String printable(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(
            control ->
                Matcher.quoteReplacement(
                    switch (control.group()) {
                      case "\n" -> "\\n";
                      case "\t" -> "\\t";
                      default -> "\\x%02x".formatted((int) control.group().charAt(0));
                    }));
  }

  private static @Nullable Object bytes(@Nullable Object hex) {
    try {
      Shape shape = hex == null ? null : Shape.of(HexFormat.of().parseHex(hex.toString()));
      return shape == null ? null : shape.geometry().toText();
    } catch (GeoException notAGeometry) {
      return hex;
    }
  }

  private static void table(
      List<String> names, ColumnDataType[] types, List<@Nullable Object[]> rows, PrintWriter out) {
    List<String[]> lines = new ArrayList<>();
    lines.add(names.stream().map(ResultFormat::tableCell).toArray(String[]::new));
    rows.forEach(
        row -> lines.add(Arrays.stream(row).map(ResultFormat::tableCell).toArray(String[]::new)));
    int[] widths = new int[names.size()];
    for (String[] line : lines) {
      Arrays.setAll(widths, i -> Math.max(widths[i], line[i].length()));
    }
    lines.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toArray(String[]::new));
    for (String[] line : lines) {
      out.println(
          IntStream.range(0, widths.length)
              .mapToObj(
                  i ->
                      types[i].isNumber()
                          ? StringUtils.leftPad(line[i], widths[i])
                          : StringUtils.rightPad(line[i], widths[i]))
              .collect(joining("  "))
              .stripTrailing());
    }
  }

  private static String tableCell(@Nullable Object value) {
    return printable(StringUtils.abbreviate(text(value), WIDEST_CELL));
  }

  private static void csv(List<String> names, List<@Nullable Object[]> rows, PrintWriter out)
      throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();
    format.printRecord(out, names.stream().map(ResultFormat::csvCell).toArray());
    for (@Nullable Object[] row : rows) {
      format.printRecord(out, Arrays.stream(row).map(ResultFormat::csvCell).toArray());
    }
  }

  private static String csvCell(@Nullable Object value) {
    if (value instanceof String text && FORMULA.matcher(text).lookingAt()) {
      return "'" + text;
    }
    return value == null ? "" : text(value);
  }

  private static void json(List<String> names, List<@Nullable Object[]> rows, PrintWriter out)
      throws IOException {
    try (JsonGenerator json =
        new ObjectMapper()
            .createGenerator(out)
            .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
            .disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM)
            .useDefaultPrettyPrinter()) {
      json.writeStartArray();
      for (@Nullable Object[] row : rows) {
        json.writeStartObject();
        for (int i = 0; i < row.length; i++) {
          json.writeObjectField(names.get(i), row[i]);
        }
        json.writeEndObject();
      }
      json.writeEndArray();
    }
    out.println();
  }

  private static String text(@Nullable Object value) {
    if (value instanceof Double number && Double.isFinite(number)) {
      return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
    if (value != null && value.getClass().isArray()) {
      return IntStream.range(0, Array.getLength(value))
          .mapToObj(i -> text(Array.get(value, i)))
          .collect(joining(", ", "[", "]"));
    }
    return String.valueOf(value);
  }
}
