package org.apache.pinot.geo.footprint;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.sphere.Sphere;
import org.apache.pinot.geo.sphere.SphericalShape;

/** A geography, and what is within some metres of it. */
final class SphericalFootprint implements Footprint {
  /** Far above rounding, and above the distance at which shapes are taken to touch. */
  private static final double MARGIN_METERS = 1e-3;

  private final SphericalShape shape;
  private final double meters;
  private final Box bounds;

  SphericalFootprint(Shape geography, double meters) {
    this.shape = SphericalShape.of(geography);
    this.meters = meters;
    bounds =
        Circles.grown(
            SphericalShape.bounds(geography), (meters + MARGIN_METERS) / Sphere.RADIUS_METERS);
    if (bounds.minX <= -180 || bounds.maxX >= 180) {
      bounds.set(-180, bounds.minY, 180, bounds.maxY);
    }
  }

  @Override
  public Box bounds() {
    return bounds;
  }

  @Override
  public Side side(Box box) {
    if (!bounds.intersects(box)) {
      return Side.OUTSIDE;
    }
    Box onEarth = Circles.clipped(box);
    Side side = side(onEarth.centerX(), onEarth.centerY(), Circles.radius(onEarth));
    return side == Side.INSIDE && !onEarth.contains(box) ? Side.UNSURE : side;
  }

  @Override
  public Side side(double longitude, double latitude, double radians) {
    double beyond = shape.signedDistance(longitude, latitude) - meters;
    return Math.abs(beyond) > radians * Sphere.RADIUS_METERS + MARGIN_METERS
        ? Side.of(beyond < 0)
        : Side.UNSURE;
  }
}
