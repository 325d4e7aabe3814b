package org.apache.pinot.geo.index.region;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Interval;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.store.Leaf;
import org.apache.pinot.geo.index.store.Node;
import org.apache.pinot.geo.sphere.Trig;
import org.jspecify.annotations.Nullable;

/**
 * A circle of up to some tens of kilometres, tested with no trigonometry. At x degrees east and y
 * north of its centre, {@link SphereRuler}'s score is nearly proportional to y^2 + w(y) x^2, where
 * w is the tangent to cos(lat0) cos(lat0 + y).
 *
 * <p>That holds only within the circle's box. A point beyond it is outside, and while w is not
 * negative it scores no less than the box's edge, so it is never taken for inside.
 */
final class SmallCircle implements Region {
  /** Past this share of a score, too many rows would be left in doubt. */
  private static final double MAX_ERROR = 1e-4;

  /** The score of a degree: sin^2(y/2) is nearly y^2 / 4 in radians. */
  private static final double UNIT = Math.pow(Math.toRadians(1), 2) / 4;

  private final double lon;
  private final double lat;
  private final double weight;
  private final double weightSlope;
  private final double halfWidth;
  private final double halfHeight;
  private final double error;
  private final double nearEnough;
  private final double tooFar;

  private SmallCircle(SphereRuler ruler, double meters) {
    Box reach = ruler.reach(meters);
    lon = ruler.lon();
    lat = ruler.lat();
    halfWidth = Interval.farthest(reach.minX - lon, reach.maxX - lon);
    halfHeight = Interval.farthest(reach.minY - lat, reach.maxY - lat);
    double cos = Trig.cos(lat);
    weight = cos * cos;
    weightSlope = -cos * Math.toRadians(Trig.sin(lat));
    // sin^2(t/2) is under t^2 / 4 by at most t^2 / 12 of it, and a cosine is within t^2 / 2 of its
    // tangent. The last term covers products of the two, and rounding.
    double across = Math.toRadians(Math.max(halfWidth, halfHeight));
    double up = Math.toRadians(halfHeight);
    double leastWeight = Math.max(0, weight - Math.abs(weightSlope) * halfHeight);
    error = (across * across / 12 + cos * up * up / 2 / leastWeight) * 1.01 + 1e-12;
    nearEnough = ruler.below(meters) / UNIT * (1 - error);
    tooFar = ruler.above(meters) / UNIT * (1 + error);
  }

  /** Null for a circle that is large, near a pole or across the 180th meridian. */
  static @Nullable Region of(SphereRuler ruler, double meters) {
    if (!(meters > 1 && meters < 1e6)) {
      return null;
    }
    SmallCircle circle = new SmallCircle(ruler, meters);
    return circle.error < MAX_ERROR ? circle : null;
  }

  @Override
  public Side relate(Node node) {
    double west = node.box.minX - lon;
    double east = node.box.maxX - lon;
    double south = node.box.minY - lat;
    double north = node.box.maxY - lat;
    double nearX = Interval.nearest(west, east);
    double nearY = Interval.nearest(south, north);
    double southWeight = weightAt(Math.max(south, -halfHeight));
    double northWeight = weightAt(Math.min(north, halfHeight));
    if (nearY > halfHeight
        || nearY * nearY + Math.min(southWeight, northWeight) * nearX * nearX > tooFar) {
      return Side.OUTSIDE;
    }
    double farX = Interval.farthest(west, east);
    double farY = Interval.farthest(south, north);
    return farY * farY + Math.max(southWeight, northWeight) * farX * farX < nearEnough
        ? Side.INSIDE
        : Side.UNSURE;
  }

  private double weightAt(double y) {
    return weight + weightSlope * y;
  }

  @Override
  public Side shortcut(Node point) {
    return relate(point);
  }

  @Override
  public void classify(Leaf leaf) {
    double stepX = leaf.stepX();
    double stepY = leaf.stepY();
    double west = leaf.node.box.minX - lon;
    double south = leaf.node.box.minY - lat;
    double southWeight = weightAt(south);
    if (southWeight < 0 || weightAt(leaf.node.box.maxY - lat) < 0) {
      Region.super.classify(leaf);
      return;
    }
    double slack = slack(Leaf.TOLERANCE_STEPS * stepX, Leaf.TOLERANCE_STEPS * stepY);
    double low = nearEnough - slack;
    double high = tooFar + slack;
    double firstX = west + stepX / 2;
    double firstY = south + stepY / 2;
    double atCentre = weight;
    double slope = weightSlope;
    int[] squares = leaf.squares;
    long under = 0;
    long over = 0;
    for (int i = leaf.size() - 1; i >= 0; i--) {
      double x = firstX + stepX * (squares[i] & 0xFFFF);
      double y = firstY + stepY * (squares[i] >>> 16);
      double score = y * y + (atCentre + slope * y) * (x * x);
      // The sign bit, as a branch here could not be predicted.
      under = (under << 1) | (Double.doubleToRawLongBits(score - low) >>> 63);
      over = (over << 1) | (Double.doubleToRawLongBits(high - score) >>> 63);
    }
    leaf.inside = under;
    leaf.unsure = leaf.all() & ~(under | over);
  }

  /** How much a score can change over a move that starts or ends in the circle's box. */
  private double slack(double dx, double dy) {
    double x = halfWidth + dx;
    double y = halfHeight + dy;
    double slope = Math.abs(weightSlope);
    return 2 * (weight + slope * y) * x * dx + (2 * y + slope * x * x) * dy;
  }
}
