package org.apache.pinot.geo.benchmark.data;

import java.io.Serializable;
import java.util.Locale;
import org.apache.pinot.segment.local.utils.GeometryUtils;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Where a query is centred, in degrees. */
public record Place(double lng, double lat) implements Serializable {
  private static final double EARTH_RADIUS_METERS = 6_371_010;
  public static final double METERS_PER_DEGREE = Math.toRadians(EARTH_RADIUS_METERS);

  /** Rounds to a centimetre, as real coordinates are, which also keeps SQL short. */
  public Place moved(double eastMeters, double northMeters) {
    double east = eastMeters / METERS_PER_DEGREE / Math.cos(Math.toRadians(lat));
    return new Place(round(lng + east), round(lat + northMeters / METERS_PER_DEGREE));
  }

  /** By the haversine formula, which neither Pinot's distance nor ours uses. */
  public double metersTo(double otherLng, double otherLat) {
    double north = Math.sin(Math.toRadians(otherLat - lat) / 2);
    double east = Math.sin(Math.toRadians(otherLng - lng) / 2);
    double narrowing = Math.cos(Math.toRadians(lat)) * Math.cos(Math.toRadians(otherLat));
    return 2 * EARTH_RADIUS_METERS * Math.asin(Math.sqrt(north * north + narrowing * east * east));
  }

  /** The SQL for the distance of each row from here. */
  public String distanceSql() {
    return String.format(Locale.ROOT, "ST_Distance(loc, ST_Point(%.7f, %.7f, 1))", lng, lat);
  }

  public Coordinate coordinate() {
    return new Coordinate(lng, lat);
  }

  public Geometry point() {
    return GeometryUtils.GEOMETRY_FACTORY.createPoint(coordinate());
  }

  private static double round(double degrees) {
    return Math.round(degrees * 1e7) / 1e7;
  }
}
