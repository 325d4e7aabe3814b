package org.apache.pinot.geo.index.region;

import com.uber.h3core.util.LatLng;
import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.store.CellMap;
import org.apache.pinot.geo.index.store.Node;
import org.apache.pinot.geo.sphere.Sphere;
import org.apache.pinot.segment.local.utils.H3Utils;
import org.roaringbitmap.RoaringBitmap;

/** The points in some H3 cells, as positions taken from an inverted map. */
record CellRegion(RoaringBitmap inside, RoaringBitmap cellless) implements Region {
  /** With more cells than this, testing a box against each costs more than it saves. */
  private static final int MAX_BOXES = 256;

  static Region of(CellMap map, long[] cells) {
    RoaringBitmap inside = new RoaringBitmap();
    for (long cell : cells) {
      addPositions(map, cell, inside);
    }
    RoaringBitmap cellless = new RoaringBitmap();
    addPositions(map, CellMap.NO_CELL, cellless);
    return new CellRegion(inside, cellless);
  }

  private static void addPositions(CellMap map, long cell, RoaringBitmap into) {
    int index = map.indexOf(cell);
    if (index >= 0) {
      for (int run = map.firstRun(index); run < map.firstRun(index + 1); run++) {
        into.add((long) map.runStart(run), map.runEnd(run));
      }
    }
  }

  /** For a resolution that has no map: rules out what is far from every cell. */
  static Region near(long[] cells) {
    if (cells.length > MAX_BOXES) {
      return UNKNOWN;
    }
    List<Box> reaches = new ArrayList<>();
    for (long cell : cells) {
      if (H3Utils.H3_CORE.isValidCell(cell)) {
        reaches.add(reach(cell));
      }
    }
    return node -> {
      Box box = node.box;
      boolean inRange = Sphere.isValid(box.minX, box.minY) && Sphere.isValid(box.maxX, box.maxY);
      return inRange && reaches.stream().noneMatch(box::intersects) ? Side.OUTSIDE : Side.UNSURE;
    };
  }

  private static Box reach(long cell) {
    LatLng middle = H3Utils.H3_CORE.cellToLatLng(cell);
    double radius = 0;
    for (LatLng corner : H3Utils.H3_CORE.cellToBoundary(cell)) {
      radius = Math.max(radius, Sphere.distance(middle.lng, middle.lat, corner.lng, corner.lat));
    }
    return new SphereRuler(middle.lng, middle.lat).reach(radius);
  }

  @Override
  public Side relate(Node node) {
    if (cellless.intersects(node.from, node.to)) {
      return Side.UNSURE;
    }
    if (!inside.intersects(node.from, node.to)) {
      return Side.OUTSIDE;
    }
    return inside.contains(node.from, node.to) ? Side.INSIDE : Side.UNSURE;
  }
}
