package org.apache.pinot.geo.h3;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;
import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import com.google.common.geometry.S2Point;
import com.uber.h3core.util.LatLng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sphere.SphericalMeasures;
import org.apache.pinot.geo.sphere.SphericalShape;
import org.apache.pinot.geo.sphere.UnitVectors;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Cells as shapes. Their edges are great circles, so geography holds them as they are. */
public final class Outlines {
  /** On the plane, an edge is halved until it strays from its arc by under this share of itself. */
  private static final double STRAY = 0.01;

  /** Ends the halving of an edge that passes over a pole. */
  private static final int MAX_HALVINGS = 10;

  private static final Geometry WORLD = FACTORY.toGeometry(new Envelope(-180, 180, -90, 90));

  private Outlines() {}

  public static Shape point(LatLng place, boolean geography) {
    return Shape.point(place.lng, place.lat, geography);
  }

  public static Shape line(List<LatLng> places) {
    Coordinate[] vertices = Arrays.copyOf(closed(places), places.size());
    return Shape.of(FACTORY.createLineString(vertices), true);
  }

  public static Shape geography(long cell) {
    return Shape.of(FACTORY.createPolygon(closed(H3_CORE.cellToBoundary(cell))), true);
  }

  public static Geometry planar(long cell) {
    return flattened(closed(H3_CORE.cellToBoundary(cell)));
  }

  public static Shape geography(Set<Long> cells) {
    Shape traced = traced(cells);
    if (holds(traced, cells)) {
      return traced;
    }
    // A band round the Earth has no ring with all of it on the smaller side, until it is cut.
    Shape cut = Shape.of(planar(cells), true);
    if (holds(cut, cells)) {
      return cut;
    }
    throw new GeoException(
        "the outline holds over half of the Earth, and a geography polygon is the smaller side of"
            + " its ring; use h3_cells_to_multi_polygon_geometry");
  }

  public static Geometry planar(Set<Long> cells) {
    Borders borders = new Borders();
    Geometry union =
        OverlayNGRobust.union(
            cells.stream().map(cell -> flattened(borders.ring(cell))).toList(), FACTORY);
    return multiPolygon(cells.isEmpty() ? List.of() : Members.of(union, Polygon.class));
  }

  private static Shape traced(Set<Long> cells) {
    List<Polygon> polygons = new ArrayList<>();
    for (List<Coordinate[]> rings : new Borders().groups(cells)) {
      if (!rings.isEmpty()) {
        double[] areas = rings.stream().mapToDouble(Outlines::area).toArray();
        int shell = ArrayUtils.indexOf(areas, NumberUtils.max(areas));
        Collections.swap(rings, 0, shell);
        polygons.add(polygon(rings));
      }
    }
    return Shape.of(multiPolygon(polygons), true);
  }

  private static double area(Coordinate[] ring) {
    return SphericalMeasures.area(FACTORY.createLinearRing(ring));
  }

  /** False if an outline has come out inside out, which only a very wide one can. */
  private static boolean holds(Shape outline, Set<Long> cells) {
    if (cells.isEmpty() || outline.isEmpty()) {
      return cells.isEmpty();
    }
    int resolution = H3_CORE.getResolution(cells.iterator().next());
    if (cells.size() < H3_CORE.getNumCells(resolution) / 4
        && SphericalShape.bounds(outline).width() < 360) {
      return true;
    }
    SphericalShape prepared = SphericalShape.of(outline);
    return cells.stream()
        .map(H3_CORE::cellToLatLng)
        .allMatch(center -> prepared.signedDistance(center.lng, center.lat) <= 0);
  }

  private static Coordinate[] closed(List<LatLng> places) {
    Coordinate[] ring = new Coordinate[places.size() + 1];
    for (int i = 0; i < ring.length; i++) {
      LatLng place = places.get(i % places.size());
      ring[i] = new Coordinate(place.lng, place.lat);
    }
    return ring;
  }

  private static Polygon polygon(List<Coordinate[]> rings) {
    LinearRing[] holes =
        rings.stream().skip(1).map(FACTORY::createLinearRing).toArray(LinearRing[]::new);
    return FACTORY.createPolygon(FACTORY.createLinearRing(rings.get(0)), holes);
  }

  private static Geometry multiPolygon(List<Polygon> polygons) {
    return FACTORY.createMultiPolygon(polygons.toArray(Polygon[]::new));
  }

  /** A cell's ring as valid planar polygons. */
  private static Geometry flattened(Coordinate[] corners) {
    List<Coordinate> ring = new ArrayList<>();
    for (int i = 1; i < corners.length; i++) {
      addEdge(corners[i - 1], corners[i], MAX_HALVINGS, ring);
    }
    ring.add(ring.get(0));
    // How often the ring has gone east over the 180th meridian, at each vertex.
    int[] turns = new int[ring.size()];
    boolean crosses = false;
    for (int i = 1; i < turns.length; i++) {
      turns[i] = turns[i - 1] + (int) Math.rint((ring.get(i - 1).x - ring.get(i).x) / 360);
      crosses |= turns[i] != 0;
    }
    if (!crosses) {
      return FACTORY.createPolygon(ring.toArray(Coordinate[]::new));
    }
    int roundPole = turns[turns.length - 1];
    List<Polygon> pieces = new ArrayList<>();
    List<Coordinate> laid = new ArrayList<>();
    for (int lap = -1; lap <= 1; lap++) {
      for (int i = 0; i < turns.length - 1; i++) {
        int shift = turns[i] + (roundPole < 0 ? -lap : lap);
        laid.add(new Coordinate(ring.get(i).x + 360.0 * shift, ring.get(i).y));
      }
      if (roundPole == 0) {
        pieces.addAll(onEarth(laid));
        laid.clear();
      }
    }
    if (roundPole != 0) {
      double pole = Math.copySign(90, ring.get(0).y);
      laid.add(new Coordinate(laid.get(laid.size() - 1).x, pole));
      laid.add(new Coordinate(laid.get(0).x, pole));
      pieces.addAll(onEarth(laid));
    }
    return pieces.size() == 1 ? pieces.get(0) : multiPolygon(pieces);
  }

  private static List<Polygon> onEarth(List<Coordinate> openRing) {
    Coordinate[] ring = openRing.toArray(new Coordinate[openRing.size() + 1]);
    ring[openRing.size()] = ring[0];
    Geometry clipped =
        OverlayNGRobust.overlay(FACTORY.createPolygon(ring), WORLD, OverlayNG.INTERSECTION);
    return Members.of(clipped, Polygon.class);
  }

  /** Adds all of an edge but its end. The cell across the edge gets the same vertices. */
  private static void addEdge(Coordinate from, Coordinate to, int halvings, List<Coordinate> ring) {
    double east = Math.IEEEremainder(to.x - from.x, 360);
    // An arc this narrow strays by far less, even beside a pole.
    if (halvings > 0 && Math.abs(east) > 1) {
      S2Point sum = UnitVectors.of(from).add(UnitVectors.of(to));
      Coordinate middle = UnitVectors.place(sum);
      double offEast = Math.IEEEremainder(middle.x - from.x, 360) - east / 2;
      double offNorth = middle.y - (from.y + to.y) / 2;
      double squeeze = Math.cos(Math.toRadians(middle.y));
      double length = Math.hypot(east * squeeze, to.y - from.y);
      if (Math.hypot(offEast * squeeze, offNorth) > STRAY * length) {
        addEdge(from, middle, halvings - 1, ring);
        addEdge(middle, to, halvings - 1, ring);
        return;
      }
    }
    ring.add(from);
  }
}
