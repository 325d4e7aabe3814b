package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.SPHERICAL;

import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.plane.Plane;
import org.apache.pinot.geo.sphere.Globe;
import org.apache.pinot.geo.sphere.Sphere;
import org.apache.pinot.geo.sphere.Spheroid;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;

/** How far apart two shapes are. */
public final class Distances {
  private static final String BERLIN_AND_PARIS = "ST_Point(13.4, 52.5), ST_Point(2.35, 48.85)";

  private Distances() {}

  @GeoFunction(
      names = {"ST_Distance", "geoDistance"},
      summary = "The least distance between two shapes, or null if either is empty.",
      geography = SPHERICAL,
      replacesStock = true,
      example = "ST_Distance(ST_Point(0, 0), ST_Point(3, 4))",
      result = "5.0")
  public static @Nullable Double distance(Shape a, Shape b) {
    if (a.isEmpty() || b.isEmpty()) {
      return null;
    }
    return a.isGeography() ? Globe.distance(a, b) : Plane.distance(a, b);
  }

  @GeoFunction(
      names = "ST_DWithin",
      summary = "Whether two shapes are at most a distance apart; false if either is empty.",
      geography = SPHERICAL,
      example = "ST_DWithin(ST_Point(13.4, 52.5, 1), ST_Point(13.41, 52.5, 1), 700)",
      result = "true")
  public static boolean within(Shape a, Shape b, double distance) {
    if (a.isEmpty() || b.isEmpty()) {
      return false;
    }
    return a.isGeography() ? Globe.isWithin(a, b, distance) : Plane.isWithin(a, b, distance);
  }

  @GeoFunction(
      names = "ST_DistanceSphere",
      summary = "ST_Distance in metres, reading geometry as longitudes and latitudes.",
      geography = SPHERICAL,
      allowsMixedKinds = true,
      example = "roundDecimal(ST_DistanceSphere(" + BERLIN_AND_PARIS + "))",
      result = "876800.0")
  public static @Nullable Double onSphere(Shape a, Shape b) {
    return a.isEmpty() || b.isEmpty() ? null : Globe.distance(a, b);
  }

  @GeoFunction(
      names = "ST_DistanceSphere",
      summary = "The same on a sphere of another radius.",
      geography = SPHERICAL,
      allowsMixedKinds = true,
      example = "roundDecimal(ST_DistanceSphere(ST_Point(0, 0), ST_Point(180, 0), 1), 4)",
      result = "3.1416")
  public static @Nullable Double onSphere(Shape a, Shape b, double radius) {
    if (!(radius > 0 && Double.isFinite(radius))) {
      throw new GeoException("the radius " + radius + " is not a positive number");
    }
    Double meters = onSphere(a, b);
    return meters == null ? null : meters / Sphere.RADIUS_METERS * radius;
  }

  @GeoFunction(
      names = "ST_DistanceSpheroid",
      summary = "Metres on the WGS 84 spheroid, reading geometry as longitudes and latitudes.",
      geography = SPHERICAL,
      allowsMixedKinds = true,
      example = "roundDecimal(ST_DistanceSpheroid(" + BERLIN_AND_PARIS + "))",
      result = "879035.0")
  public static @Nullable Double onSpheroid(Shape a, Shape b) {
    return a.isEmpty() || b.isEmpty() ? null : Spheroid.WGS84.distance(a, b);
  }

  @GeoFunction(
      names = "ST_DistanceSpheroid",
      summary = "The same on a spheroid given by its radius and inverse flattening.",
      geography = SPHERICAL,
      allowsMixedKinds = true,
      example =
          "roundDecimal(ST_DistanceSpheroid(" + BERLIN_AND_PARIS + ", " + Measures.AIRY + "))",
      result = "878952.0")
  public static @Nullable Double onSpheroid(Shape a, Shape b, String spheroid) {
    return a.isEmpty() || b.isEmpty() ? null : Spheroid.of(spheroid).distance(a, b);
  }

  @GeoFunction(
      names = "great_circle_distance",
      summary = "Kilometres between two places on the sphere. Latitude comes first, as in Trino.",
      geography = SPHERICAL,
      example = "roundDecimal(great_circle_distance(52.5, 13.4, 48.85, 2.35))",
      result = "877.0")
  public static double greatCircle(
      double latitudeA, double longitudeA, double latitudeB, double longitudeB) {
    return Sphere.distance(longitudeA, latitudeA, longitudeB, latitudeB) / 1000;
  }
}
