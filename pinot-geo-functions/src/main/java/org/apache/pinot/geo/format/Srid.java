package org.apache.pinot.geo.format;

import org.apache.pinot.geo.geometry.GeoException;

/** The identifiers of coordinate systems, as the formats state them. */
public final class Srid {
  public static final int UNSTATED = 0;
  public static final int WGS84 = 4326;

  private Srid() {}

  /** Older PostGIS writes -1 for none. */
  static int of(double stated) {
    if (stated < -1 || stated != (int) stated) {
      throw new GeoException("SRID " + stated + " is not a positive whole number");
    }
    return Math.max(UNSTATED, (int) stated);
  }

  /** The one SRID of a value that states it in two places. */
  static int agreed(int first, int second) {
    if (first != second && first != UNSTATED && second != UNSTATED) {
      throw new GeoException("it states both SRID " + first + " and SRID " + second);
    }
    return Math.max(first, second);
  }
}
