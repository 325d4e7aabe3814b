package org.apache.pinot.geo.benchmark.join;

import java.util.List;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.data.Shapes;
import org.apache.pinot.geo.benchmark.harness.Workload;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.index.ItemVisitor;
import org.locationtech.jts.index.strtree.STRtree;

/** JTS's way to place a point. It stops at any zone that covers it, not at the lowest key. */
final class JtsLookup implements ItemVisitor {
  private final Coordinate point = new Coordinate();
  private boolean found;

  /** Counts the points that are in a zone. */
  static Workload of(Shapes zones, Points sample) {
    return engine -> {
      STRtree tree = new STRtree();
      zones
          .geometries()
          .forEach(
              zone -> tree.insert(zone.getEnvelopeInternal(), new IndexedPointInAreaLocator(zone)));
      double[] xy = sample.coordinates(0);
      JtsLookup lookup = new JtsLookup();
      // The tree and the locators are built on first use.
      lookup.count(tree, xy);
      return List.of(() -> lookup.count(tree, xy));
    };
  }

  private int count(STRtree tree, double[] xy) {
    int count = 0;
    Envelope box = new Envelope();
    for (int i = 0; i < xy.length; i += 2) {
      point.x = xy[i];
      point.y = xy[i + 1];
      box.init(point);
      found = false;
      tree.query(box, this);
      count += found ? 1 : 0;
    }
    return count;
  }

  @Override
  public void visitItem(Object zone) {
    found = found || ((IndexedPointInAreaLocator) zone).locate(point) != Location.EXTERIOR;
  }
}
