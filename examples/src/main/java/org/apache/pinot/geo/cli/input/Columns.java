package org.apache.pinot.geo.cli.input;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.geo.format.Excerpt;

/** The columns of a file, typed and named for SQL, with notes on what a user might not expect. */
public record Columns(List<Column> all, DecimalMark decimalMark, List<String> notes) {
  private static final int MOST_COLUMNS = 2000;

  /** Pinot names files after columns. */
  private static final int LONGEST_NAME = 60;

  /** Reads the whole file. {@code reserved} are the names of the columns that will be added. */
  public static Columns survey(TableFile file, List<String> reserved) {
    Map<String, Column> columns = new LinkedHashMap<>();
    file.header().forEach(source -> column(columns, source, file));
    file.forEach(
        row ->
            row.cells()
                .forEach(
                    (source, cell) -> {
                      Column column = column(columns, source, file);
                      if (cell != null) {
                        column.see(row, cell);
                      }
                    }));
    columns.remove(JsonFile.FEATURE);
    columns.values().removeIf(column -> column.isEmpty() && CsvFile.isUnnamed(column.source()));
    List<String> location = file.location().names();
    if (location.size() == 1 && reserved.stream().anyMatch(location.get(0)::equalsIgnoreCase)) {
      columns.remove(location.get(0));
    }
    return settle(columns.values(), reserved);
  }

  private static Column column(Map<String, Column> columns, String source, TableFile file) {
    if (columns.size() > MOST_COLUMNS) {
      throw new InputException(file.name() + ": it has over " + MOST_COLUMNS + " columns");
    }
    return columns.computeIfAbsent(source, key -> new Column(key, file.isTyped()));
  }

  private static Columns settle(Collection<Column> columns, List<String> reserved) {
    DecimalMark proven = null;
    for (DecimalMark mark : DecimalMark.values()) {
      if (proven == null && columns.stream().anyMatch(column -> column.proves(mark))) {
        proven = mark;
      }
    }
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    taken.addAll(reserved);
    List<String> notes = new ArrayList<>();
    for (Column column : columns) {
      String name = unique(sqlName(column.source()), taken);
      if (!name.equals(column.source())) {
        notes.add("column " + Excerpt.of(column.source()) + " is named " + name);
      }
      String whyText = column.settle(name, proven);
      if (whyText != null) {
        notes.add("column " + name + " is text, not numbers, because " + whyText);
      }
    }
    return new Columns(List.copyOf(columns), proven == null ? DecimalMark.POINT : proven, notes);
  }

  /** Pinot refuses spaces in a name, and gives a meaning to $ and to a double underscore. */
  private static String sqlName(String source) {
    if (source.matches("_?([\\p{L}\\p{N}]++_?){1,30}") && source.length() <= LONGEST_NAME) {
      return source;
    }
    String name = StringUtils.strip(source.replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "_"), "_");
    return name.isEmpty() ? "unnamed" : StringUtils.left(name, LONGEST_NAME);
  }

  /** Takes the name, or the first of name_2, name_3 and so on that is free. */
  static String unique(String name, Set<String> taken) {
    String free = name;
    for (int copy = 2; !taken.add(free); copy++) {
      free = name + "_" + copy;
    }
    return free;
  }
}
