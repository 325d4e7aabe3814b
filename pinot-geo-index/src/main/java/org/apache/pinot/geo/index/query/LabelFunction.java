package org.apache.pinot.geo.index.query;

import java.util.function.Function;
import org.apache.pinot.core.operator.blocks.ValueBlock;
import org.apache.pinot.core.operator.transform.TransformResultMetadata;
import org.apache.pinot.core.operator.transform.function.BaseTransformFunction;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Shows a block's labels to Pinot as a function's values, with the placeholders that scans use. */
final class LabelFunction extends BaseTransformFunction {
  private final LabelKey key;
  private final Function<ValueBlock, long[]> labelsOf;
  private long[] labels = new long[0];
  private @Nullable ValueBlock labelled;

  LabelFunction(LabelKey key, Function<ValueBlock, long[]> labelsOf) {
    this.key = key;
    this.labelsOf = labelsOf;
  }

  private @Nullable Object value(ValueBlock block, int row) {
    if (block != labelled) {
      labels = labelsOf.apply(block);
      labelled = block;
    }
    return key.valueOf(labels[row]);
  }

  @Override
  public String getName() {
    return "geoIndexLabel";
  }

  @Override
  public TransformResultMetadata getResultMetadata() {
    return new TransformResultMetadata(key.type(), true, false);
  }

  @Override
  public @Nullable RoaringBitmap getNullBitmap(ValueBlock block) {
    RoaringBitmap nulls = new RoaringBitmap();
    for (int row = 0; row < block.getNumDocs(); row++) {
      if (value(block, row) == null) {
        nulls.add(row);
      }
    }
    return nulls.isEmpty() ? null : nulls;
  }

  @Override
  public long[] transformToLongValuesSV(ValueBlock block) {
    if (key.type() != DataType.LONG) {
      return super.transformToLongValuesSV(block);
    }
    int rows = block.getNumDocs();
    initLongValuesSV(rows);
    for (int row = 0; row < rows; row++) {
      _longValuesSV[row] = value(block, row) instanceof Long value ? value : 0;
    }
    return _longValuesSV;
  }

  @Override
  public double[] transformToDoubleValuesSV(ValueBlock block) {
    if (key.type() != DataType.DOUBLE) {
      return super.transformToDoubleValuesSV(block);
    }
    int rows = block.getNumDocs();
    initDoubleValuesSV(rows);
    for (int row = 0; row < rows; row++) {
      _doubleValuesSV[row] = value(block, row) instanceof Double value ? value : Double.NaN;
    }
    return _doubleValuesSV;
  }

  @Override
  public String[] transformToStringValuesSV(ValueBlock block) {
    if (key.type() != DataType.STRING) {
      return super.transformToStringValuesSV(block);
    }
    int rows = block.getNumDocs();
    initStringValuesSV(rows);
    for (int row = 0; row < rows; row++) {
      _stringValuesSV[row] = value(block, row) instanceof String value ? value : "";
    }
    return _stringValuesSV;
  }
}
