package org.apache.pinot.geo.index.status;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pinot.core.operator.ColumnContext;
import org.apache.pinot.core.operator.blocks.ValueBlock;
import org.apache.pinot.core.operator.transform.TransformResultMetadata;
import org.apache.pinot.core.operator.transform.function.BaseTransformFunction;
import org.apache.pinot.core.operator.transform.function.TransformFunction;
import org.apache.pinot.core.operator.transform.function.TransformFunctionFactory;

/**
 * A SQL function for operators, whose text is the same for every row of a segment. It is not a
 * scalar, so only servers run it, in the single-stage engine.
 */
public abstract class SegmentFact extends BaseTransformFunction {
  private String fact = "";

  @SuppressWarnings("unchecked")
  public static void install() {
    Set<?> functions = Set.of(IndexState.class, ServerName.class);
    TransformFunctionFactory.init((Set<Class<TransformFunction>>) functions);
  }

  abstract String find(List<TransformFunction> arguments, Map<String, ColumnContext> columns);

  @Override
  public final void init(List<TransformFunction> arguments, Map<String, ColumnContext> columns) {
    super.init(arguments, columns);
    fact = find(arguments, columns);
  }

  @Override
  public final TransformResultMetadata getResultMetadata() {
    return STRING_SV_NO_DICTIONARY_METADATA;
  }

  @Override
  public final String[] transformToStringValuesSV(ValueBlock block) {
    String[] values = new String[block.getNumDocs()];
    Arrays.fill(values, fact);
    return values;
  }
}
