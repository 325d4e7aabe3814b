package org.apache.pinot.geo.index.query;

import java.util.function.LongFunction;
import org.apache.pinot.common.request.context.ExpressionContext;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.index.search.CellLabeller;
import org.apache.pinot.geo.index.search.Labeller;
import org.apache.pinot.geo.sql.ScanFunction;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.jspecify.annotations.Nullable;

/**
 * A function of one column that the index can give for runs of rows.
 *
 * @param value the function's value for a label, which may be null
 */
record LabelKey(
    String column, Labeller labeller, DataType type, LongFunction<@Nullable Object> value) {
  /** Null for any other expression. */
  static @Nullable LabelKey of(ExpressionContext call) {
    int resolution = Expressions.cellResolution(call);
    if (resolution < 0) {
      ZoneLookup lookup = ZoneLookup.of(call);
      return lookup == null ? null : lookup.asKey();
    }
    String column = Expressions.arguments(call).get(0).getIdentifier();
    return new LabelKey(column, new CellLabeller(resolution), DataType.LONG, cell -> cell);
  }

  @Nullable Object valueOf(long label) {
    try {
      return label == Labeller.NONE ? null : value.apply(label);
    } catch (GeoException e) {
      throw ScanFunction.inColumn(e, column);
    }
  }
}
