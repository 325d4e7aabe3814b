package org.apache.pinot.geo.cli.input;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The two ways of writing numbers: 1,234.5 and 1.234,5. */
public enum DecimalMark {
  POINT('.', ','),
  COMMA(',', '.');

  private static final char TYPOGRAPHIC_MINUS = '−';

  private final char mark;
  private final Pattern number;
  private final Pattern grouping;

  DecimalMark(char mark, char thousands) {
    this.mark = mark;
    // Phone numbers are grouped by plain spaces, so only the no-break ones count.
    grouping = Pattern.compile("[" + thousands + "\\u00a0\\u202f]");
    // A leading zero or plus marks a code, such as a postcode, which must stay text.
    number =
        Pattern.compile(
            "[-−]?(?=[%2$s]?\\d)(0|[1-9]\\d*|[1-9]\\d{0,2}(?:%1$s\\d{3})++)?([%2$s]\\d*)?([eE][-+]?\\d{1,3})?"
                .formatted(grouping, mark));
  }

  /** The number as Java writes it, or null if the text is not a number with this mark. */
  @Nullable String plain(String text) {
    if (!number.matcher(text).matches()) {
      return null;
    }
    return coordinate(grouping.matcher(text).replaceAll(""));
  }

  /** As {@link #plain}, but leaves what is no number for the reader of coordinates to refuse. */
  String coordinate(String text) {
    return text.replace(mark, '.').replace(TYPOGRAPHIC_MINUS, '-');
  }
}
