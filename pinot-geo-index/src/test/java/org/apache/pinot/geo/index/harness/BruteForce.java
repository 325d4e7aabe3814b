package org.apache.pinot.geo.index.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.uber.h3core.H3Core;
import org.apache.pinot.geo.function.Distances;
import org.apache.pinot.geo.function.Relations;
import org.apache.pinot.segment.local.utils.H3Utils;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.relateng.RelateNG;
import org.locationtech.jts.operation.relateng.RelatePredicate;

/**
 * The right answer for one row, by JTS, plain trigonometry and H3. What those cannot know, such as
 * the last bits of a distance or a row on an arc, is defined by the SQL function called on that row
 * alone.
 */
public final class BruteForce {
  public static final H3Core H3 = H3Utils.H3_CORE;

  private static final double TOO_CLOSE_METERS = 0.001;

  private BruteForce() {}

  /** Null if either figure is empty. */
  public static Double distance(Figure a, Figure b) {
    if (isEmpty(a, b)) {
      return null;
    }
    double exact = Distances.distance(a.shape(), b.shape());
    if (a.space() == Space.SPHERE) {
      double meters = a.arcs().intersects(b.arcs()) ? 0 : a.arcs().gap(b.arcs());
      assertEquals(meters, exact, 2 * TOO_CLOSE_METERS, () -> "From " + a + " to " + b);
    } else if (a.isSoundInPlane() && b.isSoundInPlane()) {
      double units = a.geometry().distance(b.geometry());
      // A distance to an edge is rounded in proportion to the edge.
      double size = units + a.geometry().getLength() + b.geometry().getLength();
      assertEquals(units, exact, 16 * Math.ulp(size), () -> "From " + a + " to " + b);
    }
    return exact;
  }

  /** Edges are straight in both spaces. */
  static boolean contains(Figure a, Figure b) {
    if (isEmpty(a, b)) {
      return false;
    }
    return a.isSoundInPlane() && b.isSoundInPlane() && !misleadsJts(a, b)
        ? RelateNG.relate(a.geometry(), b.geometry(), RelatePredicate.contains())
        : Relations.contains(a.shape(), b.shape()) == 1;
  }

  public static boolean covers(Figure a, Figure b) {
    if (isEmpty(a, b)) {
      return false;
    }
    if (arePlanar(a, b) && !misleadsJts(a, b)) {
      return RelateNG.relate(a.geometry(), b.geometry(), RelatePredicate.covers());
    }
    return areClearOnSphere(a, b) && !isCollection(a) && !isCollection(b)
        ? a.arcs().covers(b.arcs())
        : Relations.covers(a.shape(), b.shape());
  }

  static boolean intersects(Figure a, Figure b) {
    if (isEmpty(a, b)) {
      return false;
    }
    if (arePlanar(a, b)) {
      return RelateNG.relate(a.geometry(), b.geometry(), RelatePredicate.intersects());
    }
    return areClearOnSphere(a, b)
        ? a.arcs().intersects(b.arcs())
        : Relations.intersects(a.shape(), b.shape());
  }

  /** Null for a null or empty point. */
  public static Long cell(Figure point, int resolution) {
    Coordinate at = point == null ? null : point.geometry().getCoordinate();
    return at == null ? null : H3.latLngToCell(at.y, at.x, resolution);
  }

  private static boolean isEmpty(Figure a, Figure b) {
    return a.geometry().isEmpty() || b.geometry().isEmpty();
  }

  private static boolean arePlanar(Figure a, Figure b) {
    return a.space() == Space.PLANE && a.isSoundInPlane() && b.isSoundInPlane();
  }

  private static boolean areClearOnSphere(Figure a, Figure b) {
    return a.space() == Space.SPHERE && a.arcs().gap(b.arcs()) > TOO_CLOSE_METERS;
  }

  /** JTS 1.20 denies that a collection with a stray point covers any polygon. */
  private static boolean misleadsJts(Figure holder, Figure held) {
    return isCollection(holder) && held.geometry().getDimension() == 2;
  }

  private static boolean isCollection(Figure figure) {
    return figure.geometry().getGeometryType().equals(Geometry.TYPENAME_GEOMETRYCOLLECTION);
  }
}
