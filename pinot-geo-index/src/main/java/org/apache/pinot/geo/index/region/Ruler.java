package org.apache.pinot.geo.index.region;

import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.index.store.Leaf;

/**
 * Bounds distances from a constant. It speaks in scores, which grow with distance and are cheaper
 * to work out. Thread-safe.
 */
public interface Ruler {
  /** Every point of a box has a score from {@code least} to {@code most}. */
  record Span(double least, double most) {}

  Span measure(Box box);

  /** Fills the leaf's scores, and returns how far off any of them may be. */
  double measure(Leaf leaf);

  /** Where the score is lower than this, ST_Distance gives 0 or less than the distance. */
  double below(double distance);

  /** Where the score is higher than this, ST_Distance gives more than the distance. */
  double above(double distance);

  /** Where the score is higher than this, ST_Distance gives more than at the score given. */
  default double withTies(double score) {
    return above(above(Math.max(0, score)));
  }

  /** A box outside which ST_Distance gives more than the distance. */
  Box reach(double distance);

  /** Whether measuring a point is quicker than ST_Distance. */
  default boolean isQuick() {
    return false;
  }
}
