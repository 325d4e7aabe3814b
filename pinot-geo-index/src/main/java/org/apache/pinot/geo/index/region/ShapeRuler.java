package org.apache.pinot.geo.index.region;

import java.util.function.DoubleBinaryOperator;
import org.apache.pinot.geo.footprint.Surface;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.index.store.Leaf;

/** Distances from any shape. The score is the distance to its edge, negative inside it. */
record ShapeRuler(DoubleBinaryOperator signedDistance, Box bounds, Surface surface)
    implements Ruler {
  @Override
  public Span measure(Box box) {
    double middle = signedDistance.applyAsDouble(box.centerX(), box.centerY());
    double radius = surface.radius(box);
    return new Span(middle - radius, middle + radius);
  }

  @Override
  public double measure(Leaf leaf) {
    for (int i = 0; i < leaf.size(); i++) {
      leaf.scores[i] = signedDistance.applyAsDouble(leaf.x(i), leaf.y(i));
    }
    return surface.length(
        leaf.node.box, Leaf.TOLERANCE_STEPS * leaf.stepX(), Leaf.TOLERANCE_STEPS * leaf.stepY());
  }

  private double slack(double distance) {
    return Double.isInfinite(distance) ? 0 : surface.slack(bounds, distance);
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
    return surface.reach(bounds, distance);
  }
}
