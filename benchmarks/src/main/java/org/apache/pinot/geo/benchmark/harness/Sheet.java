package org.apache.pinot.geo.benchmark.harness;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A Markdown table with a heading and notes. */
public final class Sheet {
  private static final MathContext SHOWN_DIGITS = new MathContext(3);

  private final String title;
  private final List<String> columns;
  private final List<String> rows = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  public Sheet(String title, String... columns) {
    this.title = title;
    this.columns = List.of(columns);
  }

  /** Three significant digits, or a dash for NaN. */
  public static String number(double value) {
    if (!Double.isFinite(value)) {
      return "-";
    }
    BigDecimal rounded = BigDecimal.valueOf(value).round(SHOWN_DIGITS);
    return String.format(
        Locale.ROOT,
        "%,."
            + Math.max(0, SHOWN_DIGITS.getPrecision() - rounded.precision() + rounded.scale())
            + "f",
        rounded);
  }

  public static String times(double ratio) {
    return Double.isFinite(ratio) ? number(ratio) + "x" : "-";
  }

  /** Doubles are shown by {@link #number}. The row also goes to stderr, as progress. */
  public void row(Object... cells) {
    String line =
        line(
            Arrays.stream(cells)
                .map(cell -> cell instanceof Double d ? number(d) : cell.toString()));
    rows.add(line);
    System.err.println(line);
  }

  public void note(String text) {
    notes.add(text);
  }

  /** Nothing if there are no rows. */
  public String markdown() {
    if (rows.isEmpty()) {
      return "";
    }
    List<String> lines = new ArrayList<>(List.of("### " + title, ""));
    lines.add(line(columns.stream()));
    lines.add(line(columns.stream().map(column -> "---")));
    lines.addAll(rows);
    if (!notes.isEmpty()) {
      lines.add("");
      lines.addAll(notes);
    }
    return String.join("\n", lines) + "\n\n";
  }

  private static String line(Stream<String> cells) {
    return cells.map(cell -> cell.replace("|", "\\|")).collect(joining(" | ", "| ", " |"));
  }
}
