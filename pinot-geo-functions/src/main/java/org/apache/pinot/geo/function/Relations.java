package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;
import static org.apache.pinot.geo.sql.GeoFunction.Geography.SPHERICAL;

import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.plane.Plane;
import org.apache.pinot.geo.sphere.Globe;
import org.apache.pinot.geo.sql.GeoFunction;

/** Whether and how two shapes meet. */
public final class Relations {
  private static final String SQUARE = "ST_GeomFromText('POLYGON((0 0, 2 0, 2 2, 0 2, 0 0))')";

  private Relations() {}

  @GeoFunction(
      names = "ST_Contains",
      summary = "1 if b lies in a and not only on its boundary, else 0. Edges are always straight.",
      geography = AS_STORED,
      replacesStock = true,
      example = "ST_Contains(" + SQUARE + ", ST_Point(1, 1))",
      result = "1")
  public static int contains(Shape a, Shape b) {
    return Plane.contains(a, b) ? 1 : 0;
  }

  @GeoFunction(
      names = "ST_Within",
      summary = "1 if a lies in b and not only on its boundary, else 0. Edges are always straight.",
      geography = AS_STORED,
      replacesStock = true,
      example = "ST_Within(ST_Point(2, 1), " + SQUARE + ")",
      result = "0")
  public static int within(Shape a, Shape b) {
    return contains(b, a);
  }

  @GeoFunction(
      names = "ST_Covers",
      summary = "Whether every point of b is in a or on its boundary.",
      geography = SPHERICAL,
      example = "ST_Covers(" + SQUARE + ", ST_Point(2, 1))",
      result = "true")
  public static boolean covers(Shape a, Shape b) {
    return a.isGeography()
        ? !a.isEmpty() && !b.isEmpty() && Globe.covers(a, b)
        : Plane.covers(a, b);
  }

  @GeoFunction(
      names = "ST_CoveredBy",
      summary = "Whether every point of a is in b or on its boundary.",
      geography = SPHERICAL,
      example = "ST_CoveredBy(ST_Point(2, 1), " + SQUARE + ")",
      result = "true")
  public static boolean coveredBy(Shape a, Shape b) {
    return covers(b, a);
  }

  @GeoFunction(
      names = "ST_Intersects",
      summary = "Whether two shapes share any point.",
      geography = SPHERICAL,
      example = "ST_Intersects(" + SQUARE + ", ST_Point(2, 1))",
      result = "true")
  public static boolean intersects(Shape a, Shape b) {
    return a.isGeography()
        ? !a.isEmpty() && !b.isEmpty() && Globe.intersects(a, b)
        : Plane.intersects(a, b);
  }

  @GeoFunction(
      names = "ST_Disjoint",
      summary = "Whether two shapes share no point.",
      geography = SPHERICAL,
      example = "ST_Disjoint(" + SQUARE + ", ST_Point(3, 1))",
      result = "true")
  public static boolean disjoint(Shape a, Shape b) {
    return !intersects(a, b);
  }
}
