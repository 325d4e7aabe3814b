package org.apache.pinot.geo.sphere;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import com.google.common.geometry.S2Point;
import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.plane.PlanarBuffer;
import org.apache.pinot.spi.query.QueryThreadContext;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.buffer.OffsetCurveBuilder;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * Buffers in metres. A small shape is buffered in its tangent plane. A large one is cut into small
 * stretches, each is buffered in its own plane, and the results are merged in the whole shape's.
 */
public final class SphericalBuffer {
  /**
   * At r radians from its centre a tangent plane stretches a buffer of d radians by a share of
   * about r (r + d). This much is a fifth of what drawing a circle with 32 sides loses.
   */
  private static final double STRETCH = 1e-3;

  private static final int MAX_REACH_DEGREES = 88;
  private static final int MAX_STRETCHES = 50_000;

  private final TangentPlane plane;
  private final double angle;
  private final BufferParameters style;
  private final List<Geometry> buffers = new ArrayList<>();

  private SphericalBuffer(TangentPlane plane, double angle, BufferParameters style) {
    this.plane = plane;
    this.angle = angle;
    this.style = style.copy();
    // JTS first smooths its input by this share of the distance, and the losses can add up.
    this.style.setSimplifyFactor(STRETCH);
  }

  public static Geometry of(Shape shape, double meters, BufferParameters style) {
    List<Outline> outlines = Outline.of(shape);
    if (outlines.isEmpty()) {
      return FACTORY.createPolygon();
    }
    Geometry geography = shape.geometry();
    TangentPlane plane = new TangentPlane(geography.getCoordinates());
    double angle = meters / Sphere.RADIUS_METERS;
    double reach = plane.reach() + Math.abs(angle);
    if (reach > Math.toRadians(MAX_REACH_DEGREES)) {
      throw new GeoException(
          "a buffer of %s m reaches %d degrees from the middle of the geography, and the limit is %d; use ST_DWithin, or buffer its parts one by one"
              .formatted(meters, Math.round(Math.toDegrees(reach)), MAX_REACH_DEGREES));
    }
    Geometry flat = plane.project(geography);
    if (shape.isPoint() && angle > 0 && PlanarBuffer.isRound(style)) {
      // A circle cannot cross itself, so it is spared the noding that is most of a buffer's cost.
      Coordinate[] circle =
          new OffsetCurveBuilder(FACTORY.getPrecisionModel(), style)
              .getLineCurve(flat.getCoordinates(), Math.tan(angle));
      return plane.unproject(FACTORY.createPolygon(circle));
    }
    if (angle == 0 || plane.reach() * reach <= STRETCH) {
      return plane.unproject(PlanarBuffer.of(flat, Math.tan(angle), style));
    }
    if (!PlanarBuffer.isRound(style)) {
      throw new GeoException(
          "a geography %d km wide can only be buffered on both sides, with round caps and joins; for other styles, use ST_Transform first"
              .formatted(Math.round(2 * plane.reach() * Sphere.RADIUS_METERS / 1000)));
    }
    return plane.unproject(new SphericalBuffer(plane, angle, style).merged(flat, outlines));
  }

  private Geometry merged(Geometry flat, List<Outline> outlines) {
    List<Geometry> areas = new ArrayList<>();
    for (Polygon polygon : Members.of(flat, Polygon.class)) {
      areas.add(polygon.buffer(0));
    }
    if (angle > 0) {
      addBuffers(outlines);
      buffers.addAll(areas);
      return union(buffers);
    }
    // Merged first, so that an edge shared by two polygons is not eaten into.
    Geometry area = union(areas);
    addBuffers(Outline.of(Shape.of(plane.unproject(area.getBoundary()), true)));
    return OverlayNGRobust.overlay(area, union(buffers), OverlayNG.DIFFERENCE);
  }

  private static Geometry union(List<Geometry> areas) {
    return areas.isEmpty() ? FACTORY.createPolygon() : OverlayNGRobust.union(areas);
  }

  private void addBuffers(List<Outline> outlines) {
    // Solves r (r + d) = STRETCH. A stretch stays within 2r of its start.
    double radius = (Math.sqrt(angle * angle + 4 * STRETCH) - Math.abs(angle)) / 2;
    List<List<Coordinate>> stretches = new ArrayList<>();
    for (Outline outline : outlines) {
      for (int part = 0; part < outline.parts(); part++) {
        cut(outline, part, radius, stretches);
      }
    }
    for (List<Coordinate> stretch : stretches) {
      QueryThreadContext.checkTerminationAndSampleUsage("ST_Buffer");
      Coordinate[] places = stretch.toArray(Coordinate[]::new);
      TangentPlane local = new TangentPlane(places);
      Geometry line = local.project(FACTORY.createLineString(places));
      buffers.add(plane.project(PlanarBuffer.of(line, Math.tan(Math.abs(angle)), style), local));
    }
  }

  private static void cut(Outline outline, int part, double radius, List<List<Coordinate>> into) {
    S2Point start = outline.vertex(outline.first(part));
    List<Coordinate> stretch = startStretch(start, into);
    for (int edge = outline.first(part); edge < outline.last(part); edge++) {
      S2Point a = outline.vertex(edge);
      S2Point b = outline.vertex(edge + 1);
      int steps = (int) Math.max(1, Math.ceil(Arcs.meters(a, b) / Sphere.RADIUS_METERS / radius));
      S2Point before = a;
      for (int step = 1; step <= steps; step++) {
        S2Point next = step == steps ? b : Arcs.along(a, b, (double) step / steps);
        if (next.getDistance(start) > 2 * radius) {
          start = before;
          stretch = startStretch(start, into);
        }
        stretch.add(UnitVectors.place(next));
        before = next;
      }
    }
  }

  private static List<Coordinate> startStretch(S2Point start, List<List<Coordinate>> into) {
    if (into.size() == MAX_STRETCHES) {
      throw new GeoException(
          "the geography would be buffered in over %d pieces; simplify it, or use ST_DWithin"
              .formatted(MAX_STRETCHES));
    }
    List<Coordinate> stretch = new ArrayList<>(List.of(UnitVectors.place(start)));
    into.add(stretch);
    return stretch;
  }
}
