package org.apache.pinot.geo.h3;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.plane.Plane;
import org.apache.pinot.spi.query.QueryThreadContext;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Cuts a planar shape along the outlines of cells. */
public final class Tessellation {
  /** Lower than the limit on cells, since each carries a polygon. */
  static final int MAX_CHIPS = 100_000;

  private Tessellation() {}

  /** One JSON object for each cell that holds some of the shape. */
  public static String[] chips(Shape shape, int resolution) {
    Shape whole = shape.asConstant();
    long[] cells = Cover.cells(whole, resolution, Cover.Mode.OVERLAPPING_BBOX);
    if (cells.length > MAX_CHIPS) {
      throw new GeoException(
          "the result would pass the limit of " + MAX_CHIPS + " chips; use a coarser resolution");
    }
    List<String> chips = new ArrayList<>();
    for (long cell : cells) {
      QueryThreadContext.checkTerminationAndSampleUsage("H3 tessellation");
      Geometry outline = Outlines.planar(cell);
      boolean core = Plane.covers(whole, Shape.of(outline, false));
      Geometry chip = core ? outline : clip(whole.geometry(), outline);
      if (!chip.isEmpty()) {
        chips.add(
            "{\"cellid\":%d,\"core\":%b,\"chip\":\"%s\"}".formatted(cell, core, chip.toText()));
      }
    }
    return chips.toArray(String[]::new);
  }

  private static Geometry clip(Geometry geometry, Geometry outline) {
    if (!Members.isMixed(geometry)) {
      return OverlayNGRobust.overlay(geometry, outline, OverlayNG.INTERSECTION);
    }
    return FACTORY.buildGeometry(
        Members.direct(geometry).stream()
            .map(member -> clip(member, outline))
            .filter(piece -> !piece.isEmpty())
            .toList());
  }
}
