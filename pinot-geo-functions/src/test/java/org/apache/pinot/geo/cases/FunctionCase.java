package org.apache.pinot.geo.cases;

import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pinot.common.function.FunctionUtils;
import org.apache.pinot.common.utils.DataSchema.ColumnDataType;
import org.apache.pinot.geo.embedded.QueryFailure;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.SqlFunction;
import org.locationtech.jts.geom.Geometry;

/**
 * One line of a file in {@code src/test/resources/cases}: {@code name | argument | ... => answer}.
 *
 * <ul>
 *   <li>A shape is WKT, after {@code geography} if it is one. Bytes are hexadecimal, an array is
 *       {@code [a; b]}, and {@code null} is SQL NULL.
 *   <li>Numbers and ordinates must agree to 1e-9. After {@code ~} they must agree to 1e-6, and the
 *       order of vertices, members and elements is free.
 *   <li>{@code error: text} expects a failure whose message holds the text.
 *   <li>{@code [scan]} at the end leaves out the broker and ingest, where stock's scalar of the
 *       same name answers otherwise.
 * </ul>
 */
record FunctionCase(
    String line,
    SqlFunction function,
    Method overload,
    Call call,
    String answer,
    boolean scanOnly) {
  private static final String GEOGRAPHY = "geography ";
  private static final String ERROR = "error: ";
  private static final String SCAN_ONLY = " [scan]";

  static List<FunctionCase> all() {
    Pattern wanted = Pattern.compile(System.getProperty("cases", ""));
    Map<String, SqlFunction> functions = new HashMap<>();
    SqlFunction.all().forEach(function -> functions.put(function.sqlName(), function));
    List<FunctionCase> cases = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases"))) {
      for (Path file : files.sorted().toList()) {
        if (wanted.matcher(file.getFileName().toString()).find()) {
          Files.readAllLines(file).stream()
              .filter(line -> !line.isBlank() && !line.startsWith("#"))
              .forEach(line -> cases.add(parse(line, functions)));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return cases;
  }

  /** The first case of each overload that has an answer. */
  static List<FunctionCase> firstOfEach(List<FunctionCase> cases) {
    Set<Method> seen = new HashSet<>();
    return cases.stream().filter(each -> !each.fails() && seen.add(each.overload())).toList();
  }

  private static FunctionCase parse(String line, Map<String, SqlFunction> functions) {
    String[] sides = line.replace(SCAN_ONLY, "").split(" =>", 2);
    String[] cells = sides[0].split(" \\| ", -1);
    SqlFunction function = functions.get(cells[0].strip());
    assertNotNull(function, "no such function: " + line);
    Method overload =
        function.overloads().stream()
            .filter(each -> each.getParameterCount() == cells.length - 1)
            .findFirst()
            .orElseThrow(() -> new AssertionError("no such overload: " + line));
    List<Object> arguments = new ArrayList<>();
    for (Class<?> type : overload.getParameterTypes()) {
      arguments.add(value(cells[arguments.size() + 1].strip(), type));
    }
    return new FunctionCase(
        line,
        function,
        overload,
        new Call(function.sqlName(), arguments),
        sides[1].strip(),
        line.endsWith(SCAN_ONLY));
  }

  private static Object value(String text, Class<?> type) {
    if (text.equals("null")) {
      return null;
    }
    return switch (type.getSimpleName()) {
      case "Shape" -> TestPinot.bytes(text.replace(GEOGRAPHY, ""), text.startsWith(GEOGRAPHY));
      case "byte[]" -> HexFormat.of().parseHex(text);
      case "int", "Integer" -> Integer.valueOf(text);
      case "long", "Long" -> Long.decode(text);
      case "double", "Double" -> Double.valueOf(text);
      case "boolean", "Boolean" -> Boolean.valueOf(text);
      case "String" -> text;
      case "Object" -> text.matches("-?[\\d.]+") ? Double.valueOf(text) : text;
      default -> array(text.substring(1, text.length() - 1), type.getComponentType());
    };
  }

  private static Object array(String text, Class<?> element) {
    String[] cells = text.isEmpty() ? new String[0] : text.split("; ");
    Object array = Array.newInstance(element, cells.length);
    for (int i = 0; i < cells.length; i++) {
      Array.set(array, i, value(cells[i], element));
    }
    return array;
  }

  boolean fails() {
    return answer.startsWith(ERROR);
  }

  /** Whether the broker and ingest, which call the scalar, must give this answer too. */
  boolean holdsForScalar() {
    return !scanOnly && !(fails() && function.servesOnlyScans());
  }

  ColumnDataType resultType() {
    Class<?> type = overload.getReturnType();
    return FunctionUtils.getColumnDataType(type == Shape.class ? byte[].class : type);
  }

  /** Checks what a query gives, or how it fails. */
  void check(String place, Supplier<Object> query) {
    if (fails()) {
      String message = assertThrows(QueryFailure.class, query::get, place).getMessage();
      assertTrue(message.contains(answer.substring(ERROR.length())), place + ": " + message);
      return;
    }
    Object actual = query.get();
    Object expected =
        value(isLoose() ? answer.substring(1).strip() : answer, overload.getReturnType());
    if (actual instanceof String hex && resultType() == ColumnDataType.BYTES) {
      actual = HexFormat.of().parseHex(hex);
    }
    if (!agree(expected, actual)) {
      fail("%s: %s gave %s".formatted(place, line, shown(actual)));
    }
  }

  private boolean isLoose() {
    return answer.startsWith("~ ");
  }

  private boolean agree(Object expected, Object actual) {
    double tolerance = isLoose() ? 1e-6 : 1e-9;
    if (expected == null || actual == null) {
      return expected == actual;
    }
    if (overload.getReturnType() == Shape.class) {
      Shape wanted = Shape.of((byte[]) expected);
      Shape got = Shape.of((byte[]) actual);
      UnaryOperator<Geometry> order = isLoose() ? Geometry::norm : UnaryOperator.identity();
      return got != null
          && wanted.isGeography() == got.isGeography()
          && order.apply(wanted.geometry()).equalsExact(order.apply(got.geometry()), tolerance);
    }
    if (expected instanceof Double number) {
      return number.equals(actual)
          || Math.abs(number - (Double) actual) <= tolerance * Math.max(1, Math.abs(number));
    }
    if (expected.getClass().isArray() && !(expected instanceof byte[])) {
      List<Object> wanted = ordered(expected);
      List<Object> got = ordered(actual);
      return wanted.size() == got.size()
          && IntStream.range(0, got.size()).allMatch(i -> agree(wanted.get(i), got.get(i)));
    }
    return Objects.deepEquals(expected, actual);
  }

  private List<Object> ordered(Object array) {
    List<Object> elements = Call.elements(array);
    return isLoose() && !(array instanceof double[])
        ? elements.stream().sorted().toList()
        : elements;
  }

  private String shown(Object actual) {
    if (actual instanceof byte[] bytes
        && bytes.length > 0
        && overload.getReturnType() == Shape.class) {
      return (Shape.of(bytes).isGeography() ? GEOGRAPHY : "") + Shape.of(bytes).geometry();
    }
    return Call.literal(actual);
  }
}
