package org.apache.pinot.geo.plane;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.geo.geometry.Shape;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.IntersectionMatrix;
import org.locationtech.jts.operation.relateng.RelateNG;
import org.locationtech.jts.operation.relateng.TopologyPredicate;

/** JTS's prepared relate builds its indexes lazily with no lock, so each thread borrows one. */
final class PreparedRelate {
  private final Geometry geometry;
  private final Queue<RelateNG> idle = new ConcurrentLinkedQueue<>();

  PreparedRelate(Shape shape) {
    geometry = operand(shape);
  }

  /** JTS's relate throws on an empty collection, which has no dimension. */
  static Geometry operand(Shape shape) {
    Geometry geometry = shape.geometry();
    return geometry.getDimension() < 0 ? GeometryBytes.FACTORY.createPoint() : geometry;
  }

  boolean test(Shape other, TopologyPredicate predicate) {
    return use(relate -> relate.evaluate(operand(other), predicate));
  }

  IntersectionMatrix matrix(Shape other) {
    return use(relate -> relate.evaluate(operand(other)));
  }

  private <T> T use(Function<RelateNG, T> question) {
    RelateNG relate = idle.poll();
    if (relate == null) {
      relate = RelateNG.prepare(geometry);
    }
    T result = question.apply(relate);
    idle.add(relate);
    return result;
  }
}
