package org.apache.pinot.geo.footprint;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Interval;
import org.apache.pinot.geo.sphere.Trig;

/** Circles on the sphere round boxes of longitude and latitude, and boxes round circles. */
public final class Circles {
  /** Not to be changed. */
  public static final Box WORLD = new Box().set(-180, -90, 180, 90);

  private Circles() {}

  /** The radius, in radians, of a circle round a box and about its centre. */
  public static double radius(Box box) {
    return length(box, box.width() / 2, box.height() / 2);
  }

  /** At least the radians of a move within a box: the straight line on the map is never shorter. */
  static double length(Box box, double dx, double dy) {
    double east = dx * Trig.cos(Interval.nearest(box.minY, box.maxY));
    return Math.toRadians(Math.sqrt(east * east + dy * dy));
  }

  /** A box round all that is within an angle of a box. Its longitudes may pass 180. */
  static Box grown(Box box, double radians) {
    double degrees = Math.toDegrees(Math.max(0, radians));
    double south = Math.max(-90, box.minY - degrees);
    double north = Math.min(90, box.maxY + degrees);
    // No path that short gets nearer the pole, so its degrees of longitude are no shorter.
    double across = degrees / Trig.cos(Interval.farthest(south, north));
    return across < 180 && south > -90 && north < 90
        ? new Box().set(box.minX - across, south, box.maxX + across, north)
        : new Box().set(-180, south, 180, north);
  }

  /** The part of a box that is on the Earth. They must meet. */
  public static Box clipped(Box box) {
    return new Box()
        .set(
            Math.max(-180, box.minX), Math.max(-90, box.minY),
            Math.min(180, box.maxX), Math.min(90, box.maxY));
  }
}
