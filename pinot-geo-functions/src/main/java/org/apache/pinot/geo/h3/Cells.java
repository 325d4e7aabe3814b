package org.apache.pinot.geo.h3;

import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import org.apache.pinot.geo.geometry.GeoException;

/** Checks on what goes into the H3 library, which takes much nonsense without complaint. */
public final class Cells {
  public static final int MAX_RESOLUTION = 15;

  private Cells() {}

  public static int resolution(int resolution) {
    if (resolution < 0 || resolution > MAX_RESOLUTION) {
      throw new GeoException("the resolution " + resolution + " is not from 0 to 15");
    }
    return resolution;
  }

  /** The cell of a place. Longitudes from 0 to 360 are taken too. */
  public static long at(double longitude, double latitude, int resolution) {
    requireOnEarth(longitude, latitude);
    return H3_CORE.latLngToCell(latitude, longitude, resolution(resolution));
  }

  public static void requireOnEarth(double longitude, double latitude) {
    if (!(Math.abs(latitude) <= 90 && Math.abs(longitude) <= 360)) {
      throw new GeoException(
          "longitude %s, latitude %s is not on Earth; check their order, and that they are degrees"
              .formatted(longitude, latitude));
    }
  }
}
