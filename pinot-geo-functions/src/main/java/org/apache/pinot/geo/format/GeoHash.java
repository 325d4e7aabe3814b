package org.apache.pinot.geo.format;

import org.apache.pinot.geo.geometry.GeoException;
import org.locationtech.jts.geom.Envelope;

/** Geohashes: five bits a letter, which halve the longitude and the latitude in turn. */
public final class GeoHash {
  /** Past this, a double has no more bits to give. */
  public static final int MAX_LETTERS = 20;

  private static final String LETTERS = "0123456789bcdefghjkmnpqrstuvwxyz";
  private static final int BITS = 5;

  private GeoHash() {}

  public static String encode(double longitude, double latitude, int letters) {
    double[] point = {longitude, latitude};
    double[] low = {-180, -90};
    double[] high = {180, 90};
    char[] hash = new char[letters];
    for (int bit = 0, code = 0; bit < letters * BITS; bit++) {
      int axis = bit % 2;
      double middle = (low[axis] + high[axis]) / 2;
      boolean upper = point[axis] >= middle;
      (upper ? low : high)[axis] = middle;
      code = (code << 1 | (upper ? 1 : 0)) & (LETTERS.length() - 1);
      hash[bit / BITS] = LETTERS.charAt(code);
    }
    return new String(hash);
  }

  public static Envelope decode(String hash) {
    double[] low = {-180, -90};
    double[] high = {180, 90};
    for (int i = 0; i < hash.length(); i++) {
      int code = LETTERS.indexOf(Character.toLowerCase(hash.charAt(i)));
      if (code < 0) {
        throw new GeoException(
            Excerpt.of(hash) + " is not a geohash: it holds '" + hash.charAt(i) + "'");
      }
      for (int bit = 0; bit < BITS; bit++) {
        int axis = (i + bit) % 2;
        boolean upper = (code >> (BITS - 1 - bit) & 1) == 1;
        (upper ? low : high)[axis] = (low[axis] + high[axis]) / 2;
      }
    }
    return new Envelope(low[0], high[0], low[1], high[1]);
  }
}
