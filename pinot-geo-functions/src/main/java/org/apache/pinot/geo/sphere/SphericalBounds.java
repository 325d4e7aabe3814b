package org.apache.pinot.geo.sphere;

import com.google.common.geometry.S2Point;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.StoredParts;

/** A box of longitude and latitude round a geography. Short edges cost no trigonometry. */
final class SphericalBounds {
  /** 0.1 mm, so that the box also holds all that touches the shape. */
  private static final double PADDING_DEGREES = 1e-9;

  private static final double SHORT_EDGE_DEGREES = 1;

  /**
   * Along an edge 2h radians of longitude wide, tan(latitude) passes that of its ends by a factor
   * of at most sec(h). So latitude does by ln(sec(h)) / 2, which on a short edge is under 0.26 h^2.
   */
  private static final double BULGE_PER_SQUARED_DEGREE = Math.toRadians(0.26 / 4);

  private SphericalBounds() {}

  static Box of(Shape shape) {
    Box box = new Box();
    for (Shape member : shape.members()) {
      addParts(member, box);
    }
    if (box.isEmpty()) {
      return box;
    }
    double south = Math.max(-90, box.minY - PADDING_DEGREES);
    double north = Math.min(90, box.maxY + PADDING_DEGREES);
    // The cosine of a latitude is at least the share of 90 degrees that is left to the pole.
    double padding = PADDING_DEGREES * 90 / (90 - Math.max(-south, north));
    return box.minX - padding > -180 && box.maxX + padding < 180
        ? box.set(box.minX - padding, south, box.maxX + padding, north)
        : box.set(-180, south, 180, north);
  }

  private static void addParts(Shape shape, Box box) {
    StoredParts parts = shape.parts();
    for (int part = 0; part < parts.size(); part++) {
      for (int i = parts.start(part), end = parts.start(part + 1); i < end; i++) {
        double x = parts.x(i);
        double y = parts.y(i);
        Sphere.requireValid(x, y);
        box.add(x, y);
        if (i > parts.start(part)) {
          addEdge(parts.x(i - 1), parts.y(i - 1), x, y, box);
        }
      }
    }
    // Rings within half the longitudes have both poles on their larger side.
    if (shape.isPolygonal() && box.width() >= 180) {
      addEnclosedPoles(shape, box);
    }
  }

  private static void addEdge(double lonA, double latA, double lonB, double latB, Box box) {
    double width = Math.abs(lonB - lonA);
    if (width >= 180) {
      box.minX = -180;
      box.maxX = 180;
      width = 360 - width;
    }
    if (width <= SHORT_EDGE_DEGREES && Math.abs(latB - latA) < 90) {
      double bulge = BULGE_PER_SQUARED_DEGREE * width * width;
      box.minY = Math.min(box.minY, Math.min(latA, latB) - bulge);
      box.maxY = Math.max(box.maxY, Math.max(latA, latB) + bulge);
      return;
    }
    S2Point a = UnitVectors.of(lonA, latA);
    S2Point b = UnitVectors.of(lonB, latB);
    if (Arcs.areOpposite(a, b)) {
      throw Outline.opposite(lonA, latA, lonB, latB);
    }
    S2Point normal = a.crossProd(b.sub(a));
    double riseAtA = normal.crossProd(a).getZ();
    if (riseAtA * normal.crossProd(b).getZ() < 0) {
      double highest = 90 - Math.abs(UnitVectors.place(normal).y);
      box.add(lonA, Math.copySign(highest, riseAtA));
    }
  }

  private static void addEnclosedPoles(Shape polygon, Box box) {
    for (Outline rings : Outline.of(polygon)) {
      Interior interior = new Interior(new ArcTree(rings, false));
      if (interior.contains(S2Point.Z_POS)) {
        box.maxY = 90;
      }
      if (interior.contains(S2Point.Z_NEG)) {
        box.minY = -90;
      }
    }
  }
}
