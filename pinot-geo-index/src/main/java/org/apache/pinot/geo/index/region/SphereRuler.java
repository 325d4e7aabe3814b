package org.apache.pinot.geo.index.region;

import static org.apache.pinot.geo.geometry.Interval.farthest;
import static org.apache.pinot.geo.geometry.Interval.nearest;

import org.apache.pinot.geo.footprint.Surface;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.index.store.Leaf;
import org.apache.pinot.geo.sphere.Sphere;
import org.apache.pinot.geo.sphere.Trig;

/**
 * Distances from a point on the sphere. The score is the haversine, a quarter of the squared chord:
 * sin^2(dLat/2) + cos(lat0) cos(lat) sin^2(dLon/2). Unlike a dot product it keeps its precision at
 * short range.
 */
final class SphereRuler implements Ruler {
  /** ST_Distance rounds a few angles by 2^-51 radians each, which is 3e-9 m. */
  private static final double SLACK_METERS = 1e-6;

  /** A score has four factors from {@link Trig}, each within 1e-14 of itself. */
  private static final double SLACK_SHARE = 1e-9;

  private final double lon;
  private final double lat;
  private final double cosLat;

  SphereRuler(double lon, double lat) {
    this.lon = lon;
    this.lat = lat;
    cosLat = Trig.cos(lat);
  }

  double lon() {
    return lon;
  }

  double lat() {
    return lat;
  }

  /** Each factor is bounded alone, which loses little once a box is small. */
  @Override
  public Span measure(Box box) {
    double south = box.minY - lat;
    double north = box.maxY - lat;
    double west = box.minX - lon;
    double east = box.maxX - lon;
    double toWest = 180 - Math.abs(180 - Math.abs(west));
    double toEast = 180 - Math.abs(180 - Math.abs(east));
    double nearLon = west <= 0 && east >= 0 ? 0 : Math.min(toWest, toEast);
    boolean holdsAntipode = (west <= 180 && east >= 180) || (west <= -180 && east >= -180);
    double farLon = holdsAntipode ? 180 : Math.max(toWest, toEast);
    return new Span(
        score(nearest(south, north), farthest(box.minY, box.maxY), nearLon),
        score(farthest(south, north), nearest(box.minY, box.maxY), farLon));
  }

  private double score(double latApart, double latitude, double lonApart) {
    double a = Trig.sin(latApart / 2);
    double b = Trig.sin(lonApart / 2);
    return a * a + cosLat * Trig.cos(latitude) * b * b;
  }

  /** Over a leaf the three factors are nearly straight, so each is drawn between its ends. */
  @Override
  public double measure(Leaf leaf) {
    Box box = leaf.node.box;
    double a0 = Trig.sin((box.minY - lat) / 2);
    double a1 = Trig.sin((box.maxY - lat) / 2);
    double b0 = Trig.sin((box.minX - lon) / 2);
    double b1 = Trig.sin((box.maxX - lon) / 2);
    double c0 = Trig.cos(box.minY);
    double c1 = Trig.cos(box.maxY);
    double aStep = (a1 - a0) / Leaf.STEPS;
    double bStep = (b1 - b0) / Leaf.STEPS;
    double cStep = cosLat * (c1 - c0) / Leaf.STEPS;
    double aStart = a0 + aStep / 2;
    double bStart = b0 + bStep / 2;
    double cStart = cosLat * c0 + cStep / 2;
    int[] squares = leaf.squares;
    double[] scores = leaf.scores;
    for (int i = 0, size = leaf.size(); i < size; i++) {
      double up = squares[i] >>> 16;
      double a = aStart + aStep * up;
      double b = bStart + bStep * (squares[i] & 0xFFFF);
      scores[i] = a * a + (cStart + cStep * up) * b * b;
    }
    double a = Math.max(Math.abs(a0), Math.abs(a1));
    double b = Math.max(Math.abs(b0), Math.abs(b1));
    double c = Math.max(c0, c1);
    double aError = sineError(a, box.height() / 2);
    double bError = sineError(b, box.width() / 2);
    double cError = sineError(c, box.height());
    return aError * (2 * a + aError)
        + cosLat * (cError * (b + bError) * (b + bError) + c * bError * (2 * b + bError));
  }

  /**
   * How far a sine can be from the line between its ends, at a point known only by its square. Over
   * a width w a chord strays by w^2/8 times the second derivative, whose size is the sine's own.
   */
  private static double sineError(double largerEnd, double degrees) {
    double width = Math.toRadians(degrees);
    return width * (Leaf.TOLERANCE_STEPS / Leaf.STEPS)
        + width * width / 8 * Math.min(1, largerEnd + width / 2)
        + largerEnd * SLACK_SHARE;
  }

  @Override
  public double below(double distance) {
    return haversine(distance - SLACK_METERS) * (1 - SLACK_SHARE);
  }

  @Override
  public double above(double distance) {
    return haversine(distance + SLACK_METERS) * (1 + SLACK_SHARE);
  }

  /** The root of a score grows by at most half of the angle moved. */
  @Override
  public double withTies(double score) {
    double root = Math.sqrt(Math.max(0, score)) + SLACK_METERS / Sphere.RADIUS_METERS;
    return root * root * (1 + 2 * SLACK_SHARE);
  }

  private static double haversine(double meters) {
    double angle = meters / Sphere.RADIUS_METERS;
    if (angle <= 0 || angle > Math.PI) {
      return angle <= 0 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
    double sine = Math.sin(angle / 2);
    return sine * sine;
  }

  @Override
  public Box reach(double distance) {
    return Surface.SPHERE.reach(new Box().set(lon, lat, lon, lat), distance);
  }

  @Override
  public boolean isQuick() {
    return true;
  }
}
