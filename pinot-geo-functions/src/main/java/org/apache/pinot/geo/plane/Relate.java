package org.apache.pinot.geo.plane;

import static org.locationtech.jts.geom.Location.BOUNDARY;
import static org.locationtech.jts.geom.Location.EXTERIOR;
import static org.locationtech.jts.geom.Location.INTERIOR;

import java.util.function.Supplier;
import org.apache.pinot.geo.geometry.Shape;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Dimension;
import org.locationtech.jts.geom.IntersectionMatrix;
import org.locationtech.jts.operation.relateng.RelatePredicate;
import org.locationtech.jts.operation.relateng.TopologyPredicate;

/**
 * The DE-9IM relations. JTS 1.20 takes a point of a collection as proof that the collection covers
 * no polygon, overlooks the ends of some lines among several, and misreads some polygons that
 * overlap. So it is given such shapes as {@link Pieces}, and the rest is worked out here.
 */
public final class Relate {
  public static final int CELLS = 9;

  private Relate() {}

  /** Tests a predicate on (a, b); {@code converse} is the same test on (b, a). */
  public static boolean test(
      Shape a,
      Shape b,
      Supplier<TopologyPredicate> predicate,
      Supplier<TopologyPredicate> converse) {
    if (isPlain(a) && isPlain(b)) {
      return JtsRelate.test(a, b, predicate, converse);
    }
    TopologyPredicate test = predicate.get();
    Pieces first = Pieces.of(a);
    Pieces second = Pieces.of(b);
    test.init(first.dimension(), second.dimension());
    test.init(a.envelope(), b.envelope());
    if (!test.isKnown()) {
      IntersectionMatrix matrix = matrix(first, second);
      for (int cell = 0; cell < CELLS; cell++) {
        if (matrix.get(cell / 3, cell % 3) != Dimension.FALSE) {
          test.updateDimension(cell / 3, cell % 3, matrix.get(cell / 3, cell % 3));
        }
      }
      test.finish();
    }
    return test.value();
  }

  /** The pattern is nine of JTS's symbols. */
  public static boolean matches(Shape a, Shape b, String pattern) {
    char[] transposed = new char[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      transposed[cell] = pattern.charAt(cell % 3 * 3 + cell / 3);
    }
    return test(
        a,
        b,
        () -> RelatePredicate.matches(pattern),
        () -> RelatePredicate.matches(new String(transposed)));
  }

  public static IntersectionMatrix matrix(Shape a, Shape b) {
    return isPlain(a) && isPlain(b) ? JtsRelate.matrix(a, b) : matrix(Pieces.of(a), Pieces.of(b));
  }

  private static boolean isPlain(Shape shape) {
    if (!shape.isLineal()) {
      return !shape.isCollection();
    }
    return shape.parts().size() == 1 && shape.bounds().width() + shape.bounds().height() > 0;
  }

  private static IntersectionMatrix matrix(Pieces a, Pieces b) {
    IntersectionMatrix matrix = JtsRelate.matrix(a.body(), b.body());
    addOverlooked(a, b, matrix);
    addOverlooked(b, a, matrix.transpose());
    return matrix.transpose();
  }

  private static void addOverlooked(Pieces from, Pieces to, IntersectionMatrix matrix) {
    if (matrix.get(BOUNDARY, EXTERIOR) < Dimension.L) {
      boolean endOutside = from.ends().stream().anyMatch(end -> !to.holds(end));
      matrix.set(BOUNDARY, EXTERIOR, endOutside ? Dimension.P : Dimension.FALSE);
      Shape merged = from.roughlyMerged();
      if (merged != null && matrix.get(INTERIOR, EXTERIOR) == Dimension.A) {
        matrix.setAtLeast(
            BOUNDARY, EXTERIOR, JtsRelate.matrix(merged, to.body()).get(BOUNDARY, EXTERIOR));
      }
    }
    for (Coordinate point : from.points()) {
      matrix.setAtLeast(INTERIOR, to.locate(point), Dimension.P);
    }
  }
}
