package org.apache.pinot.geo.index.region;

import java.util.function.IntPredicate;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.store.Node;
import org.apache.pinot.geo.zone.index.ZoneIndex;

/** The points for which geoLookup chooses one of some zones, all of which lie in {@code reach}. */
record ZoneRegion(ZoneIndex zones, IntPredicate wanted, Box reach, boolean geography)
    implements Region {
  static Box reach(ZoneIndex zones, IntPredicate wanted) {
    Box reach = new Box();
    for (int zone = 0; zone < zones.size(); zone++) {
      Box bounds = mayBeWanted(wanted, zone) ? zones.bounds(zone) : null;
      if (bounds != null && bounds.minX <= bounds.maxX) {
        reach.add(bounds.minX, bounds.minY);
        reach.add(bounds.maxX, bounds.maxY);
      }
    }
    return reach;
  }

  /** A zone's bad value is an error only once a row is found in it. */
  private static boolean mayBeWanted(IntPredicate wanted, int zone) {
    try {
      return wanted.test(zone);
    } catch (GeoException e) {
      return true;
    }
  }

  @Override
  public Side relate(Node node) {
    // The root always asks, so that zones which are not in degrees are refused as in a scan.
    if (node.from > 0 && !reach.intersects(node.box)) {
      return Side.OUTSIDE;
    }
    int zone = zones.findAll(node.box, geography);
    return zone == ZoneIndex.MIXED
        ? Side.UNSURE
        : Side.of(zone != ZoneIndex.NONE && wanted.test(zone));
  }
}
