package org.apache.pinot.geo.index.region;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.store.Leaf;
import org.apache.pinot.geo.index.store.Node;
import org.apache.pinot.geo.plane.PlanarShape;
import org.apache.pinot.geo.plane.PointBatch;

/** The interior of a polygon with straight edges. What is within {@code slack} of one is unsure. */
record PolygonRegion(PlanarShape polygon, double slack) implements Region {
  @Override
  public Side relate(Node node) {
    return polygon.side(widened(node.box));
  }

  private Box widened(Box box) {
    return slack == 0 ? box : box.grown(slack);
  }

  @Override
  public void classify(Leaf leaf) {
    PointBatch points = leaf.batch(slack);
    polygon.locate(points);
    leaf.inside = points.inside();
    leaf.unsure = points.unsure();
  }

  @Override
  public Side shortcut(Node point) {
    return polygon.bounds().intersects(widened(point.box)) ? Side.UNSURE : Side.OUTSIDE;
  }
}
