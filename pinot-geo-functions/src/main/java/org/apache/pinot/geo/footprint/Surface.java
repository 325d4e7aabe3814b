package org.apache.pinot.geo.footprint;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Interval;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.sphere.Sphere;

/**
 * Safe bounds on lengths in and round boxes: in a geometry's own units, or in metres. A distance
 * from a shape changes by no more than the distance moved, so its value in the middle of a box
 * bounds it over the whole box.
 */
public enum Surface {
  PLANE {
    @Override
    public double length(Box box, double dx, double dy) {
      return Math.sqrt(dx * dx + dy * dy) + slack(box, 0);
    }

    /** A distance has a few roundings, each of 2^-53 of a coordinate, and its square may vanish. */
    @Override
    public double slack(Box box, double distance) {
      double size = Interval.farthest(box.minX, box.maxX) + Interval.farthest(box.minY, box.maxY);
      return (size + Math.abs(distance)) * 1e-11 + 1e-150;
    }

    @Override
    public Box reach(Box box, double distance) {
      return box.grown(distance + slack(box, distance));
    }
  },

  SPHERE {
    @Override
    public double length(Box box, double dx, double dy) {
      return Circles.length(box, dx, dy) * Sphere.RADIUS_METERS * (1 + 1e-9);
    }

    /** The spherical functions agree with one another to a millimetre, and touch within less. */
    @Override
    public double slack(Box box, double meters) {
      return 0.002 + Math.abs(meters) * 1e-7;
    }

    @Override
    public Box reach(Box box, double meters) {
      Box reach = Circles.grown(box, (meters + slack(box, meters)) / Sphere.RADIUS_METERS);
      return reach.minX > -180 && reach.maxX < 180
          ? reach
          : reach.set(-180, reach.minY, 180, reach.maxY);
    }
  };

  public static Surface of(boolean geography) {
    return geography ? SPHERE : PLANE;
  }

  /** At least the length of a straight move within a box. */
  public abstract double length(Box box, double dx, double dy);

  /** Far above what rounding does to a distance from something in the box. */
  public abstract double slack(Box box, double distance);

  /** A box round all that is within a distance of another. */
  public abstract Box reach(Box box, double distance);

  /** At least the distance from the middle of a box to any point of it. */
  public double radius(Box box) {
    return length(box, box.width() / 2, box.height() / 2);
  }

  /** The side of a circle whose middle is a signed distance beyond a boundary. */
  static Side side(double beyond, double radius) {
    return Math.abs(beyond) > radius ? Side.of(beyond < 0) : Side.UNSURE;
  }
}
