package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.StoredParts;
import org.locationtech.jts.geom.LineString;

/**
 * The rings, lines or points of one geography, as unit vectors. Edge i joins vertex i to the next.
 * Repeated vertices are dropped, and a lone point is an edge of no length. Immutable.
 *
 * <p>A ring encloses its smaller side, and a polygon holds what an odd number of its rings enclose.
 */
final class Outline {
  /** No round number, so that real edges do not pass through what is derived from it. */
  private static final S2Point NUDGE = new S2Point(0.00314159265, 0.00271828183, 0.00161803399);

  private final S2Point[] vertices;
  private final int[] starts;
  private final int dimension;

  private Outline(S2Point[] vertices, int[] starts, int dimension) {
    this.vertices = vertices;
    this.starts = starts;
    this.dimension = dimension;
  }

  /** One for each member of a collection that is not empty; at most one for anything else. */
  static List<Outline> of(Shape shape) {
    List<Outline> outlines = new ArrayList<>(1);
    for (Shape member : shape.members()) {
      outlines.add(chains(member));
    }
    return outlines;
  }

  /** A line or a ring that is not empty, as part 0. */
  static Outline of(LineString chain) {
    return chains(Shape.of(chain, true));
  }

  private static Outline chains(Shape shape) {
    StoredParts stored = shape.parts();
    S2Point[] vertices = new S2Point[stored.vertices() + stored.size()];
    int[] starts = new int[stored.size() + 1];
    int parts = 0;
    for (int part = 0; part < stored.size(); part++) {
      if (stored.start(part) < stored.start(part + 1)) {
        starts[parts + 1] = addChain(stored, part, vertices, starts[parts]);
        parts++;
      }
    }
    int dimension = shape.isPolygonal() ? 2 : shape.isLineal() ? 1 : 0;
    return new Outline(vertices, Arrays.copyOf(starts, parts + 1), dimension);
  }

  private static int addChain(StoredParts stored, int part, S2Point[] vertices, int first) {
    int last = first;
    vertices[first] = UnitVectors.of(stored.x(stored.start(part)), stored.y(stored.start(part)));
    for (int i = stored.start(part) + 1; i < stored.start(part + 1); i++) {
      S2Point next = UnitVectors.of(stored.x(i), stored.y(i));
      if (Arcs.areOpposite(vertices[last], next)) {
        throw opposite(stored.x(i - 1), stored.y(i - 1), stored.x(i), stored.y(i));
      }
      if (!next.equalsPoint(vertices[last])) {
        vertices[++last] = next;
      }
    }
    if (last == first) {
      vertices[++last] = vertices[first];
    }
    return last + 1;
  }

  static GeoException opposite(double lonA, double latA, double lonB, double latB) {
    return new GeoException(
        "the geography edge from (%s %s) to (%s %s) joins opposite points of the Earth, so it could go any way round; add a vertex between them"
            .formatted(lonA, latA, lonB, latB));
  }

  int dimension() {
    return dimension;
  }

  boolean isArea() {
    return dimension == 2;
  }

  int parts() {
    return starts.length - 1;
  }

  int size() {
    return starts[parts()];
  }

  int first(int part) {
    return starts[part];
  }

  int last(int part) {
    return starts[part + 1] - 1;
  }

  S2Point vertex(int index) {
    return vertices[index];
  }

  /** A point on no edge, and as far as can be from a small shape. */
  S2Point reference() {
    return vertices[0].add(NUDGE).normalize().neg();
  }

  /** Whether the rings hold {@link #reference}. */
  boolean holdsReference() {
    S2Point apex = reference().neg();
    boolean inside = false;
    for (int ring = 0; ring < parts(); ring++) {
      // A fan from the apex covers the side of the ring that the apex's antipode is not on.
      inside ^= !isInHemisphere(ring, apex) && Math.abs(fan(ring, apex)) > 2 * Math.PI;
    }
    return inside;
  }

  /** The area of a ring's smaller side, on the unit sphere; positive if it is on the left. */
  double signedArea(int ring) {
    double area = fan(ring, apex(ring));
    return Math.abs(area) > 2 * Math.PI ? area - Math.copySign(4 * Math.PI, area) : area;
  }

  /** Where to start a fan of triangles over a ring: close by, and opposite to none of its edges. */
  S2Point apex(int ring) {
    S2Point start = vertices[first(ring)];
    return isInHemisphere(ring, start) ? start : reference().neg();
  }

  private boolean isInHemisphere(int part, S2Point center) {
    for (int i = first(part); i < last(part); i++) {
      if (vertices[i].dotProd(center) <= 0) {
        return false;
      }
    }
    return true;
  }

  private double fan(int ring, S2Point apex) {
    double area = 0;
    for (int i = first(ring); i < last(ring); i++) {
      area += Arcs.signedArea(apex, vertices[i], vertices[i + 1]);
    }
    return area;
  }
}
