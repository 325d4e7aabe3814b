package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2Point;
import java.util.List;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;

/**
 * A geography prepared for many questions, with great-circle edges. Scans, the index and joins all
 * use this one structure. Thread-safe.
 */
public final class SphericalShape {
  /** Beyond this chord, within 6 km of the antipode, chords no longer tell distances apart. */
  static final double LONGEST_PRECISE_CHORD = 2 - 2.5e-7;

  /** One for each member of a collection. */
  private final ArcTree[] trees;

  private final Interior[] interiors;

  private SphericalShape(Shape shape, boolean indexed) {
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

  private double metersToEdges(S2Point point) {
    double chord = nearest(point, Double.POSITIVE_INFINITY);
    return chord < LONGEST_PRECISE_CHORD ? Arcs.meters(chord) : metersToVertices(point);
  }

  /** Seen from near its antipode, a shape's nearest point is always a vertex. */
  double metersToVertices(S2Point point) {
    double meters = Double.POSITIVE_INFINITY;
    for (ArcTree tree : trees) {
      for (int i = 0; i < tree.outline().size(); i++) {
        meters = Math.min(meters, Arcs.meters(point, tree.outline().vertex(i)));
      }
    }
    return meters;
  }

  /** The chord to the nearest edge, or {@code limit} if none is nearer. */
  double nearest(S2Point point, double limit) {
    for (ArcTree tree : trees) {
      limit = tree.nearest(point, limit);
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
}
