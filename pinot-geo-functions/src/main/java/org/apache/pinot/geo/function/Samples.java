package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.plane.Plane;
import org.apache.pinot.geo.sql.GeoFunction;
import org.locationtech.jts.algorithm.Centroid;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.Puntal;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/** Points that stand for a shape. */
public final class Samples {
  private static final int MAX_MEDIAN_STEPS = 10_000;

  private Samples() {}

  @GeoFunction(
      names = "ST_PointOnSurface",
      summary = "A point that lies in a shape; empty if the shape is.",
      example = "ST_PointOnSurface(ST_MakeEnvelope(0, 0, 4, 2))",
      result = "POINT(2 1)")
  public static Geometry pointOnSurface(Geometry shape) {
    return shape.getInteriorPoint();
  }

  @GeoFunction(
      names = "ST_GeometricMedian",
      summary =
          "The point whose distances to some points have the least sum; empty if there are"
              + " none.",
      example = "geoAsText(ST_GeometricMedian(ST_GeomFromText('MULTIPOINT(0 0, 1 1, 9 9)')), 6)",
      result = "POINT(1 1)")
  public static Geometry median(Geometry points) {
    if (!(points instanceof Puntal)) {
      throw Require.wrongType(points, "a Point or MultiPoint");
    }
    if (points.isEmpty()) {
      return FACTORY.createPoint();
    }
    Coordinate[] sites = points.getCoordinates();
    double tolerance = points.getEnvelopeInternal().maxExtent() * 1e-10;
    Coordinate at = Centroid.getCentroid(points);
    double moved = Double.POSITIVE_INFINITY;
    for (int step = 0; step < MAX_MEDIAN_STEPS && moved > tolerance; step++) {
      Coordinate next = towardsMedian(at, sites);
      moved = next.distance(at);
      at = next;
    }
    return FACTORY.createPoint(at);
  }

  /** Weiszfeld's step. Sites at the present point hold it back, each with a pull of one. */
  private static Coordinate towardsMedian(Coordinate at, Coordinate[] sites) {
    double pullX = 0;
    double pullY = 0;
    double weight = 0;
    int here = 0;
    for (Coordinate site : sites) {
      double nearness = 1 / Math.sqrt(Plane.squaredDistance(site, at));
      if (Double.isInfinite(nearness)) {
        here++;
      } else {
        pullX += (site.x - at.x) * nearness;
        pullY += (site.y - at.y) * nearness;
        weight += nearness;
      }
    }
    double pull = Math.sqrt(pullX * pullX + pullY * pullY);
    double stride = pull <= here ? 0 : (1 - here / pull) / weight;
    return new Coordinate(at.x + pullX * stride, at.y + pullY * stride);
  }

  @GeoFunction(
      names = "ST_GeneratePoints",
      summary = "A multipoint spread at random over polygons. The same seed gives the same points.",
      example = "ST_NPoints(ST_GeneratePoints(ST_MakeEnvelope(0, 0, 4, 2), 10, 1))",
      result = "10")
  public static Geometry randomPoints(Shape polygons, int count, int seed) {
    Require.withinLimit(Require.nonNegative(count, "number of points"), "points");
    if (Require.polygonal(polygons.geometry()).getArea() == 0) {
      return FACTORY.createMultiPoint();
    }
    Triangles triangles = polygons.prepared(Triangles.class, Triangles::new);
    Random random = new Random(seed);
    return FACTORY.createMultiPointFromCoords(
        Stream.generate(() -> triangles.pick(random)).limit(count).toArray(Coordinate[]::new));
  }

  /** Picking a triangle by area takes the same time however little of its box a shape fills. */
  private static final class Triangles {
    private final List<Polygon> triangles;
    private final double[] areaUpTo;

    Triangles(Shape polygons) {
      triangles =
          Members.of(
              PolygonTriangulator.triangulate(Tessellations.valid(polygons.geometry())),
              Polygon.class);
      areaUpTo = triangles.stream().mapToDouble(Geometry::getArea).toArray();
      for (int i = 1; i < areaUpTo.length; i++) {
        areaUpTo[i] += areaUpTo[i - 1];
      }
    }

    Coordinate pick(Random random) {
      int found =
          Arrays.binarySearch(areaUpTo, random.nextDouble() * areaUpTo[areaUpTo.length - 1]);
      Coordinate[] corners = triangles.get(found < 0 ? ~found : found).getCoordinates();
      Coordinate onSide = new LineSegment(corners[1], corners[2]).pointAlong(random.nextDouble());
      return new LineSegment(corners[0], onSide).pointAlong(Math.sqrt(random.nextDouble()));
    }
  }
}
