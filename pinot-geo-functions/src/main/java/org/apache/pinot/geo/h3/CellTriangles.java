package org.apache.pinot.geo.h3;

import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import com.google.common.geometry.S2Point;
import com.uber.h3core.util.LatLng;
import java.util.List;
import org.apache.pinot.geo.footprint.Footprint;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.sphere.UnitVectors;
import org.locationtech.jts.geom.Coordinate;

/** Compares a cell's exact outline with a footprint, by cutting it into ever smaller triangles. */
final class CellTriangles {
  /** A shape within about 1/4000 of a cell's radius from it may be taken to touch it. */
  private static final int HALVINGS = 12;

  private final Side wanted;
  private final Footprint footprint;

  private CellTriangles(Side wanted, Footprint footprint) {
    this.wanted = wanted;
    this.footprint = footprint;
  }

  /** True promises that every point of the cell is on the wanted side. */
  static boolean liesWholly(Side wanted, long cell, LatLng center, Footprint footprint) {
    if (footprint.side(center.lng, center.lat, 0) != wanted) {
      return false;
    }
    List<LatLng> corners = H3_CORE.cellToBoundary(cell);
    // A corner on the other side settles most cells that an edge crosses.
    for (LatLng corner : corners) {
      if (footprint.side(corner.lng, corner.lat, 0) != wanted) {
        return false;
      }
    }
    CellTriangles triangles = new CellTriangles(wanted, footprint);
    S2Point middle = UnitVectors.of(center.lng, center.lat);
    LatLng last = corners.get(corners.size() - 1);
    S2Point before = UnitVectors.of(last.lng, last.lat);
    for (LatLng corner : corners) {
      S2Point next = UnitVectors.of(corner.lng, corner.lat);
      if (!triangles.liesWholly(middle, before, next, HALVINGS)) {
        return false;
      }
      before = next;
    }
    return true;
  }

  private boolean liesWholly(S2Point a, S2Point b, S2Point c, int halvings) {
    S2Point middle = a.add(b).add(c).normalize();
    double chord =
        Math.sqrt(
            Math.max(
                middle.getDistance2(a), Math.max(middle.getDistance2(b), middle.getDistance2(c))));
    // For a chord of up to 1, its arc is under chord (1 + chord^2 / 20).
    double radians = chord * (1 + chord * chord / 20);
    Coordinate place = UnitVectors.place(middle);
    Side side = footprint.side(place.x, place.y, radians + Cover.MARGIN_RADIANS);
    if (side != Side.UNSURE || halvings == 0 || radians < Cover.MARGIN_RADIANS) {
      return side == wanted;
    }
    S2Point ab = a.add(b).normalize();
    S2Point bc = b.add(c).normalize();
    S2Point ca = c.add(a).normalize();
    return liesWholly(a, ab, ca, halvings - 1)
        && liesWholly(b, bc, ab, halvings - 1)
        && liesWholly(c, ca, bc, halvings - 1)
        && liesWholly(ab, bc, ca, halvings - 1);
  }
}
