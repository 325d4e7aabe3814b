package org.apache.pinot.geo.plane;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.geometry.StoredParts;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Location;

/**
 * How two shapes meet, with nothing decoded: one is prepared, and the other walked in its bytes.
 * Each test is exact, so it does not matter which is which. Neither is empty or a collection.
 * Belongs to one thread.
 */
final class Contact {
  /** Edges that are walked are first tried in runs, by the box round each. */
  private static final int RUN_EDGES = 8;

  /** Preparing a polygon costs about as much as locating this many points in its bytes. */
  private static final int POINTS_BEFORE_PREPARING = 16;

  private final Operand a;
  private final Operand b;

  /** The constant; of two the larger, and of two rows the smaller, which is less to prepare. */
  private final Operand indexed;

  private final Operand walked;

  Contact(Shape first, Shape second) {
    a = new Operand(first);
    b = new Operand(second);
    boolean larger = first.bytes().length > second.bytes().length;
    boolean indexFirst =
        first.isConstant() == second.isConstant()
            ? larger == first.isConstant()
            : first.isConstant();
    indexed = indexFirst ? a : b;
    walked = indexFirst ? b : a;
  }

  boolean intersects() {
    if (!indexed.shape.isConstant() && !a.shape.bounds().intersects(b.shape.bounds())) {
      return false;
    }
    return indexed.holdsPartOf(walked) || edgesMeet() || walked.holdsPartOf(indexed);
  }

  /**
   * Where the second lies in the first, a polygon. INSIDE is clear of the boundary, OUTSIDE has
   * some of it outside, and UNSURE touches the boundary.
   */
  Side cover() {
    StoredParts parts = b.shape.parts();
    for (int part = 0; part < parts.size(); part++) {
      if (parts.start(part) < parts.start(part + 1) && !a.holds(parts, parts.start(part))) {
        return Side.OUTSIDE;
      }
    }
    if (!edgesMeet()) {
      return Side.of(!b.holdsPartOf(a));
    }
    for (int vertex = 0; vertex < parts.vertices(); vertex++) {
      if (!a.holds(parts, vertex)) {
        return Side.OUTSIDE;
      }
    }
    return Side.UNSURE;
  }

  /** Looks for the nearest pair of edges, of shapes that do not meet. */
  void measure(NearestEdge search) {
    EdgeTree edges = indexed.prepared().edges();
    search.forEach(
        walked.shape.parts(), (ax, ay, bx, by) -> edges.search(search.from(ax, ay, bx, by)));
  }

  private boolean edgesMeet() {
    EdgeTree edges = indexed.prepared().edges();
    StoredParts parts = walked.shape.parts();
    for (int part = 0; part < parts.size(); part++) {
      int first = parts.start(part);
      int last = parts.start(part + 1) - 1;
      if (first == last && edges.meets(parts, first, last, parts.bounds(first, last + 1))) {
        return true;
      }
      for (int from = first; from < last; from += RUN_EDGES) {
        int to = Math.min(from + RUN_EDGES, last);
        if (edges.meets(parts, from, to, parts.bounds(from, to + 1))) {
          return true;
        }
      }
    }
    return false;
  }

  private static final class Operand {
    private final Shape shape;
    private @Nullable PlanarShape prepared;
    private int asked;

    Operand(Shape shape) {
      this.shape = shape;
    }

    PlanarShape prepared() {
      if (prepared == null) {
        prepared = PlanarShape.of(shape);
      }
      return prepared;
    }

    /** Whether this polygon holds a vertex, boundary included. */
    boolean holds(StoredParts parts, int vertex) {
      return holds(parts.x(vertex), parts.y(vertex));
    }

    private boolean holds(double x, double y) {
      boolean inBytes =
          prepared == null && !shape.isConstant() && asked++ < POINTS_BEFORE_PREPARING;
      int location = inBytes ? PointRay.locate(shape.parts(), x, y) : prepared().locate(x, y);
      return location != Location.EXTERIOR;
    }

    /** Where no edges meet, a part lies wholly on the side of its first vertex. */
    boolean holdsPartOf(Operand other) {
      if (!shape.isPolygonal()) {
        return false;
      }
      StoredParts parts = other.shape.parts();
      if (other.prepared != null && parts.size() > 1) {
        Box within = shape.bounds();
        return other.prepared.edges().anyPartWithin(within, this::holds);
      }
      for (int part = 0; part < parts.size(); part++) {
        if (parts.start(part) < parts.start(part + 1) && holds(parts, parts.start(part))) {
          return true;
        }
      }
      return false;
    }
  }
}
