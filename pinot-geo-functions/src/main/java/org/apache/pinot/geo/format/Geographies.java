package org.apache.pinot.geo.format;

import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateFilter;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** Takes what a reader gives as longitudes and latitudes, or refuses it. */
public final class Geographies {
  /**
   * About 11 cm. Published boundaries overshoot the 180th meridian and the poles by rounding, and
   * wrapping such a vertex would drag its edges across the map.
   */
  private static final double OVERSHOOT = 1e-6;

  private static final Envelope WORLD = new Envelope(-180, 180, -90, 90);

  private Geographies() {}

  /** Checks the SRID and the ranges, and wraps longitudes from 180 to 360. */
  public static Shape of(Geometry read) {
    if (read.getSRID() != Srid.UNSTATED && read.getSRID() != Srid.WGS84) {
      throw new GeoException(
          "its SRID is "
              + read.getSRID()
              + ", and geography needs 4326 (degrees); reproject it, or read it as planar"
              + " geometry");
    }
    if (read.isEmpty() || WORLD.covers(read.getEnvelopeInternal())) {
      return Shape.of(read, true);
    }
    double overshoot = read.getDimension() == 0 ? 0 : OVERSHOOT;
    Geometry wrapped = read.copy();
    wrapped.apply((CoordinateFilter) vertex -> wrap(vertex, overshoot));
    wrapped.geometryChanged();
    return Shape.of(wrapped, true);
  }

  private static void wrap(Coordinate vertex, double overshoot) {
    vertex.x = Degrees.longitude(snap(vertex.x, 180, overshoot));
    vertex.y = Degrees.latitude(snap(vertex.y, 90, overshoot));
  }

  private static double snap(double degrees, double limit, double overshoot) {
    double excess = Math.abs(degrees) - limit;
    return excess > 0 && excess <= overshoot ? Math.copySign(limit, degrees) : degrees;
  }
}
