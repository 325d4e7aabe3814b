package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2Point;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.StoredParts;
import org.apache.pinot.geo.plane.PlanarShape;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * A spherical polygon redrawn with short straight edges, which are far quicker to test against. The
 * two agree on every point whose longitude or latitude is over {@code slack} degrees from an edge.
 */
public record FlatPolygon(PlanarShape shape, double slack) {
  private static final double MAX_LATITUDE = 85;
  private static final double SLACK_SHARE_OF_SIZE = 0x1p-20;

  /** A millimetre or more: far above rounding, and above the distance at which shapes touch. */
  private static final double ROUNDING_DEGREES = 1e-8 / Math.cos(Math.toRadians(MAX_LATITUDE));

  /** Null for a polygon that reaches the 180th meridian, or comes near a pole. */
  public static @Nullable FlatPolygon of(Shape polygon) {
    Box bounds = SphericalShape.bounds(polygon);
    double poleward = Math.max(-bounds.minY, bounds.maxY);
    if (poleward > MAX_LATITUDE || bounds.minX <= -179.99 || bounds.maxX >= 179.99) {
      return null;
    }
    double stray = Math.max(bounds.width(), bounds.height()) * SLACK_SHARE_OF_SIZE;
    // Along a great circle the second derivative of either coordinate is at most tan / cos of the
    // latitude, and a curve of length L strays from its chord by at most L^2 / 8 times that.
    double bend = Math.tan(Math.toRadians(poleward)) / Math.cos(Math.toRadians(poleward));
    double longest = Math.sqrt(8 * Math.toRadians(stray + ROUNDING_DEGREES) / bend);
    StoredParts rings = polygon.parts();
    DoubleArrayList xy = new DoubleArrayList();
    int[] starts = new int[rings.size() + 1];
    for (int ring = 0; ring < rings.size(); ring++) {
      for (int b = rings.start(ring); b < rings.start(ring + 1); b++) {
        int a = Math.max(rings.start(ring), b - 1);
        double atMost = Math.abs(rings.x(b) - rings.x(a)) + Math.abs(rings.y(b) - rings.y(a));
        if (Math.toRadians(atMost) > longest) {
          S2Point from = UnitVectors.of(rings.x(a), rings.y(a));
          S2Point to = UnitVectors.of(rings.x(b), rings.y(b));
          if (from.angle(to) > 3) {
            // The middle of so long an arc is too sensitive to rounding.
            return null;
          }
          addBetween(from, to, from.angle(to) / longest, xy);
        }
        xy.add(rings.x(b));
        xy.add(rings.y(b));
      }
      starts[ring + 1] = xy.size() / 2;
    }
    return new FlatPolygon(
        new PlanarShape(xy.toDoubleArray(), starts, true), stray + 2 * ROUNDING_DEGREES);
  }

  private static void addBetween(S2Point from, S2Point to, double pieces, DoubleArrayList xy) {
    if (pieces > 1) {
      S2Point middle = from.add(to).normalize();
      addBetween(from, middle, pieces / 2, xy);
      Coordinate place = UnitVectors.place(middle);
      xy.add(place.x);
      xy.add(place.y);
      addBetween(middle, to, pieces / 2, xy);
    }
  }
}
