package org.apache.pinot.geo.plane;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Triangle;
import org.locationtech.jts.index.kdtree.KdTree;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Ways to drop vertices from a line or ring. Each keeps the first and the last. */
public final class Thinning {
  private record Corner(int vertex, double area) {}

  private Thinning() {}

  public static int fewestVertices(boolean ring) {
    return ring ? 4 : 2;
  }

  /** Douglas-Peucker. A closed path may collapse to its first vertex. */
  public static Coordinate[] byDistance(Coordinate[] path, double tolerance) {
    return DouglasPeuckerSimplifier.simplify(FACTORY.createLineString(path), tolerance)
        .getCoordinates();
  }

  /** Visvalingam-Whyatt, with a heap: JTS's version takes quadratic time. */
  public static Coordinate[] byArea(Coordinate[] path, double leastArea, int fewest) {
    int[] before = new int[path.length];
    int[] after = new int[path.length];
    Arrays.setAll(before, i -> i - 1);
    Arrays.setAll(after, i -> i + 1);
    double[] areas = new double[path.length];
    Queue<Corner> small =
        new PriorityQueue<>(
            Comparator.comparingDouble(Corner::area).thenComparingInt(Corner::vertex));
    IntConsumer measure =
        vertex -> {
          if (vertex > 0 && vertex < path.length - 1) {
            areas[vertex] = Triangle.area(path[before[vertex]], path[vertex], path[after[vertex]]);
            if (areas[vertex] < leastArea) {
              small.add(new Corner(vertex, areas[vertex]));
            }
          }
        };
    IntStream.range(0, path.length).forEach(measure);
    int left = path.length;
    while (left > fewest && !small.isEmpty()) {
      Corner corner = small.remove();
      int vertex = corner.vertex();
      if (corner.area() == areas[vertex]) {
        areas[vertex] = Double.NaN;
        after[before[vertex]] = after[vertex];
        before[after[vertex]] = before[vertex];
        measure.accept(before[vertex]);
        measure.accept(after[vertex]);
        left--;
      }
    }
    Coordinate[] kept = new Coordinate[left];
    for (int i = 0, vertex = 0; i < left; i++, vertex = after[vertex]) {
      kept[i] = path[vertex];
    }
    return kept;
  }

  /** Loose points by x and then y, as PostGIS orders them, less those near one that is kept. */
  public static Coordinate[] distinct(Coordinate[] points, double tolerance) {
    Coordinate[] shuffled = points.clone();
    // A k-d tree filled in sorted order is a list.
    Collections.shuffle(Arrays.asList(shuffled), new Random(0));
    KdTree seen = new KdTree(tolerance);
    return Arrays.stream(shuffled)
        .filter(point -> !seen.insert(point).isRepeated())
        .sorted()
        .toArray(Coordinate[]::new);
  }

  /** Drops each vertex that is within the tolerance of the one kept before it. */
  public static Coordinate[] withoutRepeats(Coordinate[] path, double tolerance, int fewest) {
    Coordinate[] kept = new Coordinate[path.length];
    kept[0] = path[0];
    int size = 1;
    for (int i = 1; i < path.length; i++) {
      boolean spare = size + path.length - i > fewest;
      if (!spare || Plane.squaredDistance(path[i], kept[size - 1]) > tolerance * tolerance) {
        kept[size++] = path[i];
      } else if (i == path.length - 1) {
        kept[size - 1] = path[i];
      }
    }
    return Arrays.copyOf(kept, size);
  }
}
