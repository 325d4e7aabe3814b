package org.apache.pinot.geo.testing;

import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import com.uber.h3core.LengthUnit;
import com.uber.h3core.util.LatLng;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;

/** Random shapes, crowded where grids go wrong. */
public final class Places {
  private static final GeometryFactory FACTORY = new GeometryFactory();

  private Places() {}

  /** A pole, the 180th meridian, a pentagon, a corner of a cell, or anywhere. */
  public static Coordinate awkward(Random random) {
    double lon = random.nextDouble(-180, 180);
    double lat = random.nextDouble(-89, 89);
    LatLng at =
        switch (random.nextInt(6)) {
          case 0 -> new LatLng(Math.copySign(90, lat), lon);
          case 1 -> new LatLng(lat, Math.copySign(180, lon));
          case 2 ->
              H3_CORE.cellToLatLng(List.copyOf(H3_CORE.getPentagons(0)).get(random.nextInt(12)));
          case 3 ->
              H3_CORE.cellToBoundary(H3_CORE.latLngToCell(lat, lon, random.nextInt(4))).get(0);
          default -> new LatLng(lat, lon);
        };
    return new Coordinate(at.lng, at.lat);
  }

  /** Up to some degrees from a place: on the sphere, or on the map and stopping at its edge. */
  public static Coordinate near(
      Random random, Coordinate place, double degrees, boolean geography) {
    return toward(place, random.nextDouble(2 * Math.PI), random.nextDouble(degrees), geography);
  }

  private static Coordinate toward(
      Coordinate from, double bearing, double degrees, boolean geography) {
    if (!geography) {
      return new Coordinate(
          Math.max(-180, Math.min(180, from.x + degrees * Math.sin(bearing))),
          Math.max(-90, Math.min(90, from.y + degrees * Math.cos(bearing))));
    }
    double lat = Math.toRadians(from.y);
    double arc = Math.toRadians(degrees);
    double north = Math.sin(arc) * Math.cos(bearing);
    double east = Math.sin(arc) * Math.sin(bearing);
    double outward = Math.cos(arc) * Math.cos(lat) - north * Math.sin(lat);
    double up = Math.cos(arc) * Math.sin(lat) + north * Math.cos(lat);
    return new Coordinate(
        Math.IEEEremainder(from.x + Math.toDegrees(Math.atan2(east, outward)), 360),
        Math.toDegrees(Math.atan2(up, Math.hypot(east, outward))));
  }

  /** A point, line, polygon, polygon with a hole, or collection, within some degrees of a place. */
  public static Geometry shape(Random random, Coordinate place, double degrees, boolean geography) {
    Geometry point = FACTORY.createPoint(near(random, place, degrees, geography));
    Geometry line =
        FACTORY.createLineString(
            Stream.generate(() -> near(random, place, degrees, geography))
                .limit(3)
                .toArray(Coordinate[]::new));
    LinearRing shell = ring(random, place, degrees, geography);
    LinearRing[] hole = {ring(random, place, degrees / 5, geography)};
    Geometry geometry =
        switch (random.nextInt(6)) {
          case 0 -> point;
          case 1 -> line;
          case 2 -> FACTORY.createPolygon(shell, hole);
          case 3 ->
              FACTORY.createGeometryCollection(
                  new Geometry[] {point, line, FACTORY.createPolygon(hole[0])});
          default -> FACTORY.createPolygon(shell);
        };
    return geography || geometry.isValid() ? geometry : line;
  }

  private static LinearRing ring(
      Random random, Coordinate center, double degrees, boolean geography) {
    Coordinate[] ring = new Coordinate[random.nextInt(7, 15)];
    for (int i = 0; i < ring.length - 1; i++) {
      double bearing = 2 * Math.PI * (i + random.nextDouble(0.5)) / (ring.length - 1);
      ring[i] = toward(center, bearing, degrees * random.nextDouble(0.4, 1), geography);
    }
    ring[ring.length - 1] = ring[0];
    return FACTORY.createLinearRing(ring);
  }

  public static double edgeDegrees(int resolution) {
    return H3_CORE.getHexagonEdgeLengthAvg(resolution, LengthUnit.km) / 111.2;
  }
}
