package org.apache.pinot.geo.zone.index;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.pinot.geo.footprint.Footprint;
import org.apache.pinot.geo.function.Relations;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.geometry.StoredParts;
import org.apache.pinot.geo.plane.PlanarShape;
import org.apache.pinot.geo.plane.Plane;
import org.apache.pinot.geo.sphere.Sphere;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Location;

/**
 * The shapes of a zone set, each kept in the least memory that answers quickly: a small one is read
 * straight from its bytes, and a geography is treated as planar except right beside its edges.
 */
final class ZoneShapes {
  /** About 48 vertices, which are as quick to walk as a tree, and fit {@link SmallRings}. */
  private static final int SMALL_BYTES = 800;

  /** About 1 km. A geography whose edges may bow further is prepared on the sphere. */
  private static final double MAX_BOW_DEGREES = 0.01;

  private final byte[] @Nullable [] bytes;
  private final @Nullable Shape[] kept;
  private final @Nullable PlanarShape[] planar;

  /** Per zone: minX, minY, maxX, maxY, rounded outwards. */
  private final float[] bounds;

  /** How far each zone's edges may be from straight, or NaN if it is not treated as planar. */
  private final float[] bows;

  private final boolean[] areas;
  private final Box extent = new Box();
  private boolean geography;
  private boolean empty = true;

  ZoneShapes(int size) {
    bytes = new byte[size][];
    kept = new Shape[size];
    planar = new PlanarShape[size];
    bounds = new float[4 * size];
    bows = new float[size];
    areas = new boolean[size];
    Arrays.fill(bounds, Float.NaN);
  }

  /** Only while building. The shape must not be empty. */
  void set(int zone, Shape shape) {
    if (!empty && shape.isGeography() != geography) {
      throw new GeoException("geometry and geography are mixed in one column");
    }
    geography = shape.isGeography();
    empty = false;
    Box box = Footprint.boundsOf(shape);
    bytes[zone] = shape.bytes();
    bounds[4 * zone] = Math.nextDown((float) box.minX);
    bounds[4 * zone + 1] = Math.nextDown((float) box.minY);
    bounds[4 * zone + 2] = Math.nextUp((float) box.maxX);
    bounds[4 * zone + 3] = Math.nextUp((float) box.maxY);
    extent.add(box.minX, box.minY);
    extent.add(box.maxX, box.maxY);
    areas[zone] = shape.isPolygonal();
    boolean hasEdges = areas[zone] || shape.isLineal();
    double bow = !hasEdges ? Double.NaN : geography ? bow(shape.parts(), box) : 0;
    bows[zone] = bow <= MAX_BOW_DEGREES ? (float) bow : Float.NaN;
    if (!shape.isPoint() && (Float.isNaN(bows[zone]) || shape.bytes().length > SMALL_BYTES)) {
      Shape constant = shape.asConstant();
      kept[zone] = constant;
      planar[zone] = Float.isNaN(bows[zone]) ? null : PlanarShape.of(constant);
    }
  }

  /**
   * In degrees, a bound on how far a great-circle edge strays from the straight one. Along an arc
   * of length L the second derivatives of longitude and latitude are at most L^2 tan / cos of the
   * latitude, and a curve strays from its chord by at most an eighth of that.
   */
  private static double bow(StoredParts parts, Box box) {
    if (box.width() >= 360) {
      return Double.NaN;
    }
    double longestSquared = 0;
    for (int part = 0; part < parts.size(); part++) {
      for (int i = parts.start(part) + 1; i < parts.start(part + 1); i++) {
        double east = parts.x(i) - parts.x(i - 1);
        double north = parts.y(i) - parts.y(i - 1);
        longestSquared = Math.max(longestSquared, east * east + north * north);
      }
    }
    double latitude = Math.toRadians(Math.max(-box.minY, box.maxY));
    double bow = Math.toRadians(longestSquared) * Math.tan(latitude) / 8;
    // With 1 mm to spare, since on the sphere shapes touch before they quite meet.
    return (bow * 1.001 + 1e-8) / Math.cos(latitude);
  }

  int size() {
    return bytes.length;
  }

  boolean isGeography() {
    return geography;
  }

  /** True if no zone has a shape. */
  boolean isEmpty() {
    return empty;
  }

  /** Not to be changed. */
  Box extent() {
    return extent;
  }

  /** The zones that have a shape, in order. */
  int[] present() {
    return IntStream.range(0, size()).filter(zone -> bytes[zone] != null).toArray();
  }

  /** Empty for a zone with no shape. */
  Box bounds(int zone) {
    int at = 4 * zone;
    return Float.isNaN(bounds[at])
        ? new Box()
        : new Box().set(bounds[at], bounds[at + 1], bounds[at + 2], bounds[at + 3]);
  }

  /** The longer side of a polygon's bounds, or infinity for a zone that holds no area. */
  double span(int zone) {
    int at = 4 * zone;
    return kept[zone] == null && !areas[zone]
        ? Double.POSITIVE_INFINITY
        : Math.max(bounds[at + 2] - bounds[at], bounds[at + 3] - bounds[at + 1]);
  }

  Shape shape(int zone) {
    Shape shape = kept[zone];
    return shape == null ? unprepared(zone) : shape;
  }

  private Shape unprepared(int zone) {
    return requireNonNull(Shape.of(requireNonNull(bytes[zone])));
  }

  /** What {@code ST_Covers} says of the zone and a point of the same kind. */
  boolean covers(int zone, double x, double y) {
    if (!mayMeet(zone, x, y, x, y)) {
      return false;
    }
    if (!geography) {
      PlanarShape prepared = planar[zone];
      if (prepared != null && prepared.isArea()) {
        return prepared.covers(x, y);
      }
      Shape shape = shape(zone);
      return shape.isPolygonal()
          ? PlanarShape.locate(shape, x, y) != Location.EXTERIOR
          : Plane.covers(shape, Shape.point(x, y, false));
    }
    Side side = Float.isNaN(bows[zone]) ? Side.UNSURE : side(zone, new Box().set(x, y, x, y));
    return side == Side.UNSURE
        ? (Sphere.isValid(x, y) && Relations.covers(shape(zone), Shape.point(x, y, true)))
        : side == Side.INSIDE;
  }

  Side side(int zone, Box box) {
    if (!mayMeet(zone, box.minX, box.minY, box.maxX, box.maxY)) {
      return Side.OUTSIDE;
    }
    float bow = bows[zone];
    if (Float.isNaN(bow)) {
      Shape shape = kept[zone];
      return shape == null
          ? Side.UNSURE
          : shape.prepared(Footprint.class, each -> Footprint.of(each, 0)).side(box);
    }
    Box padded = new Box().set(box.minX - bow, box.minY - bow, box.maxX + bow, box.maxY + bow);
    PlanarShape prepared = planar[zone];
    return prepared == null ? PlanarShape.side(unprepared(zone), padded) : prepared.side(padded);
  }

  /**
   * How far a zone's edges may be from straight, or NaN unless it is treated as a planar polygon.
   */
  double slack(int zone) {
    return areas[zone] ? bows[zone] : Double.NaN;
  }

  /** Null for a zone that is small, or is not treated as planar. */
  @Nullable PlanarShape prepared(int zone) {
    return planar[zone];
  }

  private boolean mayMeet(int zone, double minX, double minY, double maxX, double maxY) {
    int at = 4 * zone;
    return maxX >= bounds[at]
        && maxY >= bounds[at + 1]
        && minX <= bounds[at + 2]
        && minY <= bounds[at + 3];
  }

  /** What is left of five times the shapes' own size, once they and their trees are paid for. */
  long spareBytes() {
    double spare = 0;
    for (int zone : present()) {
      int length = unprepared(zone).bytes().length;
      // The bytes and this class's arrays; then a copy of the vertices, a tree and their objects.
      spare += 3.6 * length - 100;
      spare -= kept[zone] == null ? 0 : (planar[zone] == null ? 4 : 2.4) * length + 500;
    }
    return (long) spare;
  }
}
