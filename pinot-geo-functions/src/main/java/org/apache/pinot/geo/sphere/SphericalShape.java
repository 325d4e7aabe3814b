package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2Point;
import java.util.Arrays;
import java.util.List;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Interval;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.plane.SideGrid;
import org.jspecify.annotations.Nullable;

/**
 * A geography prepared for many questions, with great-circle edges. Scans, the index and joins all
 * use this one structure. Thread-safe.
 */
public final class SphericalShape {
  /** Beyond this chord, within 6 km of the antipode, chords no longer tell distances apart. */
  private static final double LONGEST_PRECISE_CHORD = 2 - 2.5e-7;

  /** One for each member of a collection. */
  private final ArcTree[] trees;

  private final Interior[] interiors;

  private final Shape source;

  /** Made on first use. A race only makes it twice. */
  private @Nullable Grid grid;

  private record Grid(Box bounds, SideGrid sides) {}

  private SphericalShape(Shape shape, boolean indexed) {
    source = shape;
    List<Outline> members = Outline.of(shape);
    trees = new ArcTree[members.size()];
    int areas = 0;
    for (int i = 0; i < trees.length; i++) {
      trees[i] = new ArcTree(members.get(i), indexed);
      areas += members.get(i).isArea() ? 1 : 0;
    }
    interiors = new Interior[areas];
    for (ArcTree tree : trees) {
      if (tree.outline().isArea()) {
        interiors[--areas] = new Interior(tree);
      }
    }
  }

  /** Any geography that is not empty. Throws for coordinates out of range. */
  public static SphericalShape of(Shape shape) {
    return shape.prepared(SphericalShape.class, each -> new SphericalShape(each, true));
  }

  /** For questions about one point, which do not repay indexing a row's edges. */
  static SphericalShape forPoint(Shape shape) {
    return shape.isConstant() ? of(shape) : new SphericalShape(shape, false);
  }

  /**
   * A box of longitude and latitude that holds the whole geography, with the bulges of its edges
   * and the poles that it encloses. It spans all longitudes if the geography reaches the 180th
   * meridian or a pole. Prepares nothing, and throws for whatever {@link #of} would.
   */
  public static Box bounds(Shape shape) {
    return SphericalBounds.of(shape);
  }

  /**
   * Metres to the nearest edge or point, negative inside a polygon. Where members of a collection
   * overlap, the depth may be understated.
   */
  public double signedDistance(double longitude, double latitude) {
    S2Point point = UnitVectors.of(longitude, latitude);
    double meters = metersToEdges(point);
    return encloses(point) ? -meters : meters;
  }

  /** Whether the point is in or on the shape. Most points cost one grid lookup. */
  public boolean covers(double longitude, double latitude) {
    Sphere.requireValid(longitude, latitude);
    Grid known = grid;
    if (known == null) {
      int vertices = Arrays.stream(trees).mapToInt(tree -> tree.outline().size()).sum();
      Box bounds = bounds(source);
      known = new Grid(bounds, new SideGrid(bounds, vertices, this::side));
      grid = known;
    }
    if (!known.bounds.contains(longitude, latitude)) {
      return false;
    }
    Side side = known.sides.at(longitude, latitude);
    return side == Side.UNSURE ? covers(UnitVectors.of(longitude, latitude)) : side == Side.INSIDE;
  }

  private Side side(Box cell) {
    S2Point center = UnitVectors.of(cell.centerX(), cell.centerY());
    // Walking along a meridian and then a parallel reaches any point of the cell.
    double widest = Trig.cos(Interval.nearest(cell.minY, cell.maxY));
    double reach = Math.toRadians(cell.height() + cell.width() * widest) / 2 + 2 * Arcs.TOUCH;
    return nearest(center, reach, Math.nextDown(reach)) < reach
        ? Side.UNSURE
        : Side.of(encloses(center));
  }

  boolean covers(S2Point point) {
    return encloses(point) || nearest(point, 2 * Arcs.TOUCH, Arcs.TOUCH) <= Arcs.TOUCH;
  }

  /** Metres; 0 if the shape covers the point. */
  double distance(S2Point point) {
    double meters = encloses(point) ? 0 : metersToEdges(point);
    return meters <= Arcs.TOUCH * Sphere.RADIUS_METERS ? 0 : meters;
  }

  private double metersToEdges(S2Point point) {
    double chord = nearest(point, Double.POSITIVE_INFINITY, 0);
    return chord < LONGEST_PRECISE_CHORD ? Arcs.meters(chord) : metersToVertices(point);
  }

  /** Seen from near its antipode, a shape's nearest point is always a vertex. */
  private double metersToVertices(S2Point point) {
    double meters = Double.POSITIVE_INFINITY;
    for (ArcTree tree : trees) {
      for (int i = 0; i < tree.outline().size(); i++) {
        meters = Math.min(meters, Arcs.meters(point, tree.outline().vertex(i)));
      }
    }
    return meters;
  }

  /** As {@link ArcTree#nearest}. */
  double nearest(S2Point point, double limit, double enough) {
    for (int i = 0; i < trees.length && limit > enough; i++) {
      limit = trees[i].nearest(point, limit, enough);
    }
    return limit;
  }

  /** Whether a polygon holds the point. One that touches an edge may fall on either side. */
  boolean encloses(S2Point point) {
    for (Interior interior : interiors) {
      if (interior.contains(point)) {
        return true;
      }
    }
    return false;
  }

  /** Shapes whose edges do not meet overlap only if one holds a whole part of the other. */
  boolean enclosesPartOf(SphericalShape other) {
    for (Interior interior : interiors) {
      for (ArcTree tree : other.trees) {
        if (tree.anyPartNear(
            interior.tree(), first -> interior.contains(tree.outline().vertex(first)))) {
          return true;
        }
      }
    }
    return false;
  }

  ArcTree[] trees() {
    return trees;
  }

  Interior[] interiors() {
    return interiors;
  }
}
