package org.apache.pinot.geo.plane;

import java.util.function.Supplier;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.geometry.StoredParts;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.IntersectionMatrix;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;
import org.locationtech.jts.operation.relateng.RelateNG;
import org.locationtech.jts.operation.relateng.RelatePredicate;
import org.locationtech.jts.operation.relateng.TopologyPredicate;

/** Distance and relations with straight edges, preparing whichever argument is constant. */
public final class Plane {
  private Plane() {}

  public static double squaredDistance(Coordinate a, Coordinate b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
  }

  /** Neither shape may be empty. */
  public static double distance(Shape a, Shape b) {
    if (a.isPoint() && b.isPoint()) {
      return new Coordinate(a.x(), a.y()).distance(new Coordinate(b.x(), b.y()));
    }
    if (a.isPoint()) {
      return distance(b, a);
    }
    if (b.isPoint() && a.isConstant() && !a.isCollection()) {
      return PlanarShape.of(a).distance(b.x(), b.y());
    }
    if (b.isPoint() && (a.isLineal() || a.isPolygonal())) {
      return (a.isPolygonal() && covers(a, b)) ? 0 : EdgeTree.distance(a.parts(), b.x(), b.y());
    }
    if (isWorthIndexing(a, b)) {
      IndexedFacetDistance edges =
          a.prepared(IndexedFacetDistance.class, each -> new IndexedFacetDistance(each.geometry()));
      return intersects(a, b) ? 0 : edges.distance(b.geometry());
    }
    return isWorthIndexing(b, a) ? distance(b, a) : a.geometry().distance(b.geometry());
  }

  /**
   * Always the same as comparing {@link #distance}. Shapes whose boxes are far apart cost little.
   */
  public static boolean isWithin(Shape a, Shape b, double distance) {
    if (!(a.isPoint() && b.isPoint())) {
      Envelope first = a.geometry().getEnvelopeInternal();
      Envelope second = b.geometry().getEnvelopeInternal();
      // Rounding moves a distance by about 1e-16 of the lengths that it is worked out from.
      double rounding = (distance + first.getDiameter() + second.getDiameter()) * 1e-12;
      if (first.distance(second) > distance + rounding) {
        return false;
      }
    }
    return distance(a, b) <= distance;
  }

  /** Under about 60 vertices, trying every pair of edges is faster. */
  private static boolean isWorthIndexing(Shape shape, Shape other) {
    if (!shape.isConstant() || shape.bytes().length <= 1000) {
      return false;
    }
    // JTS's index finds no nearest edge, and throws, if a squared distance overflows.
    Envelope both = shape.geometry().getEnvelopeInternal();
    both.expandToInclude(other.geometry().getEnvelopeInternal());
    return both.maxExtent() < 1e150;
  }

  public static boolean contains(Shape a, Shape b) {
    if (MixedCover.applies(a, b)) {
      return MixedCover.covers(a, b);
    }
    return (a.isPolygonal() && b.isPoint())
        ? PlanarShape.locate(a, b.x(), b.y()) == Location.INTERIOR
        : relate(a, b, RelatePredicate::contains, RelatePredicate::within);
  }

  public static boolean covers(Shape a, Shape b) {
    if (MixedCover.applies(a, b)) {
      return MixedCover.covers(a, b);
    }
    return (a.isPolygonal() && b.isPoint())
        ? PlanarShape.locate(a, b.x(), b.y()) != Location.EXTERIOR
        : relate(a, b, RelatePredicate::covers, RelatePredicate::coveredBy);
  }

  public static boolean intersects(Shape a, Shape b) {
    if (a.isPolygonal() && b.isPoint()) {
      return covers(a, b);
    }
    if (b.isPolygonal() && a.isPoint()) {
      return covers(b, a);
    }
    Side side = lineAgainstConstant(a.isConstant() ? a : b, a.isConstant() ? b : a);
    return side == Side.UNSURE
        ? relate(a, b, RelatePredicate::intersects, RelatePredicate::intersects)
        : side == Side.INSIDE;
  }

  /** Settles most lines with no decoding: INSIDE if a vertex is, OUTSIDE if no edge comes near. */
  private static Side lineAgainstConstant(Shape polygon, Shape line) {
    if (!polygon.isConstant() || !polygon.isPolygonal() || !line.isLineal() || polygon.isEmpty()) {
      return Side.UNSURE;
    }
    PlanarShape area = PlanarShape.of(polygon);
    StoredParts parts = line.parts();
    Side side = Side.OUTSIDE;
    Box edge = new Box();
    for (int part = 0; part < parts.size(); part++) {
      for (int a = parts.start(part), last = parts.start(part + 1) - 1; a <= last; a++) {
        if (area.locate(parts.x(a), parts.y(a)) != Location.EXTERIOR) {
          return Side.INSIDE;
        }
        int b = Math.min(a + 1, last);
        edge.set(parts.x(a), parts.y(a), parts.x(a), parts.y(a)).add(parts.x(b), parts.y(b));
        if (side == Side.OUTSIDE && area.side(edge) != Side.OUTSIDE) {
          side = Side.UNSURE;
        }
      }
    }
    return side;
  }

  public static IntersectionMatrix matrix(Shape a, Shape b) {
    if (a.isConstant()) {
      return a.prepared(PreparedRelate.class, PreparedRelate::new).matrix(b);
    }
    return b.isConstant()
        ? matrix(b, a).transpose()
        : RelateNG.relate(PreparedRelate.operand(a), PreparedRelate.operand(b));
  }

  /** Tests a predicate on (a, b); {@code converse} is the same test on (b, a). */
  public static boolean relate(
      Shape a,
      Shape b,
      Supplier<TopologyPredicate> predicate,
      Supplier<TopologyPredicate> converse) {
    if (a.isConstant()) {
      return a.prepared(PreparedRelate.class, PreparedRelate::new).test(b, predicate.get());
    }
    return b.isConstant()
        ? relate(b, a, converse, predicate)
        : RelateNG.relate(PreparedRelate.operand(a), PreparedRelate.operand(b), predicate.get());
  }
}
