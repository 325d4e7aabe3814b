package org.apache.pinot.geo.geometry;

/** A closed box. Mutable, so that a search reuses one for every node. */
public final class Box {
  public double minX = Double.POSITIVE_INFINITY;
  public double minY = Double.POSITIVE_INFINITY;
  public double maxX = Double.NEGATIVE_INFINITY;
  public double maxY = Double.NEGATIVE_INFINITY;

  /** Starts empty. */
  public Box() {}

  public Box set(double minX, double minY, double maxX, double maxY) {
    this.minX = minX;
    this.minY = minY;
    this.maxX = maxX;
    this.maxY = maxY;
    return this;
  }

  public void add(double x, double y) {
    set(Math.min(minX, x), Math.min(minY, y), Math.max(maxX, x), Math.max(maxY, y));
  }

  public void add(Box other) {
    set(
        Math.min(minX, other.minX), Math.min(minY, other.minY),
        Math.max(maxX, other.maxX), Math.max(maxY, other.maxY));
  }

  /** A new box, larger on every side. */
  public Box grown(double by) {
    return new Box().set(minX - by, minY - by, maxX + by, maxY + by);
  }

  public boolean isEmpty() {
    return minX > maxX;
  }

  public boolean contains(double x, double y) {
    return x >= minX && x <= maxX && y >= minY && y <= maxY;
  }

  public boolean contains(Box other) {
    return contains(other.minX, other.minY) && contains(other.maxX, other.maxY);
  }

  public boolean intersects(Box other) {
    return other.minX <= maxX && other.maxX >= minX && other.minY <= maxY && other.maxY >= minY;
  }

  public double centerX() {
    return (minX + maxX) / 2;
  }

  public double centerY() {
    return (minY + maxY) / 2;
  }

  public double width() {
    return maxX - minX;
  }

  public double height() {
    return maxY - minY;
  }
}
