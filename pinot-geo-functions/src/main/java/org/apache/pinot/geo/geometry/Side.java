package org.apache.pinot.geo.geometry;

/**
 * Where a box lies. INSIDE and OUTSIDE are promises about every point of it; UNSURE is always
 * allowed, and only costs a closer look.
 */
public enum Side {
  INSIDE,
  OUTSIDE,
  UNSURE;

  public static Side of(boolean inside) {
    return inside ? INSIDE : OUTSIDE;
  }

  public Side opposite() {
    return this == UNSURE ? this : of(this == OUTSIDE);
  }
}
