package org.apache.pinot.geo.plane;

import java.util.List;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.relateng.RelatePredicate;

/**
 * Whether a collection covers a shape that has polygons, which is also whether it contains it. JTS
 * 1.20 takes a point of the collection that lies outside a polygon as proof that the polygon is not
 * covered, so polygons are tested against polygons alone.
 */
final class MixedCover {
  private record Polygons(Shape shape) {
    static Polygons of(Shape whole) {
      Shape shape = Shape.of(Members.collection(polygons(whole)), whole.isGeography());
      return new Polygons(whole.isConstant() ? shape.asConstant() : shape);
    }
  }

  private MixedCover() {}

  static boolean applies(Shape a, Shape b) {
    return a.isCollection() && !b.isPoint() && !polygons(b).isEmpty();
  }

  static boolean covers(Shape a, Shape b) {
    List<Geometry> thin = Members.of(b.geometry(), Geometry.class);
    thin.removeIf(member -> member.getDimension() == 2 || Members.isMixed(member));
    return relate(polygonsOf(a), polygonsOf(b))
        && thin.stream().allMatch(member -> relate(a, Shape.of(member, b.isGeography())));
  }

  private static boolean relate(Shape a, Shape b) {
    return Plane.relate(a, b, RelatePredicate::covers, RelatePredicate::coveredBy);
  }

  private static Shape polygonsOf(Shape shape) {
    return shape.isPolygonal() ? shape : shape.prepared(Polygons.class, Polygons::of).shape;
  }

  private static List<Polygon> polygons(Shape shape) {
    return Members.of(shape.geometry(), Polygon.class);
  }
}
