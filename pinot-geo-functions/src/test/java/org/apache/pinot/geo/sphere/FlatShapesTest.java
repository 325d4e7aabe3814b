package org.apache.pinot.geo.sphere;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.apache.pinot.geo.function.Distances;
import org.apache.pinot.geo.function.Relations;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** The planar halves of the functions, on projections of the same random shapes. */
class FlatShapesTest {
  @Test
  void preparedDistanceAndCoverAreThoseOfPlainJts() {
    for (long seed = 0; seed < 600; seed++) {
      Region region = Region.of(seed);
      Geometry a = Trigonometry.gnomonic(region.center(), region.shape());
      Geometry b = Trigonometry.gnomonic(region.center(), region.part().part().shape());
      if (seed % 2 == 0) {
        a = Members.collection(List.of(a, Trigonometry.gnomonic(region.center(), region.shape())));
      }
      Shape first = seed % 3 == 0 ? Shape.of(a, false) : Shape.of(a, false).asConstant();
      Shape second = seed % 3 == 0 ? Shape.of(b, false).asConstant() : Shape.of(b, false);
      Geometry area = Members.collection(Members.of(a, Polygon.class)).union();
      boolean covers =
          !area.isEmpty()
              && Members.of(b, Geometry.class).stream()
                  .allMatch(member -> Members.isMixed(member) || area.covers(member));
      String where = "seed " + seed;
      assertEquals(
          first.geometry().distance(second.geometry()), Distances.distance(first, second), where);
      double apart = Distances.distance(first, second);
      assertTrue(Distances.within(first, second, apart), where);
      assertFalse(Distances.within(first, second, Math.nextDown(apart)), where);
      assertEquals(covers, Relations.covers(first, second), where);
      assertEquals(covers ? 1 : 0, Relations.contains(first, second), where);
    }
  }
}
