package org.apache.pinot.geo.h3;

import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import com.uber.h3core.util.LatLng;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.pinot.geo.footprint.Circles;
import org.apache.pinot.geo.footprint.Footprint;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.geometry.StoredParts;
import org.apache.pinot.spi.query.QueryThreadContext;

/**
 * Finds a shape's cells from the top of the grid down, by circles that are proven to hold each cell
 * and all its descendants. H3's own polygon fill is not used: it takes no lines, sends a long edge
 * the short way round, and loses cells at the poles and the 180th meridian.
 */
public final class Cover {
  /** Which of the cells on a shape's boundary are taken. */
  public enum Mode {
    CENTER,
    FULL,
    OVERLAPPING,
    OVERLAPPING_BBOX;

    public static Mode named(String name) {
      String bare = name.toUpperCase(Locale.ROOT).replaceFirst("^CONTAINMENT_", "");
      for (Mode mode : values()) {
        if (mode.name().equals(bare)) {
          return mode;
        }
      }
      throw new GeoException(
          "the mode " + Excerpt.of(name) + " is not center, full, overlapping or overlapping_bbox");
    }
  }

  /** The longest outline, in cell widths. A cell on an outline costs far more than one inside. */
  static final int MAX_OUTLINE_CELLS = 100_000;

  /** Covers rounding in H3, whose arc cosine is off by up to 1 cm beside a face's centre. */
  static final double MARGIN_RADIANS = 3e-9;

  /**
   * How far a point of a cell, or of any descendant, can be from its centre, in radians.
   *
   * <p>H3 draws regular hexagons on an icosahedron round the unit sphere, and projecting them onto
   * the sphere lengthens nothing. Centres at resolution 0 are 0.381967 apart, so the radius R is
   * 0.22053, and it shrinks by sqrt(7) a level. A child's centre is sqrt(3/7) R from its parent's,
   * so all the steps down add up to under sqrt(3/7) / (1 - 1/sqrt(7)) R, which is under 1.053 R.
   */
  private static final double[] REACH =
      IntStream.rangeClosed(0, Cells.MAX_RESOLUTION)
          .mapToDouble(level -> 1.053 * 0.22053 / Math.pow(7, level / 2.0) + MARGIN_RADIANS)
          .toArray();

  private static final List<Long> BASE_CELLS = List.copyOf(H3_CORE.getRes0Cells());

  private final Footprint footprint;
  private final Mode mode;
  private final Levels levels;
  private final LongArrayList inside = new LongArrayList();
  private final LongArrayList onEdge = new LongArrayList();
  private int visits;

  /** The shape must not be empty. */
  Cover(Shape shape, double distance, Levels levels, Mode mode) {
    requireOnEarth(shape);
    requireShortOutline(shape, levels.coarsest());
    this.footprint = Footprint.of(shape, distance);
    this.levels = levels;
    this.mode = mode;
    for (long cell : startingCells()) {
      visit(cell, Side.UNSURE);
    }
  }

  /** In ascending order. */
  public static long[] cells(Shape shape, int resolution, Mode mode) {
    Levels levels = Levels.only(resolution);
    if (shape.isEmpty()) {
      return new long[0];
    }
    if (mode == Mode.OVERLAPPING && (shape.isPoint() || shape.isMultiPoint())) {
      return Arrays.stream(shape.geometry().getCoordinates())
          .mapToLong(point -> Cells.at(point.x, point.y, resolution))
          .sorted()
          .distinct()
          .toArray();
    }
    Cover cover = new Cover(shape, 0, levels, mode);
    cover.inside.addAll(cover.onEdge);
    long[] cells = cover.inside.toLongArray();
    Arrays.sort(cells);
    return cells;
  }

  /** The cells that lie inside with all their descendants. */
  LongList inside() {
    return inside;
  }

  /** The other cells that the mode takes. */
  LongList onEdge() {
    return onEdge;
  }

  private static void requireOnEarth(Shape shape) {
    Box box = Footprint.boundsOf(shape);
    // Published boundaries overshoot by rounding, and no more than this is within the margin.
    double slack = Math.toDegrees(MARGIN_RADIANS) / 2;
    if (Math.max(-box.minX, box.maxX) > 180 + slack || Math.max(-box.minY, box.maxY) > 90 + slack) {
      throw new GeoException(
          "the shape reaches from (%s %s) to (%s %s), beyond longitude -180 to 180 or latitude -90 to 90; use ST_Transform or geography"
              .formatted(box.minX, box.minY, box.maxX, box.maxY));
    }
  }

  private static void requireShortOutline(Shape shape, int resolution) {
    if (outlineRadians(shape) > MAX_OUTLINE_CELLS * 2 * REACH[resolution]) {
      throw new GeoException(
          "the shape's outline passes the limit of %d cells at resolution %d; use a coarser one"
              .formatted(MAX_OUTLINE_CELLS, resolution));
    }
  }

  /** Roughly. */
  private static double outlineRadians(Shape shape) {
    double radians = 0;
    for (Shape member : shape.members()) {
      StoredParts parts = member.parts();
      for (int part = 0; part < parts.size(); part++) {
        for (int i = parts.start(part) + 1; i < parts.start(part + 1); i++) {
          double east = Math.abs(parts.x(i) - parts.x(i - 1));
          east = shape.isGeography() ? Math.min(east, 360 - east) : east;
          double north = parts.y(i) - parts.y(i - 1);
          double fromEquator = (parts.y(i) - north / 2) / 90;
          east *= 1 - fromEquator * fromEquator;
          radians += Math.toRadians(Math.sqrt(east * east + north * north));
        }
      }
    }
    return radians;
  }

  /**
   * Cells among whose descendants the whole cover lies. Centres three steps apart are at least 4.5
   * R apart on the icosahedron, and 2.84 R on the sphere, where nothing shrinks below 0.631. That
   * is more than the way from one centre to the footprint, across it (0.6 of the reach) and on to
   * the other.
   */
  private List<Long> startingCells() {
    Box bounds = Circles.clipped(footprint.bounds());
    double radius = Circles.radius(bounds) + 2 * MARGIN_RADIANS;
    for (int level = levels.coarsest(); level >= 0; level--) {
      if (radius <= 0.6 * REACH[level]) {
        return H3_CORE.gridDisk(H3_CORE.latLngToCell(bounds.centerY(), bounds.centerX(), level), 2);
      }
    }
    return BASE_CELLS;
  }

  private void visit(long cell, Side ofParent) {
    QueryThreadContext.checkTerminationAndSampleUsagePeriodically(visits++, "H3 cover");
    int level = H3_CORE.getResolution(cell);
    Side side = ofParent;
    if (side == Side.UNSURE) {
      LatLng center = H3_CORE.cellToLatLng(cell);
      side = footprint.side(center.lng, center.lat, REACH[level]);
      if (side == Side.UNSURE && levels.isLeaf(cell)) {
        if (takes(cell, center)) {
          requireRoom(1);
          onEdge.add(cell);
        }
        return;
      }
    }
    if (side == Side.INSIDE && levels.isLeaf(cell)) {
      requireRoom(1);
      inside.add(cell);
    } else if (side != Side.OUTSIDE) {
      int next = side == Side.INSIDE ? Math.max(level + 1, levels.coarsest()) : level + 1;
      if (side == Side.INSIDE) {
        requireRoom(H3_CORE.cellToChildrenSize(cell, next));
      }
      for (long child : H3_CORE.cellToChildren(cell, next)) {
        visit(child, side);
      }
    }
  }

  private boolean takes(long cell, LatLng center) {
    return switch (mode) {
      case CENTER -> footprint.side(center.lng, center.lat, 0) != Side.OUTSIDE;
      case FULL -> CellTriangles.liesWholly(Side.INSIDE, cell, center, footprint);
      case OVERLAPPING -> !CellTriangles.liesWholly(Side.OUTSIDE, cell, center, footprint);
      case OVERLAPPING_BBOX -> true;
    };
  }

  private void requireRoom(long cells) {
    Cells.requireWithinLimit(cells + inside.size() + onEdge.size());
  }
}
