package org.apache.pinot.geo.cases;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.pinot.common.function.FunctionUtils;
import org.apache.pinot.common.utils.DataSchema.ColumnDataType;

/** A function and the values of its arguments. A shape is its stored bytes. */
record Call(String function, List<Object> arguments) {
  /** The call in SQL, with the chosen arguments as constants and the rest read from columns. */
  String sql(IntPredicate constant) {
    return sql(
        i -> constant.test(i) || arguments.get(i) == null ? literal(arguments.get(i)) : column(i),
        function);
  }

  String sql(IntFunction<String> argument, String name) {
    return IntStream.range(0, arguments.size())
        .mapToObj(argument)
        .collect(joining(", ", name + "(", ")"));
  }

  String onColumns() {
    return sql(i -> false);
  }

  ColumnDataType type(int argument) {
    return FunctionUtils.getColumnDataType(arguments.get(argument).getClass());
  }

  /** Calls share the column of each type and position. */
  String column(int argument) {
    return type(argument).name().toLowerCase(Locale.ROOT) + argument;
  }

  Call with(int argument, Object value) {
    List<Object> changed = new ArrayList<>(arguments);
    changed.set(argument, value);
    return new Call(function, changed);
  }

  static String literal(Object value) {
    if (value instanceof byte[] bytes) {
      return "hexToBytes('" + HexFormat.of().formatHex(bytes) + "')";
    }
    if (value instanceof String text) {
      return "'" + text.replace("'", "''") + "'";
    }
    if (value instanceof Double number && !Double.isFinite(number)) {
      return "CAST('" + number + "' AS DOUBLE)";
    }
    if (value != null && value.getClass().isArray()) {
      return elements(value).stream().map(Call::literal).collect(joining(", ", "ARRAY[", "]"));
    }
    return String.valueOf(value);
  }

  static List<Object> elements(Object array) {
    return IntStream.range(0, Array.getLength(array)).mapToObj(i -> Array.get(array, i)).toList();
  }

  /** A value as a record reader hands it to Pinot. */
  static Object asRead(Object value) {
    return value.getClass().isArray() && !(value instanceof byte[])
        ? elements(value).toArray()
        : value;
  }
}
