package org.apache.pinot.geo.plane;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Dimension;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.relateng.RelatePredicate;

/** A shape taken apart for {@link Relate}. Thread-safe. */
final class Pieces {
  private final Shape body;

  /** The body, prepared for questions about many points. */
  private final Shape asked;

  private final Set<Coordinate> points = new HashSet<>();
  private final Set<Coordinate> ends = new HashSet<>();
  private @Nullable Shape roughlyMerged;

  static Pieces of(Shape shape) {
    return shape.prepared(Pieces.class, Pieces::new);
  }

  private Pieces(Shape shape) {
    List<Geometry> areas = new ArrayList<>();
    List<Geometry> lines = new ArrayList<>();
    for (Shape member : shape.members()) {
      if (member.isPolygonal()) {
        areas.add(member.geometry());
      } else if (member.isLineal()) {
        Members.of(member.geometry(), LineString.class).forEach(line -> add(line, lines));
      } else {
        Members.of(member.geometry(), Point.class).forEach(at -> points.add(at.getCoordinate()));
      }
    }
    List<Geometry> members = new ArrayList<>(merged(areas));
    if (!lines.isEmpty()) {
      members.add(Members.simplest(lines));
    }
    Geometry whole = members.size() == 1 ? members.get(0) : Members.collection(members);
    Shape kept = shape.isPolygonal() ? shape : Shape.of(whole, false);
    asked = kept.asConstant();
    body = shape.isConstant() ? asked : kept;
    points.removeIf(point -> meets(asked, point));
    for (Shape member : asked.members()) {
      if (member.isPolygonal()) {
        ends.removeIf(end -> meets(member, end));
      }
    }
  }

  /** A line of no length is a point. */
  private void add(LineString line, List<Geometry> lines) {
    if (line.getEnvelopeInternal().maxExtent() == 0) {
      points.add(line.getCoordinate());
      return;
    }
    lines.add(line);
    for (int vertex : new int[] {0, line.getNumPoints() - 1}) {
      Coordinate end = line.getCoordinateN(vertex);
      if (!ends.remove(end)) {
        ends.add(end);
      }
    }
  }

  /** A rounded crossing bends two edges, and a collection would no longer cover its members. */
  private List<Geometry> merged(List<Geometry> areas) {
    if (areas.size() < 2 || !areas.stream().allMatch(Geometry::isValid)) {
      return areas;
    }
    Geometry union = OverlayNGRobust.union(areas, FACTORY);
    Set<Coordinate> known = new HashSet<>();
    areas.forEach(area -> known.addAll(Arrays.asList(area.getCoordinates())));
    if (Arrays.stream(union.getCoordinates())
        .allMatch(vertex -> known.contains(vertex) || isOnTwo(vertex, areas))) {
      return List.of(union);
    }
    roughlyMerged = Shape.of(union, false).asConstant();
    return areas;
  }

  private static boolean isOnTwo(Coordinate point, List<Geometry> areas) {
    return areas.stream()
            .filter(area -> SimplePointInAreaLocator.locate(point, area) == Location.BOUNDARY)
            .count()
        > 1;
  }

  /** The lines and polygons. The polygons are merged, if that takes no rounding. */
  Shape body() {
    return body;
  }

  /** The union of the polygons, if the body has them apart. */
  @Nullable Shape roughlyMerged() {
    return roughlyMerged;
  }

  /** The points that are apart from the body. */
  Set<Coordinate> points() {
    return points;
  }

  /** Where an odd number of lines end, apart from the polygons. */
  Set<Coordinate> ends() {
    return ends;
  }

  int dimension() {
    if (body.isEmpty()) {
      return points.isEmpty() ? Dimension.FALSE : Dimension.P;
    }
    return body.members().get(0).isPolygonal() ? Dimension.A : Dimension.L;
  }

  boolean holds(Coordinate point) {
    return points.contains(point) || meets(asked, point);
  }

  int locate(Coordinate point) {
    if (!meets(asked, point)) {
      return points.contains(point) ? Location.INTERIOR : Location.EXTERIOR;
    }
    Shape at = Shape.point(point.x, point.y, false);
    return JtsRelate.test(asked, at, RelatePredicate::contains, RelatePredicate::within)
        ? Location.INTERIOR
        : Location.BOUNDARY;
  }

  private static boolean meets(Shape shape, Coordinate point) {
    return Plane.intersects(shape, Shape.point(point.x, point.y, false));
  }
}
