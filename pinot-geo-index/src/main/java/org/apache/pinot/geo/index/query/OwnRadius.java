package org.apache.pinot.geo.index.query;

import java.util.List;
import org.apache.pinot.common.request.context.ExpressionContext;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.geo.index.region.Range;
import org.apache.pinot.segment.spi.IndexSegment;
import org.apache.pinot.segment.spi.datasource.DataSourceMetadata;
import org.jspecify.annotations.Nullable;

/**
 * {@code ST_Distance(column, constant) < radius_column}, which Pinot turns into a subtraction. Only
 * rows within the segment's greatest radius can match.
 */
final class OwnRadius {
  private OwnRadius() {}

  /** A test that every match passes, or null if the predicate has another form. */
  static @Nullable ColumnTest reach(
      GeoPredicate predicate, IndexSegment segment, QueryContext query) {
    ExpressionContext difference = predicate.original().getLhs();
    Range range = Comparisons.range(predicate.original());
    boolean subtracts =
        Expressions.isCall(difference, "minus", 2) || Expressions.isCall(difference, "sub", 2);
    if (!subtracts || range == null || predicate.isNegated()) {
      return null;
    }
    List<ExpressionContext> terms = Expressions.arguments(difference);
    boolean radiusFirst = terms.get(0).getIdentifier() != null;
    String radius = terms.get(radiusFirst ? 0 : 1).getIdentifier();
    if (radius == null) {
      return null;
    }
    DataSourceMetadata radii =
        segment.getDataSource(radius, query.getSchema()).getDataSourceMetadata();
    if (!radii.isSingleValue() || !(radii.getMaxValue() instanceof Number greatest)) {
      return null;
    }
    double excess = radiusFirst ? -range.min() : range.max();
    // Far above what rounding the subtraction can add.
    double slack = (Math.abs(greatest.doubleValue()) + Math.abs(excess)) * 1e-6;
    double limit = greatest.doubleValue() + excess + slack;
    return Double.isFinite(limit)
        ? ColumnTest.distance(terms.get(radiusFirst ? 1 : 0), Range.atMost(limit))
        : null;
  }
}
