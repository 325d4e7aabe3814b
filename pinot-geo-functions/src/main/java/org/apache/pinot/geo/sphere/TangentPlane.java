package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2Point;
import java.util.function.UnaryOperator;
import org.apache.pinot.geo.geometry.Members;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * The gnomonic projection about the middle of a shape, with x to the east and the Earth's radius as
 * its unit. Great circles are straight in it, so JTS's overlays hold on the sphere.
 */
final class TangentPlane {
  private final S2Point center;
  private final S2Point east;
  private final S2Point north;
  private final double reach;

  /** There is at least one place. */
  TangentPlane(Coordinate[] places) {
    S2Point[] vertices = new S2Point[places.length];
    double[] low = {1, 1, 1};
    double[] high = {-1, -1, -1};
    for (int i = 0; i < places.length; i++) {
      vertices[i] = UnitVectors.of(places[i]);
      for (int axis = 0; axis < 3; axis++) {
        low[axis] = Math.min(low[axis], vertices[i].get(axis));
        high[axis] = Math.max(high[axis], vertices[i].get(axis));
      }
    }
    Coordinate middle =
        UnitVectors.place(new S2Point(low[0] + high[0], low[1] + high[1], low[2] + high[2]));
    center = UnitVectors.of(middle);
    east = Sphere.east(middle.x);
    north = center.crossProd(east);
    double farthest = 0;
    for (S2Point vertex : vertices) {
      farthest = Math.max(farthest, vertex.getDistance2(center));
    }
    reach = Arcs.meters(Math.sqrt(farthest)) / Sphere.RADIUS_METERS;
  }

  /** Radians from the centre to the farthest place. */
  double reach() {
    return reach;
  }

  /** From longitude and latitude, less than 90 degrees from the centre. */
  Geometry project(Geometry geography) {
    return moved(geography, place -> project(UnitVectors.of(place)));
  }

  Geometry project(Geometry flat, TangentPlane from) {
    return moved(flat, at -> project(from.direction(at)));
  }

  Geometry unproject(Geometry flat) {
    return moved(flat, at -> UnitVectors.place(direction(at)));
  }

  private Coordinate project(S2Point direction) {
    double depth = direction.dotProd(center);
    return new Coordinate(direction.dotProd(east) / depth, direction.dotProd(north) / depth);
  }

  private S2Point direction(Coordinate at) {
    return center.add(east.mul(at.x)).add(north.mul(at.y));
  }

  private static Geometry moved(Geometry geometry, UnaryOperator<Coordinate> move) {
    return Members.moved(geometry, at -> at.setCoordinate(move.apply(at)));
  }
}
