package org.apache.pinot.geo.format;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.locationtech.jts.geom.Coordinate;

/** Writes numbers as PostGIS does: the shortest form, rounded to at most so many decimals. */
public final class Ordinates {
  /** Enough decimals to read back any double. */
  public static final int EXACT = 340;

  private Ordinates() {}

  static void append(StringBuilder out, double value, int decimals) {
    if (value == (int) value) {
      out.append((int) value);
      return;
    }
    int start = out.length();
    out.append(value);
    boolean plain = Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7;
    if (!plain || out.length() - out.indexOf(".", start) - 1 > decimals) {
      BigDecimal exact = new BigDecimal(out.substring(start));
      out.setLength(start);
      out.append(
          exact
              .setScale(Math.min(decimals, exact.scale()), RoundingMode.HALF_EVEN)
              .stripTrailingZeros()
              .toPlainString());
    }
  }

  /** Writes x, the first separator and y for each vertex, with the second between vertices. */
  static void append(
      StringBuilder out, Coordinate[] vertices, int decimals, char within, String between) {
    for (int i = 0; i < vertices.length; i++) {
      append(out.append(i == 0 ? "" : between), vertices[i].x, decimals);
      append(out.append(within), vertices[i].y, decimals);
    }
  }
}
