package org.apache.pinot.geo.plane;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.pinot.geo.geometry.Shape;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.relateng.RelateNG;
import org.locationtech.jts.operation.relateng.TopologyPredicate;

/** JTS's prepared relate builds its indexes lazily with no lock, so each thread borrows one. */
final class PreparedRelate {
  private final Geometry geometry;
  private final Queue<RelateNG> idle = new ConcurrentLinkedQueue<>();

  PreparedRelate(Shape shape) {
    geometry = shape.geometry();
  }

  boolean test(Shape other, TopologyPredicate predicate) {
    RelateNG relate = idle.poll();
    if (relate == null) {
      relate = RelateNG.prepare(geometry);
    }
    boolean result = relate.evaluate(other.geometry(), predicate);
    idle.add(relate);
    return result;
  }
}
