package org.apache.pinot.geo.footprint;

import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.plane.PlanarShape;
import org.locationtech.jts.geom.Geometry;

/** A geometry with straight edges, and what is within a distance of it in its own units. */
final class PlanarFootprint implements Footprint {
  private final List<PlanarShape> members = new ArrayList<>();
  private final double distance;
  private final Box bounds;

  /** Far above the rounding of a distance among these coordinates. */
  private final double margin;

  PlanarFootprint(Shape geometry, double distance) {
    this.distance = distance;
    add(geometry);
    Box own = Footprint.boundsOf(geometry);
    margin =
        1e-12
            * (Math.abs(own.centerX())
                + Math.abs(own.centerY())
                + own.width()
                + own.height()
                + distance);
    double reach = distance == 0 ? 0 : distance + margin;
    bounds = own.set(own.minX - reach, own.minY - reach, own.maxX + reach, own.maxY + reach);
  }

  private void add(Shape shape) {
    if (shape.isPoint()) {
      members.add(new PlanarShape(new double[] {shape.x(), shape.y()}, new int[] {0, 1}, false));
    } else if (PlanarShape.canPrepare(shape)) {
      members.add(PlanarShape.of(shape));
    } else if (!shape.isEmpty()) {
      Geometry collection = shape.geometry();
      for (int i = 0; i < collection.getNumGeometries(); i++) {
        add(Shape.of(collection.getGeometryN(i), false));
      }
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
    double radius = Math.sqrt(box.width() * box.width() + box.height() * box.height()) / 2;
    return Math.abs(beyond) > radius * (1 + 1e-12) + margin ? Side.of(beyond < 0) : Side.UNSURE;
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
