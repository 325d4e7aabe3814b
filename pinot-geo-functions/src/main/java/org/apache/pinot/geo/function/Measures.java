package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.SPHERICAL;

import java.util.function.ToDoubleFunction;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sphere.SphericalMeasures;
import org.apache.pinot.geo.sphere.Spheroid;
import org.apache.pinot.geo.sql.GeoFunction;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;

/** Length, area and centre. */
public final class Measures {
  static final String AIRY = "'SPHEROID[\"Airy 1830\", 6377563.396, 299.3249646]'";

  private static final String TRIANGLE = "ST_GeomFromText('POLYGON((0 0, 3 0, 0 4, 0 0))')";
  private static final String DEGREE = "ST_GeomFromText('LINESTRING(0 0, 1 0)')";

  private Measures() {}

  @GeoFunction(
      names = {"ST_Length", "ST_Length2D"},
      summary = "The length of a shape's lines; 0 for points and polygons.",
      geography = SPHERICAL,
      example = "ST_Length(ST_GeomFromText('LINESTRING(0 0, 3 4)'))",
      result = "5.0")
  public static double length(Shape shape) {
    return sumOfLines(
        shape.geometry(), shape.isGeography() ? SphericalMeasures::length : LineString::getLength);
  }

  @GeoFunction(
      names = {"ST_Perimeter", "ST_Perimeter2D"},
      summary = "The length of a shape's rings, holes included; 0 for points and lines.",
      geography = SPHERICAL,
      example = "ST_Perimeter(" + TRIANGLE + ")",
      result = "12.0")
  public static double perimeter(Shape shape) {
    return sumOfRings(
        shape.geometry(),
        1,
        shape.isGeography() ? SphericalMeasures::length : LineString::getLength);
  }

  @GeoFunction(
      names = "ST_Area",
      summary = "The area of a shape's polygons, less their holes; 0 for points and lines.",
      geography = SPHERICAL,
      example = "ST_Area(" + TRIANGLE + ")",
      result = "6.0")
  public static double area(Shape shape) {
    return shape.isGeography()
        ? Math.abs(sumOfRings(shape.geometry(), -1, SphericalMeasures::area))
        : shape.geometry().getArea();
  }

  @GeoFunction(
      names = "ST_Centroid",
      summary = "The centre of mass of a shape's polygons, or else of its lines or its points.",
      geography = SPHERICAL,
      example = "ST_Centroid(ST_GeomFromText('LINESTRING(0 0, 2 4)'))",
      result = "POINT(1 2)")
  public static Geometry centroid(Shape shape) {
    return shape.isGeography()
        ? SphericalMeasures.centroid(shape.geometry())
        : shape.geometry().getCentroid();
  }

  @GeoFunction(
      names = "ST_LengthSpheroid",
      summary = "Metres along lines and rings of longitudes and latitudes, on the WGS 84 spheroid.",
      geography = SPHERICAL,
      example = "roundDecimal(ST_LengthSpheroid(" + DEGREE + "))",
      result = "111319.0")
  public static double lengthOnSpheroid(Geometry shape) {
    return length(shape, Spheroid.WGS84);
  }

  @GeoFunction(
      names = "ST_LengthSpheroid",
      summary = "The same on a spheroid given by its radius and inverse flattening.",
      geography = SPHERICAL,
      example = "roundDecimal(ST_LengthSpheroid(" + DEGREE + ", " + AIRY + "))",
      result = "111309.0")
  public static double lengthOnSpheroid(Geometry shape, String spheroid) {
    return length(shape, Spheroid.of(spheroid));
  }

  private static double length(Geometry shape, Spheroid spheroid) {
    return sumOfLines(shape, spheroid::length) + sumOfRings(shape, 1, spheroid::length);
  }

  @GeoFunction(
      names = "ST_AreaSpheroid",
      summary = "Square metres in polygons of longitudes and latitudes, on the WGS 84 spheroid.",
      geography = SPHERICAL,
      example = "roundDecimal(ST_AreaSpheroid(" + TRIANGLE + ") / 1000000)",
      result = "73902.0")
  public static double areaOnSpheroid(Geometry shape) {
    return Math.abs(sumOfRings(shape, -1, Spheroid.WGS84::area));
  }

  private static double sumOfLines(Geometry geometry, ToDoubleFunction<LineString> measure) {
    double sum = 0;
    for (LineString line : Members.of(geometry, LineString.class)) {
      sum += measure.applyAsDouble(line);
    }
    return sum;
  }

  /** Holes count {@code holeSign} times: 1 for a perimeter, and -1 for an area. */
  private static double sumOfRings(
      Geometry geometry, int holeSign, ToDoubleFunction<LineString> measure) {
    double sum = 0;
    for (Polygon polygon : Members.of(geometry, Polygon.class)) {
      sum += measure.applyAsDouble(polygon.getExteriorRing());
      for (int hole = 0; hole < polygon.getNumInteriorRing(); hole++) {
        sum += holeSign * measure.applyAsDouble(polygon.getInteriorRingN(hole));
      }
    }
    return sum;
  }
}
