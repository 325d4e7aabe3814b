package org.apache.pinot.geo.index.segment;

import org.apache.pinot.geo.sql.PinotSupport;
import org.apache.pinot.segment.local.segment.index.h3.H3IndexPlugin;
import org.apache.pinot.segment.spi.index.IndexPlugin;
import org.apache.pinot.segment.spi.index.IndexType;

/**
 * Puts our index in place of stock's, under the same id, so that plain Pinot loads the segments.
 */
public final class GeoIndexPlugin implements IndexPlugin<IndexType<?, ?, ?>> {
  private final IndexType<?, ?, ?> type =
      PinotSupport.isSupported() ? GeoIndexType.create() : new H3IndexPlugin().getIndexType();

  @Override
  public IndexType<?, ?, ?> getIndexType() {
    return type;
  }

  @Override
  public int getPriority() {
    return DEFAULT_PRIORITY + 10;
  }
}
