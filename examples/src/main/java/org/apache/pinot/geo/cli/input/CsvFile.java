package org.apache.pinot.geo.cli.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.pinot.geo.format.Excerpt;
import org.jspecify.annotations.Nullable;

/** Separated values. The separator and the header are those under which a location is found. */
final class CsvFile implements TableFile {
  private static final List<Character> SEPARATORS = List.of(',', '\t', ';', '|');
  private static final int MOST_TITLE_ROWS = 50;
  private static final String UNNAMED = "column ";
  private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?totals?:?|sum");

  /** A record that is not blank. */
  private record Line(long number, List<String> cells) {
    /** Leaves out the empty cells with which spreadsheets pad a row. */
    int width() {
      int width = cells.size();
      while (width > 0 && cells.get(width - 1).isEmpty()) {
        width--;
      }
      return width;
    }

    long filled() {
      return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }
  }

  private final TextFile file;
  private final char separator;
  private final Line header;
  private final List<String> names;
  private final LocationColumns location;
  private final boolean titled;
  private @Nullable Line units;
  private @Nullable Line totals;

  private CsvFile(
      TextFile file, char separator, Line header, LocationColumns location, boolean titled) {
    this.file = file;
    this.separator = separator;
    this.header = header;
    this.location = location;
    this.titled = titled;
    names = names(header);
  }

  static CsvFile open(TextFile file, List<LocationColumns> named) {
    for (char separator : SEPARATORS) {
      CsvFile csv = open(file, named, separator);
      if (csv != null) {
        return csv;
      }
    }
    String first =
        file.read(text -> text.lines().filter(StringUtils::isNotBlank).findFirst().orElse(""));
    throw LocationColumns.notFound(file, "the header " + Excerpt.of(first));
  }

  private static @Nullable CsvFile open(
      TextFile file, List<LocationColumns> named, char separator) {
    List<Line> sample = file.read(text -> sample(text, separator));
    // A header lies above any geometry. A title does too, but fills fewer cells.
    List<Line> candidates =
        sample.stream()
            .limit(MOST_TITLE_ROWS)
            .takeWhile(line -> line.cells.stream().noneMatch(LocationColumns::isGeometry))
            .toList();
    long fullest = candidates.stream().mapToLong(Line::filled).max().orElse(0);
    for (int i = 0; i < candidates.size(); i++) {
      Line header = candidates.get(i);
      List<String> names = names(header);
      boolean full = header.filled() == fullest;
      List<Row> rows =
          sample.stream()
              .skip(i + 1)
              .limit(full ? SAMPLE_ROWS : 0)
              .map(line -> row(names, line))
              .toList();
      LocationColumns location = LocationColumns.find(file, names, rows, named);
      if (location != null && (full || location.names().size() == 2)) {
        CsvFile csv = new CsvFile(file, separator, header, location, i > 0);
        List<Line> body = sample.subList(i + 1, sample.size());
        if (UnitsRow.leads(body.stream().map(line -> row(names, line)).toList(), location)) {
          csv.units = body.get(0);
        }
        return csv;
      }
    }
    return null;
  }

  /** The first lines, up to any that this separator cannot parse. */
  private static List<Line> sample(BufferedReader text, char separator) throws IOException {
    List<Line> lines = new ArrayList<>();
    try {
      eachLine(text, separator, line -> lines.add(line) && lines.size() < SAMPLE_ROWS);
    } catch (UncheckedIOException e) {
      if (!(e.getCause() instanceof CSVException)) {
        throw e;
      }
    }
    return lines;
  }

  private static void eachLine(BufferedReader text, char separator, Predicate<Line> goOn)
      throws IOException {
    CSVParser parser =
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
            .get()
            .parse(text);
    Iterator<CSVRecord> records = parser.iterator();
    for (long number = 1; records.hasNext(); number = parser.getCurrentLineNumber() + 1) {
      List<String> cells = records.next().toList();
      cells.replaceAll(String::strip);
      Line line = new Line(number, cells);
      if (line.width() > 0 && !goOn.test(line)) {
        return;
      }
    }
  }

  private static List<String> names(Line header) {
    List<String> names = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (String cell : header.cells) {
      names.add(Columns.unique(cell.isEmpty() ? UNNAMED + (names.size() + 1) : cell, taken));
    }
    return names;
  }

  static boolean isUnnamed(String column) {
    return column.matches(UNNAMED + "\\d+");
  }

  private static Row row(List<String> names, Line line) {
    Map<String, @Nullable Object> cells = new HashMap<>();
    for (int i = 0; i < Math.min(names.size(), line.cells.size()); i++) {
      cells.put(names.get(i), StringUtils.defaultIfEmpty(line.cells.get(i), null));
    }
    return new Row("line", line.number, cells);
  }

  @Override
  public void forEach(Consumer<Row> action) {
    // Each line is held back until the next is seen, because the last may be a row of totals.
    @Nullable Line[] lastTwo = new Line[2];
    double[] latitudes = {0};
    file.read(
        text -> {
          eachLine(
              text,
              separator,
              line -> {
                if (line.number > (units == null ? header : units).number) {
                  if (lastTwo[1] != null) {
                    Row row = checked(lastTwo[1]);
                    latitudes[0] += latitude(row);
                    action.accept(row);
                  }
                  lastTwo[0] = lastTwo[1];
                  lastTwo[1] = line;
                }
                return true;
              });
          return true;
        });
    Line last = lastTwo[1];
    if (last != null && lastTwo[0] != null && isTotals(last, lastTwo[0], latitudes[0])) {
      totals = last;
    } else if (last != null) {
      action.accept(checked(last));
    }
  }

  /** A place can be called Total too, but then it has its own location, among other names. */
  private boolean isTotals(Line last, Line before, double sumOfLatitudes) {
    Row row = row(names, last);
    return TOTAL.matcher(last.cells.get(0)).matches()
        && (before.cells.get(0).matches("[-\\d.,]+")
            || location.names().stream().allMatch(name -> row.cells().get(name) == null)
            || (sumOfLatitudes != 0 && Math.abs(latitude(row) - sumOfLatitudes) < 1e-6));
  }

  /** With either decimal mark, or 0 if it is no number. */
  private double latitude(Row row) {
    return location.names().size() == 2
            && row.cells().get(location.names().get(0)) instanceof String text
        ? NumberUtils.toDouble(DecimalMark.COMMA.coordinate(text))
        : 0;
  }

  private Row checked(Line line) {
    if (line.width() > names.size() || line.cells.size() < header.width()) {
      throw file.error(
          "line " + line.number,
          "expected the %d fields of the header on line %d, found %d in %s"
              .formatted(
                  header.width(),
                  header.number,
                  line.cells.size(),
                  Excerpt.of(String.join(String.valueOf(separator), line.cells))));
    }
    return row(names, line);
  }

  @Override
  public String name() {
    return file.name();
  }

  @Override
  public List<String> header() {
    return names;
  }

  @Override
  public LocationColumns location() {
    return location;
  }

  @Override
  public boolean isTyped() {
    return false;
  }

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (titled) {
      notes.add("left out the lines above the header, which is line " + header.number);
    }
    if (units != null) {
      notes.add("left out the units on line " + units.number);
    }
    if (totals != null) {
      notes.add("left out the totals on line " + totals.number);
    }
    return notes;
  }
}
