package org.apache.pinot.geo.embedded;

import java.io.File;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.apache.pinot.spi.data.readers.GenericRow;
import org.apache.pinot.spi.data.readers.RecordReader;
import org.apache.pinot.spi.data.readers.RecordReaderConfig;
import org.jspecify.annotations.Nullable;

/** Feeds maps to Pinot's segment builder, which reads them twice. */
public final class MapRecordReader implements RecordReader {
  private static final long serialVersionUID = 1L;

  private final transient Iterable<Map<String, Object>> rows;
  private transient Iterator<Map<String, Object>> remaining;

  public MapRecordReader(Iterable<Map<String, Object>> rows) {
    this.rows = rows;
    remaining = rows.iterator();
  }

  @Override
  public void init(File file, @Nullable Set<String> fields, @Nullable RecordReaderConfig config) {}

  @Override
  public boolean hasNext() {
    return remaining.hasNext();
  }

  @Override
  public GenericRow next(GenericRow reuse) {
    remaining.next().forEach(reuse::putValue);
    return reuse;
  }

  @Override
  public void rewind() {
    remaining = rows.iterator();
  }

  @Override
  public void close() {}
}
