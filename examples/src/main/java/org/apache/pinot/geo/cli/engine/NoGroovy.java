package org.apache.pinot.geo.cli.engine;

import java.util.List;
import java.util.Map;
import org.apache.pinot.core.operator.ColumnContext;
import org.apache.pinot.core.operator.transform.function.GroovyTransformFunction;
import org.apache.pinot.core.operator.transform.function.TransformFunction;

/** Refuses scripts in queries, as a broker does by default: they could run any program. */
public final class NoGroovy extends GroovyTransformFunction {
  @Override
  public void init(List<TransformFunction> arguments, Map<String, ColumnContext> columns) {
    throw new IllegalArgumentException("Groovy is disabled in queries");
  }
}
