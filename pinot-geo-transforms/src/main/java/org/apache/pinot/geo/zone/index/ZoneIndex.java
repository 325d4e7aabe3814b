package org.apache.pinot.geo.zone.index;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.apache.pinot.geo.footprint.Footprint;
import org.apache.pinot.geo.function.Distances;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sphere.Sphere;
import org.apache.pinot.geo.sql.SetupFault;
import org.jspecify.annotations.Nullable;

/**
 * Shapes, numbered from 0, indexed for many probes. Wherever several qualify the lowest number
 * wins. Answers are those of the SQL predicates: straight edges for zones of geometry, and great
 * circles for geography. Thread-safe.
 *
 * <p>A point of either kind may be placed in zones of either kind. Edges and distances differ
 * between the kinds, so any other probe must be of the zones' kind.
 */
public final class ZoneIndex {
  public static final int NONE = -1;
  public static final int MIXED = -2;

  /** Zones that reach beyond this cannot be in degrees. */
  private static final Box DEGREES = new Box().set(-361, -91, 361, 91);

  private final ZoneShapes shapes;
  private final boolean inDegrees;
  private volatile @Nullable ZoneGrid grid;
  private volatile @Nullable BoxTree tree;

  /** A zone whose shape is null or empty matches nothing. {@code name} names a zone in errors. */
  public ZoneIndex(int size, IntFunction<@Nullable Shape> shapeOf, IntFunction<String> name) {
    shapes = new ZoneShapes(size);
    for (int zone = 0; zone < size; zone++) {
      try {
        Shape shape = shapeOf.apply(zone);
        if (shape != null && !shape.isEmpty()) {
          shapes.set(zone, shape);
        }
      } catch (GeoException e) {
        throw new GeoException(name.apply(zone) + ": " + e.getMessage(), e);
      }
    }
    inDegrees = shapes.isEmpty() || DEGREES.contains(shapes.extent());
  }

  public int size() {
    return shapes.size();
  }

  /**
   * A new box round a zone, which is empty if the zone has no shape. For a geography that reaches a
   * pole or the 180th meridian it spans all longitudes.
   */
  public Box bounds(int zone) {
    return shapes.bounds(zone);
  }

  /** The zone that covers a point, or NONE. */
  public int find(double x, double y, boolean geography) {
    requireComparable(geography);
    return grid().find(x, y);
  }

  /** What {@code find} gives for every point of a closed box, or MIXED if that is not certain. */
  public int findAll(Box box, boolean geography) {
    requireComparable(geography);
    return grid().findAll(box);
  }

  /** For the points of boxes that {@link #findAll} has found MIXED. */
  public ZoneBatch newBatch() {
    return new ZoneBatch(this, shapes);
  }

  /** In order, some zones among which are all that meet a box. */
  int[] near(Box box) {
    return select(Space.box(box, shapes.isGeography()), 0, zone -> true);
  }

  /** The zone that covers a shape, or NONE. */
  public int find(Shape probe) {
    if (probe.isPoint()) {
      return find(probe.x(), probe.y(), probe.isGeography());
    }
    int[] zones = matching(probe, Relation.COVERS);
    return zones.length == 0 ? NONE : zones[0];
  }

  /** In order, the zones that stand in a relation to a shape. */
  public int[] matching(Shape probe, Relation relation) {
    if (!probe.isPoint()) {
      Shape prepared = probe.asConstant();
      return select(prepared, 0, zone -> relation.holds(shapes.shape(zone), prepared));
    }
    requireComparable(probe.isGeography());
    double x = probe.x();
    double y = probe.y();
    if (shapes.isGeography() && !Sphere.isValid(x, y)) {
      return new int[0];
    }
    Shape point = Shape.point(x, y, shapes.isGeography());
    boolean covers = relation == Relation.COVERS || relation == Relation.INTERSECTS;
    return select(
        point,
        0,
        zone -> covers ? shapes.covers(zone, x, y) : relation.holds(shapes.shape(zone), point));
  }

  /** In order, the zones at most a distance from a shape. */
  public int[] within(Shape probe, double distance) {
    Footprint.requireDistance(distance);
    Shape prepared = probe.isPoint() ? probe : probe.asConstant();
    return select(
        prepared, distance, zone -> Distances.within(shapes.shape(zone), prepared, distance));
  }

  /** The nearest zone that is at most a distance from a shape, or NONE. */
  public int nearest(Shape probe, double greatestDistance) {
    Footprint.requireDistance(greatestDistance);
    Nearest nearest = new Nearest(probe.isPoint() ? probe : probe.asConstant(), greatestDistance);
    if (mayMeet(probe)) {
      tree().search(Space.box(probe), Space.reach(greatestDistance, shapes.isGeography()), nearest);
    }
    return nearest.zone;
  }

  private final class Nearest implements BoxTree.Visitor {
    private final Shape probe;
    private int zone = NONE;
    private double distance;

    Nearest(Shape probe, double greatestDistance) {
      this.probe = probe;
      distance = greatestDistance;
    }

    @Override
    public double visit(int candidate) {
      double apart = requireNonNull(Distances.distance(shapes.shape(candidate), probe));
      if (apart < distance || (apart == distance && (zone == NONE || candidate < zone))) {
        zone = candidate;
        distance = apart;
      }
      return Space.reach(distance, shapes.isGeography());
    }
  }

  private int[] select(Shape probe, double distance, IntPredicate test) {
    return mayMeet(probe) ? select(Space.box(probe), distance, test) : new int[0];
  }

  private int[] select(double[] box, double distance, IntPredicate test) {
    IntArrayList found = new IntArrayList();
    double reach = Space.reach(distance, shapes.isGeography());
    tree()
        .search(
            box,
            reach,
            zone -> {
              if (test.test(zone)) {
                found.add(zone);
              }
              return reach;
            });
    int[] zones = found.toIntArray();
    Arrays.sort(zones);
    return zones;
  }

  /** False if either side is empty. Refuses a probe of the other kind. */
  private boolean mayMeet(Shape probe) {
    if (shapes.isEmpty() || probe.isEmpty()) {
      return false;
    }
    if (probe.isGeography() != shapes.isGeography()) {
      throw SetupFault.of(
          shapes.isGeography()
              ? "the zones are geography and the probe is geometry; convert it with toSphericalGeography"
              : "the zones are geometry and the probe is geography; load them as geography, or convert it with toGeometry to work in degrees");
    }
    return true;
  }

  private void requireComparable(boolean geography) {
    if (geography && !inDegrees) {
      throw SetupFault.of(
          "the point is geography, but the zones' coordinates are not degrees; use ST_Transform");
    }
  }

  private ZoneGrid grid() {
    ZoneGrid built = grid;
    return built == null ? buildGrid() : built;
  }

  private synchronized ZoneGrid buildGrid() {
    if (grid == null) {
      grid = ZoneGridBuilder.build(shapes);
    }
    return grid;
  }

  private BoxTree tree() {
    BoxTree built = tree;
    return built == null ? buildTree() : built;
  }

  private synchronized BoxTree buildTree() {
    if (tree == null) {
      tree = new BoxTree(shapes.present(), zone -> Space.box(bounds(zone), shapes.isGeography()));
    }
    return tree;
  }
}
