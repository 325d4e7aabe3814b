package org.apache.pinot.geo.format;

import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.geo.geometry.GeoException;
import org.locationtech.jts.geom.Coordinate;

/** Google's encoded polylines: the steps in latitude and longitude, five bits a character. */
public final class Polyline {
  private static final int BITS = 5;
  private static final int MORE = 1 << BITS;
  private static final char ZERO = '?';

  private Polyline() {}

  public static String encode(Coordinate[] vertices, int decimals) {
    double scale = Math.pow(10, decimals);
    StringBuilder out = new StringBuilder();
    long[] before = new long[2];
    for (int i = 0; i < 2 * vertices.length; i++) {
      double scaled = (i % 2 == 0 ? vertices[i / 2].y : vertices[i / 2].x) * scale;
      long rounded = scaled < 0 ? -Math.round(-scaled) : Math.round(scaled);
      long step = rounded - before[i % 2];
      before[i % 2] = rounded;
      long bits = step < 0 ? ~(step << 1) : step << 1;
      for (; bits >= MORE; bits >>>= BITS) {
        out.append((char) (ZERO + MORE + bits % MORE));
      }
      out.append((char) (ZERO + bits));
    }
    return out.toString();
  }

  public static Coordinate[] decode(String text, int decimals) {
    if (text.length() > Assembly.MAX_VERTICES) {
      Assembly.requireWithinLimit(text.chars().filter(last -> last < ZERO + MORE).count() / 2);
    }
    double scale = Math.pow(10, decimals);
    List<Coordinate> vertices = new ArrayList<>();
    long[] position = new long[2];
    int axis = 0;
    int shift = 0;
    long bits = 0;
    for (int at = 0; at < text.length(); at++) {
      int chunk = text.charAt(at) - ZERO;
      if (chunk < 0 || chunk >= 2 * MORE || shift >= Long.SIZE) {
        throw new GeoException(
            Excerpt.of(text) + " is not an encoded polyline at character " + (at + 1));
      }
      bits |= (long) (chunk % MORE) << shift;
      shift += BITS;
      if (chunk < MORE) {
        position[axis] += (bits & 1) == 0 ? bits >> 1 : ~(bits >> 1);
        if (axis == 1) {
          vertices.add(new Coordinate((double) position[1] / scale, (double) position[0] / scale));
        }
        axis = 1 - axis;
        shift = 0;
        bits = 0;
      }
    }
    if (axis != 0 || shift != 0) {
      throw new GeoException(Excerpt.of(text) + " is not an encoded polyline: it ends too soon");
    }
    return vertices.toArray(Coordinate[]::new);
  }
}
