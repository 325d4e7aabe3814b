package org.apache.pinot.geo.format;

import org.apache.pinot.geo.geometry.Shape;

/** WKT as stock Pinot writes it, which is JTS's. Most points do without its number format. */
public final class StockText {
  private StockText() {}

  public static String of(Shape shape) {
    if (!shape.isPoint() || !isPlain(shape.x()) || !isPlain(shape.y())) {
      return shape.geometry().toText();
    }
    StringBuilder text = new StringBuilder(48).append("POINT (");
    append(text, shape.x()).append(' ');
    return append(text, shape.y()).append(')').toString();
  }

  /** Java writes these with no exponent, and within the 16 decimals at which JTS rounds. */
  private static boolean isPlain(double value) {
    return Math.abs(value) >= 1 && Math.abs(value) < 1e7;
  }

  private static StringBuilder append(StringBuilder text, double value) {
    return value == (int) value ? text.append((int) value) : text.append(value);
  }
}
