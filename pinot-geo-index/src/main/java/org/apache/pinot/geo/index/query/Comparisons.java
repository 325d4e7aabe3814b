package org.apache.pinot.geo.index.query;

import java.util.List;
import java.util.function.IntPredicate;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.pinot.common.request.context.predicate.BaseInPredicate;
import org.apache.pinot.common.request.context.predicate.EqPredicate;
import org.apache.pinot.common.request.context.predicate.NotEqPredicate;
import org.apache.pinot.common.request.context.predicate.Predicate;
import org.apache.pinot.common.request.context.predicate.RangePredicate;
import org.apache.pinot.geo.index.region.Range;
import org.jspecify.annotations.Nullable;

/** Reads the right-hand side of a predicate. Each method gives null for a form it does not know. */
final class Comparisons {
  private Comparisons() {}

  /** The values of =, !=, IN and NOT IN. */
  static @Nullable List<String> values(Predicate predicate) {
    if (predicate instanceof EqPredicate equal) {
      return List.of(equal.getValue());
    }
    if (predicate instanceof NotEqPredicate unequal) {
      return List.of(unequal.getValue());
    }
    return predicate instanceof BaseInPredicate in ? in.getValues() : null;
  }

  static @Nullable Range range(Predicate predicate) {
    if (predicate instanceof EqPredicate equal) {
      return range(equal.getValue(), true, equal.getValue(), true);
    }
    return predicate instanceof RangePredicate r
        ? range(r.getLowerBound(), r.isLowerInclusive(), r.getUpperBound(), r.isUpperInclusive())
        : null;
  }

  private static @Nullable Range range(
      String lower, boolean includesLower, String upper, boolean includesUpper) {
    boolean noLower = lower.equals(RangePredicate.UNBOUNDED);
    boolean noUpper = upper.equals(RangePredicate.UNBOUNDED);
    double min = noLower ? Double.NEGATIVE_INFINITY : NumberUtils.toDouble(lower, Double.NaN);
    double max = noUpper ? Double.POSITIVE_INFINITY : NumberUtils.toDouble(upper, Double.NaN);
    return Double.isNaN(min) || Double.isNaN(max)
        ? null
        : new Range(min, includesLower || noLower, max, includesUpper || noUpper);
  }

  /** For a function that is true or false, or 1 or 0: the one result that the predicate accepts. */
  static @Nullable Boolean outcome(Predicate predicate) {
    List<String> values = values(predicate);
    Range range = range(predicate);
    IntPredicate accepts;
    if (values != null) {
      List<Double> listed = values.stream().map(Comparisons::truthOrNumber).toList();
      if (listed.contains(Double.NaN)) {
        return null;
      }
      accepts = result -> listed.contains((double) result) != predicate.getType().isExclusive();
    } else if (range != null) {
      accepts = range::contains;
    } else {
      return null;
    }
    return accepts.test(0) == accepts.test(1) ? null : accepts.test(1);
  }

  private static double truthOrNumber(String value) {
    if (value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false")) {
      return Boolean.parseBoolean(value) ? 1 : 0;
    }
    return NumberUtils.toDouble(value, Double.NaN);
  }
}
