package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.plane.Relate.CELLS;
import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import java.util.Locale;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.plane.Plane;
import org.apache.pinot.geo.plane.Relate;
import org.apache.pinot.geo.sql.GeoFunction;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.IntersectionMatrix;
import org.locationtech.jts.operation.relateng.RelatePredicate;
import org.locationtech.jts.operation.relateng.TopologyPredicate;

/** The finer relations between two shapes, by the DE-9IM model. */
public final class Topology {
  private static final String SQUARE = "ST_MakeEnvelope(0, 0, 2, 2)";

  private Topology() {}

  @GeoFunction(
      names = "ST_Equals",
      summary =
          "1 if two shapes hold the same points and are not empty, else 0. Edges are always"
              + " straight.",
      geography = AS_STORED,
      replacesStock = true,
      allowsMixedKinds = true,
      example =
          "ST_Equals(ST_GeomFromText('LINESTRING(0 0, 2 2)'), ST_GeomFromText('LINESTRING(2"
              + " 2, 1 1, 0 0)'))",
      result = "1")
  public static int equal(Shape a, Shape b) {
    Envelope box = a.envelope();
    if (box.isNull() || !box.equals(b.envelope())) {
      return 0;
    }
    return ((a.isPoint() && b.isPoint()) || symmetric(a, b, RelatePredicate::equalsTopo)) ? 1 : 0;
  }

  @GeoFunction(
      names = "ST_OrderingEquals",
      summary =
          "Whether two shapes have the same type, and the same stored vertices in the same"
              + " order.",
      geography = AS_STORED,
      example =
          "ST_OrderingEquals(ST_GeomFromText('LINESTRING(0 0, 2 2)'),"
              + " ST_GeomFromText('LINESTRING(2 2, 0 0)'))",
      result = "false")
  public static boolean identical(Geometry a, Geometry b) {
    return a.equalsExact(b);
  }

  @GeoFunction(
      names = "ST_Touches",
      summary = "Whether two shapes meet only on the boundary of at least one.",
      example = "ST_Touches(" + SQUARE + ", ST_Point(2, 1))",
      result = "true")
  public static boolean touches(Shape a, Shape b) {
    return symmetric(a, b, RelatePredicate::touches);
  }

  @GeoFunction(
      names = "ST_Crosses",
      summary =
          "Whether two shapes share some interior points, but not all, in a lower dimension"
              + " than the larger has.",
      example = "ST_Crosses(" + SQUARE + ", ST_GeomFromText('LINESTRING(1 1, 3 1)'))",
      result = "true")
  public static boolean crosses(Shape a, Shape b) {
    return symmetric(a, b, RelatePredicate::crosses);
  }

  @GeoFunction(
      names = "ST_Overlaps",
      summary =
          "Whether two shapes of one dimension share a part of that dimension, and neither"
              + " covers the other.",
      example = "ST_Overlaps(" + SQUARE + ", ST_MakeEnvelope(1, 1, 3, 3))",
      result = "true")
  public static boolean overlaps(Shape a, Shape b) {
    return symmetric(a, b, RelatePredicate::overlaps);
  }

  private static boolean symmetric(Shape a, Shape b, Supplier<TopologyPredicate> predicate) {
    return Relate.test(a, b, predicate, predicate);
  }

  @GeoFunction(
      names = "ST_ContainsProperly",
      summary = "Whether b lies in the interior of a, touching no boundary.",
      example = "ST_ContainsProperly(" + SQUARE + ", ST_MakeEnvelope(0, 0, 1, 1))",
      result = "false")
  public static boolean containsProperly(Shape a, Shape b) {
    return Plane.containsProperly(a, b);
  }

  @GeoFunction(
      names = "ST_Relate",
      summary = "The DE-9IM matrix of two shapes.",
      example = "ST_Relate(" + SQUARE + ", ST_Point(1, 1))",
      result = "0F2FF1FF2")
  public static String relate(Shape a, Shape b) {
    return Relate.matrix(a, b).toString();
  }

  @GeoFunction(
      names = "ST_Relate",
      summary = "Whether the DE-9IM matrix of two shapes fits a pattern.",
      example = "ST_Relate(" + SQUARE + ", ST_Point(1, 1), 'T*****FF*')",
      result = "true")
  public static boolean relate(Shape a, Shape b, String pattern) {
    return Relate.matches(a, b, cells(pattern, "TF*012"));
  }

  @GeoFunction(
      names = "ST_RelateMatch",
      summary = "Whether a DE-9IM matrix fits a pattern.",
      geography = AS_STORED,
      example = "ST_RelateMatch('0F2FF1FF2', 'T*****FF*')",
      result = "true")
  public static boolean fits(String matrix, String pattern) {
    return IntersectionMatrix.matches(cells(matrix, "TF012"), cells(pattern, "TF*012"));
  }

  private static String cells(String text, String symbols) {
    String cells = text.toUpperCase(Locale.ROOT);
    if (cells.length() != CELLS || !StringUtils.containsOnly(cells, symbols)) {
      throw new GeoException(
          Excerpt.of(text) + " must be " + CELLS + " characters from " + symbols);
    }
    return cells;
  }
}
