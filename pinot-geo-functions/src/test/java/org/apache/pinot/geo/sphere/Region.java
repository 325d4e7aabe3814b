package org.apache.pinot.geo.sphere;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.util.Arrays;
import java.util.Random;
import org.apache.pinot.geo.geometry.Shape;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

/** A cap of 10 m to 9,000 km, often at a pole or the 180th meridian, and random shapes in it. */
record Region(Random random, Coordinate center, double radius) {
  static Region of(long seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    double radius = 9e6 * Math.pow(10, -6 * Math.pow(random.nextDouble(), 2));
    Coordinate near =
        switch (random.nextInt(4)) {
          case 0 -> new Coordinate(0, random.nextBoolean() ? 90 : -90);
          case 1 -> new Coordinate(180, random.nextDouble(-80, 80));
          default -> new Coordinate(random.nextDouble(-180, 180), random.nextDouble(-90, 90));
        };
    return new Region(random, new Region(random, near, radius).place(), radius);
  }

  static Shape geography(String wkt) {
    try {
      return Shape.of(new WKTReader().read(wkt), true);
    } catch (ParseException e) {
      throw new IllegalArgumentException(wkt, e);
    }
  }

  Coordinate place() {
    return Trigonometry.travel(center, random.nextDouble(7), random.nextDouble(radius));
  }

  /** Mostly in the region; else anywhere, or close to its antipode. */
  Coordinate probe() {
    return switch (random.nextInt(8)) {
      case 0 -> new Region(random, center, 2e7).place();
      case 1 -> Trigonometry.travel(place(), 0, Math.PI * Trigonometry.RADIUS);
      default -> place();
    };
  }

  /** A smaller region within this one. */
  Region part() {
    double share = random.nextDouble(0.05, 0.9);
    return new Region(
        random, new Region(random, center, radius * (1 - share)).place(), radius * share);
  }

  Geometry shape() {
    return switch (random.nextInt(9)) {
      case 0 -> FACTORY.createPoint(place());
      case 1 -> FACTORY.createMultiPointFromCoords(places(1 + random.nextInt(20)));
      case 2, 3 -> line();
      case 4 -> islands();
      case 5 -> FACTORY.createGeometryCollection(new Geometry[] {part().shape(), part().shape()});
      default -> polygon();
    };
  }

  Geometry line() {
    return FACTORY.createLineString(places(2 + random.nextInt(random.nextBoolean() ? 3 : 30)));
  }

  Polygon polygon() {
    return FACTORY.createPolygon(
        ring(0.5, 1), random.nextBoolean() ? new LinearRing[] {ring(0.05, 0.15)} : null);
  }

  private Geometry islands() {
    Polygon[] islands = new Polygon[2 + random.nextInt(4)];
    Arrays.setAll(
        islands,
        i ->
            new Region(random, Trigonometry.travel(center, 1.25 * i, 0.7 * radius), 0.2 * radius)
                .polygon());
    return FACTORY.createMultiPolygon(islands);
  }

  private LinearRing ring(double inner, double outer) {
    int size = 5 + random.nextInt(random.nextBoolean() ? 4 : 80);
    Coordinate[] ring = new Coordinate[size + 1];
    for (int i = 0; i < size; i++) {
      double bearing = 2 * Math.PI * (i + random.nextDouble(0.5)) / size;
      ring[i] = Trigonometry.travel(center, bearing, radius * random.nextDouble(inner, outer));
    }
    ring[size] = ring[0].copy();
    return FACTORY.createLinearRing(ring);
  }

  private Coordinate[] places(int count) {
    Coordinate[] places = new Coordinate[count];
    Arrays.setAll(places, i -> place());
    return places;
  }
}
