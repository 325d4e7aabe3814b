package org.apache.pinot.geo.cli.input;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.apache.pinot.spi.utils.JsonUtils;
import org.jspecify.annotations.Nullable;

/** One column of a file. It sees every cell, and then takes the narrowest type that holds all. */
public final class Column {
  /** What R, spreadsheets and database dumps write for a missing number. In text it is text. */
  private static final Set<String> MISSING = Set.of("na", "n/a", "#n/a", "null", "\\n");

  private static final int LONG_TEXT = 512;

  /** Every whole number of this many digits fits a long. */
  private static final int SAFE_DIGITS = 18;

  /** The column's cells as numbers with one decimal mark. */
  private static final class Numbers {
    long count;
    boolean fractional;
    @Nullable String firstOther;
  }

  private final String source;
  private final boolean typed;
  private final Map<DecimalMark, Numbers> numbers = new EnumMap<>(DecimalMark.class);
  private String name;
  private DecimalMark mark = DecimalMark.POINT;
  private DataType type = DataType.STRING;
  private boolean empty = true;
  private long values;
  private long booleans;
  private boolean hasComma;
  private boolean hasLongText;

  Column(String source, boolean typed) {
    this.source = source;
    this.typed = typed;
    name = source;
    for (DecimalMark each : DecimalMark.values()) {
      numbers.put(each, new Numbers());
    }
  }

  static boolean meansMissing(Object cell) {
    return cell instanceof String text
        && text.length() <= 4
        && MISSING.contains(text.toLowerCase(Locale.ROOT));
  }

  static boolean isAbsentNumber(Object cell) {
    return meansMissing(cell) || "NaN".equalsIgnoreCase(cell instanceof String text ? text : "");
  }

  void see(Row row, Object cell) {
    empty = false;
    if (isAbsentNumber(cell)) {
      return;
    }
    values++;
    boolean scalar = cell instanceof Number || cell instanceof Boolean || cell instanceof String;
    String text = scalar ? cell.toString() : "";
    hasLongText |= !scalar || text.length() > LONG_TEXT;
    boolean mayConvert = !typed || !(cell instanceof String);
    if (mayConvert && (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"))) {
      booleans++;
    }
    hasComma |= text.indexOf(',') >= 0;
    numbers.forEach(
        (each, seen) -> {
          String plain = mayConvert && text.length() <= LONG_TEXT ? each.plain(text) : null;
          boolean whole =
              plain != null && plain.chars().allMatch(c -> c == '-' || Character.isDigit(c));
          if (plain != null
              && (whole ? fitsLong(plain) : Double.isFinite(Double.parseDouble(plain)))) {
            seen.count++;
            seen.fractional |= !whole;
          } else if (seen.firstOther == null) {
            seen.firstOther = row.place() + " has " + Excerpt.of(cell);
          }
        });
  }

  private static boolean fitsLong(String whole) {
    return whole.length() <= SAFE_DIGITS
        || new BigDecimal(whole).toBigInteger().bitLength() < Long.SIZE;
  }

  private Numbers numbers(DecimalMark with) {
    return Objects.requireNonNull(numbers.get(with));
  }

  private boolean isNumeric(DecimalMark with) {
    return values > 0 && numbers(with).count == values;
  }

  /** True if the column holds numbers that make sense with this decimal mark alone. */
  boolean proves(DecimalMark with) {
    return with == DecimalMark.POINT
        ? isNumeric(with) && !isNumeric(DecimalMark.COMMA)
        : isNumeric(with) && !isNumeric(DecimalMark.POINT) && hasComma;
  }

  /**
   * Fixes the name and the type. With no proven mark, 1,234 could be either of two numbers.
   *
   * @return why a column of mostly numbers is text, or null
   */
  @Nullable String settle(String name, @Nullable DecimalMark proven) {
    this.name = name;
    mark = Objects.requireNonNullElse(proven, DecimalMark.POINT);
    Numbers seen = numbers(mark);
    if (isNumeric(mark) && proven == null && hasComma) {
      return "its commas could mark decimals or thousands";
    }
    if (isNumeric(mark)) {
      type = seen.fractional ? DataType.DOUBLE : DataType.LONG;
    } else if (values > 0 && booleans == values) {
      type = DataType.BOOLEAN;
    }
    return type == DataType.STRING && seen.count * 2 >= values ? seen.firstOther : null;
  }

  String source() {
    return source;
  }

  boolean isEmpty() {
    return empty;
  }

  public String name() {
    return name;
  }

  public DataType type() {
    return type;
  }

  public boolean hasLongText() {
    return hasLongText;
  }

  public @Nullable Object valueIn(Row row) {
    Object cell = row.cells().get(source);
    if (cell == null || (type != DataType.STRING && isAbsentNumber(cell))) {
      return null;
    }
    return switch (type) {
      case LONG -> Long.valueOf(mark.plain(cell.toString()));
      case DOUBLE -> Double.valueOf(mark.plain(cell.toString()));
      case BOOLEAN -> Boolean.valueOf(cell.toString());
      default -> cell instanceof String ? cell : JsonUtils.objectToJsonNode(cell).toString();
    };
  }
}
