package org.apache.pinot.geo.footprint;

import java.util.List;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.plane.PlanarShape;

/** A geometry with straight edges, and what is within a distance of it in its own units. */
final class PlanarFootprint implements Footprint {
  private final List<PlanarShape> members;
  private final double distance;
  private final Box bounds;
  private final double slack;

  PlanarFootprint(Shape geometry, double distance) {
    this.distance = distance;
    members = geometry.members().stream().map(PlanarShape::of).toList();
    Box own = geometry.bounds();
    slack = Surface.PLANE.slack(own, distance);
    bounds = distance == 0 ? own : Surface.PLANE.reach(own, distance);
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
    Side found = Side.OUTSIDE;
    for (PlanarShape member : members) {
      Side side = distance == 0 ? member.side(box) : sideOfBuffer(member, box);
      if (side == Side.INSIDE) {
        return side;
      }
      found = side == Side.UNSURE ? side : found;
    }
    return found;
  }

  private Side sideOfBuffer(PlanarShape member, Box box) {
    double beyond = member.signedDistance(box.centerX(), box.centerY()) - distance;
    return Surface.side(beyond, Surface.PLANE.radius(box) + slack);
  }

  @Override
  public Side side(double longitude, double latitude, double radians) {
    Box box = Circles.grown(new Box().set(longitude, latitude, longitude, latitude), radians);
    Side side = side(Circles.clipped(box));
    if (side == Side.UNSURE || (box.minX > -180 && box.maxX < 180) || box.width() == 360) {
      return side;
    }
    double turn = longitude < 0 ? 360 : -360;
    Box wrapped = box.set(box.minX + turn, box.minY, box.maxX + turn, box.maxY);
    return side(Circles.clipped(wrapped)) == side ? side : Side.UNSURE;
  }
}
