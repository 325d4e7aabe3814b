package org.apache.pinot.geo.format;

import org.apache.pinot.geo.geometry.GeoException;
import org.locationtech.jts.geom.Envelope;

/** A square of the Web Mercator grid. Columns count from the west, and rows from the north. */
public record Tile(int x, int y, int zoom) {
  public static final int MAX_ZOOM = 30;

  /** Where the square map ends. */
  public static final double MAX_LATITUDE = 85.05112878;

  private static final double HALF_WORLD_METERS = Math.PI * 6_378_137;

  public Tile {
    if (Math.min(x, y) < 0 || Math.max(x, y) >= across(zoom)) {
      throw new GeoException(
          "at zoom %d, x and y go from 0 to %d, not (%d, %d)"
              .formatted(zoom, across(zoom) - 1, x, y));
    }
  }

  /** How many tiles span the world. */
  public static int across(int zoom) {
    if (zoom < 0 || zoom > MAX_ZOOM) {
      throw new GeoException("the zoom must be from 0 to " + MAX_ZOOM + ", not " + zoom);
    }
    return 1 << zoom;
  }

  /** The tile that holds a place, or else the nearest to it. */
  public static Tile at(double longitude, double latitude, int zoom) {
    double sine = Math.sin(Math.toRadians(latitude));
    double down = 0.5 - Math.log((1 + sine) / (1 - sine)) / (4 * Math.PI);
    return new Tile(index((longitude + 180) / 360, zoom), index(down, zoom), zoom);
  }

  private static int index(double share, int zoom) {
    return (int) Math.max(0, Math.min(across(zoom) - 1, share * across(zoom)));
  }

  public static Tile ofQuadkey(String quadkey) {
    int x = 0;
    int y = 0;
    for (int i = 0; i < quadkey.length(); i++) {
      int quarter = quadkey.charAt(i) - '0';
      if (quarter < 0 || quarter > 3 || i >= MAX_ZOOM) {
        throw new GeoException(
            Excerpt.of(quadkey) + " is not a quadkey of up to " + MAX_ZOOM + " digits from 0 to 3");
      }
      x = 2 * x + quarter % 2;
      y = 2 * y + quarter / 2;
    }
    return new Tile(x, y, quadkey.length());
  }

  public String quadkey() {
    char[] digits = new char[zoom];
    for (int bit = 0; bit < zoom; bit++) {
      digits[zoom - 1 - bit] = (char) ('0' + (x >> bit & 1) + 2 * (y >> bit & 1));
    }
    return new String(digits);
  }

  /** The bounds in EPSG:3857. */
  public Envelope meters() {
    double size = 2 * HALF_WORLD_METERS / across(zoom);
    return new Envelope(
        x * size - HALF_WORLD_METERS,
        (x + 1) * size - HALF_WORLD_METERS,
        HALF_WORLD_METERS - (y + 1) * size,
        HALF_WORLD_METERS - y * size);
  }

  public Envelope degrees() {
    return new Envelope(longitude(x), longitude(x + 1), latitude(y + 1), latitude(y));
  }

  private double longitude(int column) {
    return 360.0 * column / across(zoom) - 180;
  }

  private double latitude(int row) {
    return Math.toDegrees(Math.atan(Math.sinh(Math.PI * (1 - 2.0 * row / across(zoom)))));
  }
}
