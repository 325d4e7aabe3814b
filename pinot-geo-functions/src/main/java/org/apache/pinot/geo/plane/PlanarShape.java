package org.apache.pinot.geo.plane;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.geometry.StoredParts;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Location;

/**
 * Polygons, lines or points prepared for many questions, with straight edges. Scans, the index and
 * joins all use this one structure. Thread-safe. A polygon holds the points that an odd number of
 * its rings enclose.
 */
public final class PlanarShape {
  /** Learning a cell of the grid costs more than locating a point, so a few points go without. */
  private static final int POINTS_BEFORE_GRID = 256;

  private final EdgeTree edges;
  private final boolean area;
  private final Box bounds;
  private final int vertices;

  /** Made on first use. A race only makes it twice. */
  private @Nullable SideGrid grid;

  /** Counted until there is a grid. A race only delays that. */
  private int asked;

  /** {@code starts} has the first vertex of each part, then the number of vertices (not 0). */
  public PlanarShape(double[] xy, int[] starts, boolean area) {
    List<int[]> parts = new ArrayList<>();
    for (int part = 1; part < starts.length; part++) {
      if (starts[part] > starts[part - 1]) {
        parts.add(new int[] {starts[part - 1], starts[part] - 1});
      }
    }
    this.edges = new EdgeTree(xy, parts.toArray(int[][]::new));
    this.area = area;
    this.bounds = edges.bounds();
    this.vertices = xy.length / 2;
  }

  /** True for anything but a collection or an empty shape. */
  public static boolean canPrepare(Shape shape) {
    return !shape.isCollection() && !shape.isEmpty();
  }

  public static PlanarShape of(Shape shape) {
    return shape.prepared(PlanarShape.class, PlanarShape::prepare);
  }

  private static PlanarShape prepare(Shape shape) {
    StoredParts parts = shape.parts();
    int vertices = parts.vertices();
    double[] xy = new double[2 * vertices];
    for (int vertex = 0; vertex < vertices; vertex++) {
      xy[2 * vertex] = parts.x(vertex);
      xy[2 * vertex + 1] = parts.y(vertex);
    }
    int[] starts = new int[parts.size() + 1];
    Arrays.setAll(starts, parts::start);
    return new PlanarShape(xy, starts, shape.isPolygonal());
  }

  /** The JTS {@link Location} of a point in a polygonal shape, which is prepared if constant. */
  public static int locate(Shape polygon, double x, double y) {
    return polygon.isConstant() && canPrepare(polygon)
        ? of(polygon).locate(x, y)
        : PointRay.locate(polygon.parts(), x, y);
  }

  /** The JTS {@link Location} of a point in this polygon. Most points cost one grid lookup. */
  public int locate(double x, double y) {
    if (!bounds.contains(x, y)) {
      return Location.EXTERIOR;
    }
    SideGrid known = grid;
    if (known == null) {
      if (asked++ < POINTS_BEFORE_GRID) {
        return PointRay.locate(edges, x, y);
      }
      known = new SideGrid(bounds, vertices, this::side);
      grid = known;
    }
    return switch (known.at(x, y)) {
      case INSIDE -> Location.INTERIOR;
      case OUTSIDE -> Location.EXTERIOR;
      case UNSURE -> PointRay.locate(edges, x, y);
    };
  }

  /** Locates a batch in this polygon. */
  public void locate(PointBatch points) {
    edges.castRay(points.reach(), points);
  }

  /** INSIDE is in a polygon's interior; OUTSIDE is apart from the shape. */
  public Side side(Box box) {
    if (!bounds.intersects(box)) {
      return Side.OUTSIDE;
    }
    return edges.mayTouch(box) ? Side.UNSURE : Side.of(covers(box.minX, box.minY));
  }

  /** As {@link #side(Box)}, for lines or polygons too small to be worth preparing. */
  public static Side side(Shape shape, Box box) {
    StoredParts parts = shape.parts();
    for (int part = 0; part < parts.size(); part++) {
      for (int b = parts.start(part) + 1, end = parts.start(part + 1); b < end; b++) {
        if (EdgeTree.edgeMayTouch(parts.x(b - 1), parts.y(b - 1), parts.x(b), parts.y(b), box)) {
          return Side.UNSURE;
        }
      }
    }
    return Side.of(
        shape.isPolygonal() && PointRay.locate(parts, box.minX, box.minY) != Location.EXTERIOR);
  }

  /** The distance to the shape, as JTS gives it: 0 within a polygon. */
  public double distance(double x, double y) {
    return covers(x, y) ? 0 : toEdges(x, y);
  }

  /** The distance to the nearest edge, negative within a polygon. */
  public double signedDistance(double x, double y) {
    return covers(x, y) ? -toEdges(x, y) : toEdges(x, y);
  }

  private double toEdges(double x, double y) {
    NearestEdge search = new NearestEdge(Double.POSITIVE_INFINITY, 0).from(x, y, x, y);
    edges.search(search);
    return search.distance();
  }

  EdgeTree edges() {
    return edges;
  }

  /**
   * Whether this polygon holds a point, boundary included. Unlike {@code locate}, keeps no grid.
   */
  public boolean covers(double x, double y) {
    return area && bounds.contains(x, y) && PointRay.locate(edges, x, y) != Location.EXTERIOR;
  }

  public boolean isArea() {
    return area;
  }

  /** Not to be changed. */
  public Box bounds() {
    return bounds;
  }
}
