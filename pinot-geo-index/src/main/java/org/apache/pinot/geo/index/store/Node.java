package org.apache.pinot.geo.index.store;

import org.apache.pinot.geo.geometry.Box;

/** A run of a tree's positions, and a box that holds their geometries. A walk reuses one. */
public final class Node {
  public final Box box = new Box();
  public int from;
  public int to;
  int id;

  public int size() {
    return to - from;
  }
}
