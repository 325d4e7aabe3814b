package org.apache.pinot.geo.index.query;

import java.util.Objects;
import java.util.TreeSet;
import org.apache.pinot.common.request.context.ExpressionContext;
import org.apache.pinot.common.request.context.FilterContext;
import org.apache.pinot.common.request.context.predicate.EqPredicate;
import org.apache.pinot.common.request.context.predicate.Predicate;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.spi.data.FieldSpec;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a predicate on our functions. Pinot lets a plugin choose the operator only for a
 * predicate on a bare column, so this poses as one. Its value is never compared.
 */
final class GeoPredicate extends EqPredicate {
  /** Pinot parses the value, and this is good as bytes, as text and as a number. */
  private static final String ANY_TYPE = "00";

  private final Predicate original;
  private final boolean negated;
  private final @Nullable ColumnTest test;

  private GeoPredicate(
      String column, Predicate original, boolean negated, @Nullable ColumnTest test) {
    super(ExpressionContext.forIdentifier(column), ANY_TYPE);
    this.original = original;
    this.negated = negated;
    this.test = test;
  }

  /** The filter to run in place of a predicate, or of its negation. */
  static FilterContext replace(Predicate predicate, boolean negated, QueryContext query) {
    ColumnTest test = ColumnTest.of(predicate);
    String column = test == null ? anyColumn(predicate, query) : test.column();
    if (column == null) {
      FilterContext untouched = FilterContext.forPredicate(predicate);
      return negated ? FilterContext.forNot(untouched) : untouched;
    }
    if (test != null && negated) {
      test = test.not(!query.isNullHandlingEnabled());
    }
    return FilterContext.forPredicate(new GeoPredicate(column, predicate, negated, test));
  }

  private static @Nullable String anyColumn(Predicate predicate, QueryContext query) {
    TreeSet<String> columns = new TreeSet<>();
    predicate.getLhs().getColumns(columns);
    columns.removeIf(column -> isMap(column, query));
    return columns.pollFirst();
  }

  private static boolean isMap(String column, QueryContext query) {
    FieldSpec field = query.getSchema() == null ? null : query.getSchema().getFieldSpecFor(column);
    return field != null && field.getFieldType() == FieldSpec.FieldType.COMPLEX;
  }

  Predicate original() {
    return original;
  }

  boolean isNegated() {
    return negated;
  }

  /** With any negation applied. Null if the predicate must be evaluated as an expression. */
  @Nullable ColumnTest test() {
    return test;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof GeoPredicate that
        && original.equals(that.original)
        && negated == that.negated;
  }

  @Override
  public int hashCode() {
    return Objects.hash(original, negated);
  }

  @Override
  public String toString() {
    return negated ? "NOT " + original : original.toString();
  }
}
