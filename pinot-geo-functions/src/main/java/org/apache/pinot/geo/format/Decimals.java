package org.apache.pinot.geo.format;

/** Reads decimal numbers in place, giving the same double as {@link Double#parseDouble}. */
final class Decimals {
  /** Whole numbers of this many digits, and powers of ten up to it, are exact as doubles. */
  private static final int EXACT_DIGITS = 15;

  private static final double[] POWERS_OF_TEN = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
  };

  private Decimals() {}

  /** NaN unless the range holds one plain or scientific decimal and nothing else. */
  static double parse(String text, int from, int to) {
    boolean negative = from < to && text.charAt(from) == '-';
    long whole = 0;
    int digits = 0;
    int point = -1;
    for (int at = negative ? from + 1 : from; at < to; at++) {
      char c = text.charAt(at);
      if (c >= '0' && c <= '9' && digits < EXACT_DIGITS) {
        whole = whole * 10 + (c - '0');
        digits++;
      } else if (c == '.' && point < 0) {
        point = at;
      } else {
        return parseInFull(text.substring(from, to));
      }
    }
    // One division of two exact values is correctly rounded.
    double size = (double) whole / POWERS_OF_TEN[point < 0 ? 0 : to - point - 1];
    if (digits == 0) {
      return Double.NaN;
    }
    return negative ? -size : size;
  }

  private static double parseInFull(String text) {
    // Java would also read "12d", "0x1p3" and "Infinity".
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c < '+' || (c > '9' && c != 'e' && c != 'E')) {
        return Double.NaN;
      }
    }
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }
}
