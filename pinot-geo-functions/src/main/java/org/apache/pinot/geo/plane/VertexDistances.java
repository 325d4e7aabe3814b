package org.apache.pinot.geo.plane;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryComponentFilter;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.operation.distance.DistanceOp;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/** Distances that are decided at vertices. No shape may be empty. */
public final class VertexDistances {
  /** Up to this many pairs of vertices, trying all is quicker than building anything. */
  private static final long FEW_PAIRS = 2_000;

  /** A shape's points and edges, without what they enclose. */
  private record Edges(PlanarShape shape) {
    static Edges of(Shape shape) {
      List<Coordinate[]> paths = paths(shape.geometry());
      int[] starts = new int[paths.size() + 1];
      double[] xy = new double[2 * shape.geometry().getNumPoints()];
      int at = 0;
      for (int i = 0; i < paths.size(); i++) {
        for (Coordinate vertex : paths.get(i)) {
          xy[at++] = vertex.x;
          xy[at++] = vertex.y;
        }
        starts[i + 1] = at / 2;
      }
      return new Edges(new PlanarShape(xy, starts, false));
    }
  }

  private record Hull(List<Coordinate> vertices) {
    static Hull of(Shape shape) {
      return new Hull(List.of(Members.unshared(shape.geometry()).convexHull().getCoordinates()));
    }
  }

  private VertexDistances() {}

  public static long pairs(Geometry a, Geometry b) {
    return (long) a.getNumPoints() * b.getNumPoints();
  }

  private static List<Coordinate[]> paths(Geometry geometry) {
    List<Coordinate[]> paths = new ArrayList<>();
    geometry.apply(
        (GeometryComponentFilter)
            part -> {
              if (part instanceof Point || part instanceof LineString) {
                paths.add(part.getCoordinates());
              }
            });
    return paths;
  }

  /** The point of a that is nearest to b, and the point of b that is nearest to it. */
  public static Coordinate[] nearest(Shape a, Shape b) {
    Geometry first = a.geometry();
    Geometry second = b.geometry();
    if (pairs(first, second) <= FEW_PAIRS || a.isPoint() || b.isPoint()) {
      return DistanceOp.nearestPoints(first, second);
    }
    if (Plane.intersects(a, b)) {
      // The index sees only edges, so it finds a common point unless one shape holds the other.
      Coordinate[] onEdges = IndexedFacetDistance.nearestPoints(first, second);
      return onEdges[0].equals2D(onEdges[1]) ? onEdges : DistanceOp.nearestPoints(first, second);
    }
    return IndexedFacetDistance.nearestPoints(first, second);
  }

  /** The vertex of a and the vertex of b that are farthest apart. */
  public static Coordinate[] farthest(Shape a, Shape b) {
    Coordinate[] best = new Coordinate[2];
    double most = -1;
    Coordinate[] others = candidates(b, a);
    for (Coordinate from : candidates(a, b)) {
      for (Coordinate to : others) {
        double squared = Plane.squaredDistance(from, to);
        // Ties go by position, so that the answer is the same with a hull and without.
        if (squared > most
            || (squared == most && Arrays.compare(new Coordinate[] {from, to}, best) < 0)) {
          most = squared;
          best[0] = from;
          best[1] = to;
        }
      }
    }
    return best;
  }

  private static Coordinate[] candidates(Shape shape, Shape other) {
    // Finding a hull costs about as much as trying every vertex against a hundred others.
    return (shape.isConstant() || other.geometry().getNumPoints() > 100)
        ? shape.prepared(Hull.class, Hull::of).vertices().toArray(Coordinate[]::new)
        : shape.geometry().getCoordinates();
  }

  /** The discrete Hausdorff distance, with each edge cut into equal steps. */
  public static double hausdorff(Shape a, Shape b, int steps) {
    return Math.max(reach(a, b, steps), reach(b, a, steps));
  }

  private static double reach(Shape from, Shape to, int steps) {
    PlanarShape edges = to.prepared(Edges.class, Edges::of).shape();
    double most = 0;
    for (Coordinate[] path : paths(from.geometry())) {
      for (int i = 0; i < path.length; i++) {
        Coordinate next = path[Math.min(i + 1, path.length - 1)];
        for (int step = 0; step < steps; step++) {
          double x = path[i].x + step * (next.x - path[i].x) / steps;
          double y = path[i].y + step * (next.y - path[i].y) / steps;
          most = Math.max(most, edges.distance(x, y));
        }
      }
    }
    return most;
  }

  /** The discrete Frechet distance, a row at a time: JTS's version holds the whole table. */
  public static double frechet(Coordinate[] a, Coordinate[] b) {
    double[] row = new double[b.length];
    Arrays.fill(row, Double.POSITIVE_INFINITY);
    for (int i = 0; i < a.length; i++) {
      double diagonal = i == 0 ? 0 : Double.POSITIVE_INFINITY;
      double left = Double.POSITIVE_INFINITY;
      for (int j = 0; j < b.length; j++) {
        double above = row[j];
        left =
            Math.max(Plane.squaredDistance(a[i], b[j]), Math.min(left, Math.min(above, diagonal)));
        row[j] = left;
        diagonal = above;
      }
    }
    return Math.sqrt(row[b.length - 1]);
  }
}
