package org.apache.pinot.geo.plane;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.geo.geometry.Shape;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.IntersectionMatrix;
import org.locationtech.jts.operation.relateng.RelateNG;
import org.locationtech.jts.operation.relateng.TopologyPredicate;

/** Calls JTS's relate, prepared for a constant wherever that cannot change the answer. */
final class JtsRelate {
  private final Shape constant;

  private final boolean valid;

  /** A prepared relate builds its indexes lazily with no lock, so each thread borrows one. */
  private final Queue<RelateNG> idle = new ConcurrentLinkedQueue<>();

  private JtsRelate(Shape constant) {
    this.constant = constant;
    valid = constant.geometry().isValid();
  }

  /** {@code converse} is the same test on (b, a). */
  static boolean test(
      Shape a,
      Shape b,
      Supplier<TopologyPredicate> predicate,
      Supplier<TopologyPredicate> converse) {
    if (isPrepared(a, b)) {
      return of(a).use(relate -> relate.evaluate(operand(b), predicate.get()));
    }
    return isPrepared(b, a)
        ? test(b, a, converse, predicate)
        : RelateNG.relate(operand(a), operand(b), predicate.get());
  }

  static IntersectionMatrix matrix(Shape a, Shape b) {
    if (isPrepared(a, b)) {
      return of(a).use(relate -> relate.evaluate(operand(b)));
    }
    return isPrepared(b, a) ? matrix(b, a).transpose() : RelateNG.relate(operand(a), operand(b));
  }

  /**
   * What JTS makes of an invalid polygon depends on the order of the arguments and on which is
   * prepared, unless the shapes are nowhere near each other.
   */
  private static boolean isPrepared(Shape shape, Shape other) {
    return shape.isConstant()
        && of(shape).valid
        && (!shape.bounds().intersects(other.bounds()) || isValid(other));
  }

  private static boolean isValid(Shape shape) {
    return (!shape.isPolygonal() && !shape.isCollection())
        || (shape.isConstant() ? of(shape).valid : shape.geometry().isValid());
  }

  private static JtsRelate of(Shape constant) {
    return constant.prepared(JtsRelate.class, JtsRelate::new);
  }

  private <T> T use(Function<RelateNG, T> question) {
    RelateNG relate = idle.poll();
    if (relate == null) {
      relate = RelateNG.prepare(operand(constant));
    }
    T result = question.apply(relate);
    idle.add(relate);
    return result;
  }

  /** JTS 1.20 infers an inside for an empty polygon, and throws on an empty collection. */
  private static Geometry operand(Shape shape) {
    return shape.isEmpty() ? GeometryBytes.FACTORY.createPoint() : shape.geometry();
  }
}
