package org.apache.pinot.geo.index.query;

import static org.apache.pinot.geo.index.query.Expressions.arguments;
import static org.apache.pinot.geo.index.query.Expressions.isCall;

import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.pinot.common.request.context.ExpressionContext;
import org.apache.pinot.common.request.context.predicate.Predicate;
import org.apache.pinot.geo.index.query.Expressions.Operands;
import org.apache.pinot.geo.index.region.Constant;
import org.apache.pinot.geo.index.region.Range;
import org.apache.pinot.geo.index.region.RowTest;
import org.apache.pinot.geo.index.region.RowTests;
import org.jspecify.annotations.Nullable;

/** A SQL predicate in the form that the index serves: one column against constants. */
record ColumnTest(String column, RowTest test) {
  /** Null for a predicate that has no such form. */
  static @Nullable ColumnTest of(Predicate predicate) {
    ExpressionContext call = predicate.getLhs();
    ZoneLookup lookup = ZoneLookup.of(call);
    if (lookup != null) {
      return lookup.asTest(predicate);
    }
    return switch (Expressions.functionName(call)) {
      case "stdistance", "geodistance" -> distance(call, Comparisons.range(predicate));
      case "stx" -> coordinate(call, true, Comparisons.range(predicate));
      case "sty" -> coordinate(call, false, Comparisons.range(predicate));
      case "geotoh3" -> cells(call, predicate);
      default -> relation(call, Comparisons.outcome(predicate));
    };
  }

  ColumnTest not(boolean nullMatches) {
    return new ColumnTest(column, test.not(nullMatches));
  }

  static @Nullable ColumnTest distance(ExpressionContext call, @Nullable Range range) {
    Operands of = Expressions.distanceOperands(call);
    return of == null || range == null
        ? null
        : new ColumnTest(of.column(), RowTests.distance(of.constant(), of.rowFirst(), range));
  }

  private static @Nullable ColumnTest coordinate(
      ExpressionContext call, boolean x, @Nullable Range range) {
    String column = arguments(call).size() == 1 ? arguments(call).get(0).getIdentifier() : null;
    return column == null || range == null
        ? null
        : new ColumnTest(column, RowTests.coordinate(x, range));
  }

  private static @Nullable ColumnTest cells(ExpressionContext call, Predicate predicate) {
    int resolution = Expressions.cellResolution(call);
    List<String> values = Comparisons.values(predicate);
    if (resolution < 0 || values == null) {
      return null;
    }
    if (values.stream()
        .anyMatch(value -> NumberUtils.toLong(value, Long.MIN_VALUE) == Long.MIN_VALUE)) {
      return null;
    }
    long[] cells = values.stream().mapToLong(Long::parseLong).filter(cell -> cell > 0).toArray();
    ColumnTest listed =
        new ColumnTest(arguments(call).get(0).getIdentifier(), RowTests.cells(resolution, cells));
    return predicate.getType().isExclusive() ? listed.not(false) : listed;
  }

  /** A function that is true or false, compared with {@code outcome}. */
  private static @Nullable ColumnTest relation(ExpressionContext call, @Nullable Boolean outcome) {
    if (outcome == null) {
      return null;
    }
    if (isCall(call, "istrue", 1) || isCall(call, "isfalse", 1)) {
      ColumnTest inner = relation(arguments(call).get(0), isCall(call, "istrue", 1));
      // IS TRUE is never null: a null row fails it.
      return inner == null ? null : outcome ? inner.not(true).not(true) : inner.not(true);
    }
    boolean emptyOverlap =
        isCall(call, "stisempty", 1) && isCall(arguments(call).get(0), "stintersection", 2);
    Operands of = Expressions.operands(emptyOverlap ? arguments(call).get(0) : call);
    if (of == null || (emptyOverlap && of.constant().shape().isGeography())) {
      return null;
    }
    RowTest test = emptyOverlap ? disjoint(of) : relation(call, of);
    return test == null ? null : new ColumnTest(of.column(), outcome ? test : test.not(false));
  }

  private static @Nullable RowTest relation(ExpressionContext call, Operands of) {
    Constant constant = of.constant();
    boolean rowFirst = of.rowFirst();
    if (isCall(call, "stdwithin", 3)) {
      Double distance = Expressions.number(arguments(call).get(2));
      return distance == null ? null : RowTests.withinDistance(constant, rowFirst, distance);
    }
    return switch (arguments(call).size() == 2 ? Expressions.functionName(call) : "") {
      case "stcontains" -> RowTests.contains(constant, rowFirst);
      case "stwithin" -> RowTests.contains(constant, !rowFirst);
      case "stcovers" -> RowTests.covers(constant, rowFirst);
      case "stcoveredby" -> RowTests.covers(constant, !rowFirst);
      case "stintersects" -> RowTests.intersects(constant, rowFirst);
      case "stdisjoint" -> disjoint(of);
      default -> null;
    };
  }

  private static RowTest disjoint(Operands of) {
    return RowTests.intersects(of.constant(), of.rowFirst()).not(false);
  }
}
