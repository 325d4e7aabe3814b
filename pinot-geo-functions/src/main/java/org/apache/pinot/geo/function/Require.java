package org.apache.pinot.geo.function;

import java.util.Locale;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.plane.VertexDistances;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Lineal;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygonal;

/** Checks of arguments that several families share. Each returns what it has checked. */
final class Require {
  /** The most vertices, points or tiles that one call may create. */
  static final int MAX_CREATED = 1_000_000;

  /** For the calls that try every vertex of one shape against every vertex of another. */
  private static final long MAX_PAIRS = 1_000_000_000;

  private Require() {}

  static <T extends Geometry> T type(Geometry geometry, Class<T> type) {
    if (!type.isInstance(geometry)) {
      throw wrongType(geometry, "a " + type.getSimpleName());
    }
    return type.cast(geometry);
  }

  static GeoException wrongType(Geometry geometry, String wanted) {
    return new GeoException("needs " + wanted + ", not a " + geometry.getGeometryType());
  }

  static Geometry polygonal(Geometry geometry) {
    if (!(geometry instanceof Polygonal)) {
      throw wrongType(geometry, "a Polygon or MultiPolygon");
    }
    return geometry;
  }

  static Geometry lineal(Geometry geometry) {
    if (!(geometry instanceof Lineal)) {
      throw wrongType(geometry, "a LineString or MultiLineString");
    }
    return geometry;
  }

  /** The position of a point that is not empty. */
  static Coordinate point(Geometry geometry) {
    if (type(geometry, Point.class).isEmpty()) {
      throw new GeoException("needs a Point that is not empty");
    }
    return geometry.getCoordinate();
  }

  static double between(double value, double least, double most, String what) {
    if (!(value >= least && value <= most)) {
      throw new GeoException(
          "the %s must be from %s to %s, not %s"
              .formatted(what, shown(least), shown(most), shown(value)));
    }
    return value;
  }

  static int between(int value, int least, int most, String what) {
    return (int) between((double) value, least, most, what);
  }

  static double fraction(double value) {
    return between(value, 0.0, 1.0, "fraction");
  }

  static double nonNegative(double value, String what) {
    if (!(value >= 0 && Double.isFinite(value))) {
      throw new GeoException("the " + what + " must be 0 or more, not " + shown(value));
    }
    return value;
  }

  static void withinLimit(double count, String what) {
    if (!(count <= MAX_CREATED)) {
      throw new GeoException(
          String.format(
              Locale.ROOT, "this needs %,.0f %s, and the limit is %,d", count, what, MAX_CREATED));
    }
  }

  static void fewPairs(Geometry a, Geometry b) {
    if (VertexDistances.pairs(a, b) > MAX_PAIRS) {
      throw new GeoException(
          String.format(
              Locale.ROOT,
              "shapes of %,d and %,d vertices make over %,d pairs; simplify them first",
              a.getNumPoints(),
              b.getNumPoints(),
              MAX_PAIRS));
    }
  }

  private static String shown(double value) {
    return value == (int) value ? Integer.toString((int) value) : Double.toString(value);
  }
}
