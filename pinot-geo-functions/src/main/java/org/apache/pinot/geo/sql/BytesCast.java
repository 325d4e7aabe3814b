package org.apache.pinot.geo.sql;

import java.util.Set;
import org.apache.pinot.core.operator.blocks.ValueBlock;
import org.apache.pinot.core.operator.transform.function.CastTransformFunction;
import org.apache.pinot.core.operator.transform.function.TransformFunction;
import org.apache.pinot.core.operator.transform.function.TransformFunctionFactory;
import org.apache.pinot.spi.data.FieldSpec.DataType;

/**
 * Pinot's CAST, with the one case that it fails on: BYTES to BYTES. The multi-stage planner puts
 * that cast around a selected constant that might have been null, as our geometries might.
 */
public final class BytesCast extends CastTransformFunction {
  @SuppressWarnings("unchecked")
  public static void install() {
    TransformFunctionFactory.init(Set.of((Class<TransformFunction>) (Class<?>) BytesCast.class));
  }

  @Override
  public byte[][] transformToBytesValuesSV(ValueBlock block) {
    TransformFunction source = _arguments.get(0);
    return source.getResultMetadata().getDataType() == DataType.BYTES
            && getResultMetadata().getDataType() == DataType.BYTES
        ? source.transformToBytesValuesSV(block)
        : super.transformToBytesValuesSV(block);
  }
}
