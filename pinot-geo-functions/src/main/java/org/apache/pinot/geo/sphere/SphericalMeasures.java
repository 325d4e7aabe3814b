package org.apache.pinot.geo.sphere;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import com.google.common.geometry.S2;
import com.google.common.geometry.S2Point;
import org.apache.pinot.geo.geometry.Members;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.LinearComponentExtracter;

/** Length, area and centroid with great-circle edges. */
public final class SphericalMeasures {
  /** A sum that is this small a share of its terms is only their rounding, and points nowhere. */
  private static final double CANCELLED = 1e-12;

  private SphericalMeasures() {}

  /** Metres along a line or a ring that is not empty. */
  public static double length(LineString chain) {
    double meters = 0;
    S2Point from = UnitVectors.of(chain.getCoordinateN(0));
    for (int i = 1; i < chain.getNumPoints(); i++) {
      S2Point to = UnitVectors.of(chain.getCoordinateN(i));
      meters += Arcs.meters(from, to);
      from = to;
    }
    return meters;
  }

  /** Square metres on the smaller side of a ring that is not empty. */
  public static double area(LineString ring) {
    return Math.abs(Outline.of(ring).signedArea(0)) * Sphere.RADIUS_METERS * Sphere.RADIUS_METERS;
  }

  /**
   * The place above the centre of mass of the polygons; failing that of the lines, or the points.
   * Empty if the mass is balanced about the Earth's centre.
   */
  public static Point centroid(Geometry geometry) {
    Mass mass = new Mass();
    for (Polygon polygon : Members.of(geometry, Polygon.class)) {
      mass.addRing(Outline.of(polygon.getExteriorRing()), 1);
      for (int hole = 0; hole < polygon.getNumInteriorRing(); hole++) {
        mass.addRing(Outline.of(polygon.getInteriorRingN(hole)), -1);
      }
    }
    if (mass.total == 0) {
      for (Object chain : LinearComponentExtracter.getLines(geometry)) {
        if (!((LineString) chain).isEmpty()) {
          mass.addLine(Outline.of((LineString) chain));
        }
      }
    }
    if (mass.total == 0) {
      for (Coordinate vertex : geometry.getCoordinates()) {
        mass.add(UnitVectors.of(vertex));
      }
    }
    return mass.moment.norm() <= mass.total * CANCELLED
        ? FACTORY.createPoint()
        : FACTORY.createPoint(
            geometry.getNumPoints() == 1
                ? geometry.getCoordinate()
                : UnitVectors.place(mass.moment));
  }

  private static final class Mass {
    private S2Point moment = S2Point.ORIGIN;
    private double total;

    void add(S2Point part) {
      moment = moment.add(part);
      total += part.norm();
    }

    void addRing(Outline ring, int sign) {
      double area = ring.signedArea(0);
      S2Point apex = ring.apex(0);
      S2Point sum = S2Point.ORIGIN;
      double perimeter = 0;
      for (int i = 0; i < ring.last(0); i++) {
        sum = sum.add(S2.trueCentroid(apex, ring.vertex(i), ring.vertex(i + 1)));
        perimeter += ring.vertex(i).getDistance(ring.vertex(i + 1));
      }
      // A ring that is no wider than a touch is a line.
      if (Math.abs(area) > perimeter * Arcs.TOUCH) {
        add(sum.mul(sign * Math.signum(area)));
      }
    }

    void addLine(Outline line) {
      for (int i = 0; i < line.last(0); i++) {
        add(S2.trueCentroid(line.vertex(i), line.vertex(i + 1)));
      }
    }
  }
}
