package org.apache.pinot.geo.sphere;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.sf.geographiclib.Geodesic;
import net.sf.geographiclib.GeodesicMask;
import net.sf.geographiclib.PolygonArea;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sphere.NearestPair.Points;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineString;

/** Metres along the geodesics of a flattened Earth. Immutable. */
public final class Spheroid {
  public static final Spheroid WGS84 = new Spheroid(Geodesic.WGS84, "");

  private static final Pattern DEFINITION =
      Pattern.compile(
          "\\s*SPHEROID\\s*[\\[(]\\s*\"[^\"]*\"\\s*,\\s*(%1$s)\\s*,\\s*(%1$s)\\s*[\\])]\\s*"
              .formatted("\\d{1,12}(?:\\.\\d*)?"),
          Pattern.CASE_INSENSITIVE);

  /** GeographicLib's series keep their precision up to a flattening of 1/50. */
  private static final double LEAST_INVERSE_FLATTENING = 50;

  /** A query gives the same text for every row. */
  private static volatile Spheroid latest = WGS84;

  private final Geodesic geodesic;
  private final String definition;

  private Spheroid(Geodesic geodesic, String definition) {
    this.geodesic = geodesic;
    this.definition = definition;
  }

  /**
   * Reads PostGIS's text: a name, the equator's radius, and the inverse flattening (0 for none).
   */
  public static Spheroid of(String definition) {
    Spheroid known = latest;
    if (known == WGS84 || !known.definition.equals(definition)) {
      known = new Spheroid(parse(definition), definition);
      latest = known;
    }
    return known;
  }

  private static Geodesic parse(String definition) {
    Matcher parts = DEFINITION.matcher(definition);
    if (parts.matches()) {
      double radius = Double.parseDouble(parts.group(1));
      double inverse = Double.parseDouble(parts.group(2));
      if (radius > 0 && (inverse == 0 || inverse >= LEAST_INVERSE_FLATTENING)) {
        return new Geodesic(radius, inverse == 0 ? 0 : 1 / inverse);
      }
    }
    throw new GeoException(
        "'%.80s' is not a spheroid like SPHEROID[\"WGS 84\", 6378137, 298.257223563], with a positive radius and an inverse flattening of 0 or at least 50"
            .formatted(definition));
  }

  /** Between the points that are nearest on the sphere. Neither shape may be empty. */
  public double distance(Shape a, Shape b) {
    if (a.isPoint() && b.isPoint()) {
      return distance(new Coordinate(a.x(), a.y()), new Coordinate(b.x(), b.y()));
    }
    Points nearest = Globe.nearest(a, b);
    return nearest == null
        ? 0
        : distance(UnitVectors.place(nearest.onFirst()), UnitVectors.place(nearest.onSecond()));
  }

  private double distance(Coordinate a, Coordinate b) {
    Sphere.requireValid(a.x, a.y);
    Sphere.requireValid(b.x, b.y);
    return geodesic.Inverse(a.y, a.x, b.y, b.x, GeodesicMask.DISTANCE).s12;
  }

  public double length(LineString chain) {
    double meters = 0;
    for (int i = 1; i < chain.getNumPoints(); i++) {
      meters += distance(chain.getCoordinateN(i - 1), chain.getCoordinateN(i));
    }
    return meters;
  }

  /** Square metres on the smaller side of a ring. */
  public double area(LineString ring) {
    PolygonArea area = new PolygonArea(geodesic, false);
    for (int i = 1; i < ring.getNumPoints(); i++) {
      Coordinate before = ring.getCoordinateN(i - 1);
      Coordinate vertex = ring.getCoordinateN(i);
      if (Arcs.areOpposite(UnitVectors.of(before), UnitVectors.of(vertex))) {
        throw Outline.opposite(before.x, before.y, vertex.x, vertex.y);
      }
      area.AddPoint(vertex.y, vertex.x);
    }
    return Math.abs(area.Compute(false, true).area);
  }
}
