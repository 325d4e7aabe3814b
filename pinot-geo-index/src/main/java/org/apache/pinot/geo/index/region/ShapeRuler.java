package org.apache.pinot.geo.index.region;

import java.util.function.DoubleBinaryOperator;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.index.store.Leaf;
import org.apache.pinot.geo.index.store.Trig;
import org.apache.pinot.geo.sphere.Sphere;

/**
 * Distances from any shape. The score is the distance to its edge, negative inside it. That changes
 * by no more than the distance moved, so its value in the middle of a box bounds the whole box.
 */
record ShapeRuler(DoubleBinaryOperator signedDistance, Box bounds, boolean geography)
    implements Ruler {
  /** The spherical functions agree with the signed distance to a millimetre. */
  private static final double SLACK_METERS = 0.002;

  @Override
  public Span measure(Box box) {
    double middle = signedDistance.applyAsDouble(box.centerX(), box.centerY());
    double radius = length(box, box.width() / 2, box.height() / 2);
    return new Span(middle - radius, middle + radius);
  }

  @Override
  public double measure(Leaf leaf) {
    for (int i = 0; i < leaf.size(); i++) {
      leaf.scores[i] = signedDistance.applyAsDouble(leaf.x(i), leaf.y(i));
    }
    return length(
        leaf.node.box, Leaf.TOLERANCE_STEPS * leaf.stepX(), Leaf.TOLERANCE_STEPS * leaf.stepY());
  }

  /** At least the length of a straight move within the box. */
  private double length(Box box, double dx, double dy) {
    if (!geography) {
      return Math.sqrt(dx * dx + dy * dy) + PlaneRuler.slack(box, 0);
    }
    double east = dx * Trig.cos(SphereRuler.nearest(box.minY, box.maxY));
    return Math.toRadians(Math.sqrt(east * east + dy * dy)) * Sphere.RADIUS_METERS * (1 + 1e-9);
  }

  private double slack(double distance) {
    if (Double.isInfinite(distance)) {
      return 0;
    }
    return geography ? SLACK_METERS + distance * 1e-7 : PlaneRuler.slack(bounds, distance);
  }

  @Override
  public double below(double distance) {
    return distance - slack(distance);
  }

  @Override
  public double above(double distance) {
    return distance + slack(distance);
  }

  @Override
  public Box reach(double distance) {
    return geography ? SphereRuler.widen(bounds, distance) : PlaneRuler.widen(bounds, distance);
  }
}
