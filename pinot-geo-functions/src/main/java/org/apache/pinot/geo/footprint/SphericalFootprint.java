package org.apache.pinot.geo.footprint;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.sphere.Sphere;
import org.apache.pinot.geo.sphere.SphericalShape;

/** A geography, and what is within some metres of it. */
final class SphericalFootprint implements Footprint {
  private final SphericalShape shape;
  private final double meters;
  private final Box bounds;

  SphericalFootprint(Shape geography, double meters) {
    this.shape = SphericalShape.of(geography);
    this.meters = meters;
    bounds = Surface.SPHERE.reach(SphericalShape.bounds(geography), meters);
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
    return Surface.side(
        shape.signedDistance(longitude, latitude) - meters,
        radians * Sphere.RADIUS_METERS + Surface.SPHERE.slack(bounds, meters));
  }
}
