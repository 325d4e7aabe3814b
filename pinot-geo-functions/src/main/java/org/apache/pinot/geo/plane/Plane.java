package org.apache.pinot.geo.plane;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.operation.relateng.RelatePredicate;

/**
 * Distance and the common relations with straight edges. They are worked out on the stored bytes,
 * except that {@link Relate} settles whether a shape covers one that touches its boundary.
 */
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
    NearestEdge search = new NearestEdge(Double.POSITIVE_INFINITY, 0);
    measure(a, b, search);
    return search.distance();
  }

  /** Always the same as comparing {@link #distance}, and seldom as slow. */
  public static boolean isWithin(Shape a, Shape b, double distance) {
    if ((a.isPoint() && b.isPoint()) || distance == Double.POSITIVE_INFINITY) {
      return distance(a, b) <= distance;
    }
    NearestEdge search = new NearestEdge(Math.nextUp(distance), distance);
    measure(a, b, search);
    return search.isDone();
  }

  private static void measure(Shape a, Shape b, NearestEdge search) {
    if (a.isCollection()) {
      Shape other = b.asConstant();
      for (Shape member : a.members()) {
        if (!search.isDone()) {
          measure(other, member, search);
        }
      }
    } else if (b.isCollection() || (a.isPoint() && !b.isPoint())) {
      measure(b, a, search);
    } else if (b.isPoint()) {
      measure(a, b.x(), b.y(), search);
    } else {
      Contact contact = new Contact(a, b);
      if (contact.intersects()) {
        search.found(0);
      } else {
        contact.measure(search);
      }
    }
  }

  private static void measure(Shape shape, double x, double y, NearestEdge search) {
    if (shape.isPolygonal() && PlanarShape.locate(shape, x, y) != Location.EXTERIOR) {
      search.found(0);
    } else if (shape.isConstant()) {
      PlanarShape.of(shape).edges().search(search.from(x, y, x, y));
    } else {
      search.from(x, y, x, y).forEach(shape.parts(), search::to);
    }
  }

  public static boolean intersects(Shape a, Shape b) {
    if (a.isPoint() && b.isPoint()) {
      return a.x() == b.x() && a.y() == b.y();
    }
    if (a.isPolygonal() && b.isPoint()) {
      return PlanarShape.locate(a, b.x(), b.y()) != Location.EXTERIOR;
    }
    if (a.isCollection()) {
      Shape other = b.asConstant();
      Box reach = other.bounds();
      return a.members().stream()
          .anyMatch(member -> member.bounds().intersects(reach) && intersects(other, member));
    }
    if (a.isPoint() || b.isCollection()) {
      return intersects(b, a);
    }
    return !a.isEmpty() && !b.isEmpty() && new Contact(a, b).intersects();
  }

  public static boolean covers(Shape a, Shape b) {
    if (b.isPoint()) {
      return intersects(a, b);
    }
    Side side = cover(a, b);
    return side == Side.UNSURE
        ? Relate.test(a, b, RelatePredicate::covers, RelatePredicate::coveredBy)
        : side == Side.INSIDE;
  }

  public static boolean contains(Shape a, Shape b) {
    Side side = cover(a, b);
    return side == Side.UNSURE
        ? Relate.test(a, b, RelatePredicate::contains, RelatePredicate::within)
        : side == Side.INSIDE;
  }

  public static boolean containsProperly(Shape a, Shape b) {
    Side side = cover(a, b);
    return (side == Side.UNSURE && (!a.isPolygonal() || b.isCollection()))
        ? Relate.matches(a, b, "T**FF*FF*")
        : side == Side.INSIDE;
  }

  /** INSIDE if b lies in a's interior, and OUTSIDE if a cannot contain it. */
  private static Side cover(Shape a, Shape b) {
    if (a.isPolygonal() && b.isPoint()) {
      return Side.of(PlanarShape.locate(a, b.x(), b.y()) == Location.INTERIOR);
    }
    if (a.isEmpty() || b.isEmpty() || !a.bounds().contains(b.bounds())) {
      return Side.OUTSIDE;
    }
    return a.isPolygonal() && !b.isCollection() ? new Contact(a, b).cover() : Side.UNSURE;
  }
}
