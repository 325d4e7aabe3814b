package org.apache.pinot.geo.cli.input;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the row of units that instruments and data portals put under a header from a record. */
final class UnitsRow {
  private static final Pattern NUMBER =
      Pattern.compile("[-+−]?[.,]?\\d[\\d.,\\h]*([eE][-+]?\\d+)?");
  private static final Pattern DEGREES = Pattern.compile("(?i)\\D*(°|deg)\\D*");

  private UnitsRow() {}

  /**
   * True if the first row has no number and no geometry, and either gives degrees as its location
   * or has text only above columns of numbers.
   */
  static boolean leads(List<Row> rows, LocationColumns location) {
    if (rows.size() < 2) {
      return false;
    }
    Row first = rows.get(0);
    if (first.cells().values().stream()
        .anyMatch(cell -> matches(NUMBER, cell) || LocationColumns.isGeometry(cell))) {
      return false;
    }
    List<String> filled =
        first.cells().keySet().stream().filter(name -> hasValue(first, name)).toList();
    List<Row> below = rows.subList(1, rows.size());
    return location.names().stream().allMatch(name -> matches(DEGREES, first.cells().get(name)))
        || (!filled.isEmpty() && filled.stream().allMatch(name -> holdsNumbers(below, name)));
  }

  private static boolean holdsNumbers(List<Row> rows, String column) {
    List<Row> filled = rows.stream().filter(row -> hasValue(row, column)).toList();
    return !filled.isEmpty()
        && filled.stream().allMatch(row -> matches(NUMBER, row.cells().get(column)));
  }

  private static boolean hasValue(Row row, String column) {
    Object cell = row.cells().get(column);
    return cell != null && !Column.isAbsentNumber(cell);
  }

  private static boolean matches(Pattern pattern, @Nullable Object cell) {
    return pattern.matcher(Objects.toString(cell, "")).matches();
  }
}
