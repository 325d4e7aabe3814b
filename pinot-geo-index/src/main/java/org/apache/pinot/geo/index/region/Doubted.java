package org.apache.pinot.geo.index.region;

import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.store.Node;

/** Rules out what another region does, and takes nothing in. */
record Doubted(Region near) implements Region {
  @Override
  public Side relate(Node node) {
    return near.relate(node) == Side.OUTSIDE ? Side.OUTSIDE : Side.UNSURE;
  }

  @Override
  public Side shortcut(Node point) {
    return near.shortcut(point) == Side.OUTSIDE ? Side.OUTSIDE : Side.UNSURE;
  }
}
