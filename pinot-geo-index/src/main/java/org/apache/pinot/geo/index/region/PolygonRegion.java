package org.apache.pinot.geo.index.region;

import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.store.Leaf;
import org.apache.pinot.geo.index.store.Node;
import org.apache.pinot.geo.plane.PlanarShape;
import org.apache.pinot.geo.plane.PointBatch;

/** The interior of a polygon with straight edges. Its boundary is unsure. */
record PolygonRegion(PlanarShape polygon) implements Region {
  @Override
  public Side relate(Node node) {
    return polygon.side(node.box);
  }

  @Override
  public void classify(Leaf leaf) {
    PointBatch points = leaf.batch(0);
    polygon.locate(points);
    leaf.inside = points.inside();
    leaf.unsure = points.unsure();
  }

  @Override
  public Side shortcut(Node point) {
    return polygon.bounds().intersects(point.box) ? Side.UNSURE : Side.OUTSIDE;
  }
}
