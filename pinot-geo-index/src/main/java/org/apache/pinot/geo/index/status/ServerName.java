package org.apache.pinot.geo.index.status;

import java.util.List;
import java.util.Map;
import org.apache.pinot.core.operator.ColumnContext;
import org.apache.pinot.core.operator.transform.function.TransformFunction;
import org.apache.pinot.spi.query.QueryThreadContext;

/** {@code pinotGeoServer()}: the instance id, where Pinot's {@code $hostName} gives only a host. */
public final class ServerName extends SegmentFact {
  @Override
  public String getName() {
    return "pinotGeoServer";
  }

  @Override
  String find(List<TransformFunction> arguments, Map<String, ColumnContext> columns) {
    if (!arguments.isEmpty()) {
      throw new IllegalArgumentException("pinotGeoServer takes no argument");
    }
    return QueryThreadContext.get().getExecutionContext().getInstanceId();
  }
}
