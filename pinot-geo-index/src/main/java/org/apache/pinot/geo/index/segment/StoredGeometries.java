package org.apache.pinot.geo.index.segment;

import java.util.Objects;
import org.apache.pinot.segment.spi.index.reader.Dictionary;
import org.apache.pinot.segment.spi.index.reader.ForwardIndexReader;
import org.apache.pinot.segment.spi.index.reader.ForwardIndexReaderContext;
import org.jspecify.annotations.Nullable;

/** Reads a geometry column's bytes, however it is encoded. Belongs to one thread. */
public final class StoredGeometries implements AutoCloseable {
  private final ForwardIndexReader<ForwardIndexReaderContext> forward;
  private final @Nullable Dictionary dictionary;
  private @Nullable ForwardIndexReaderContext context;

  /** A raw column may have a dictionary too, for its other indexes. */
  @SuppressWarnings("unchecked")
  public StoredGeometries(ForwardIndexReader<?> forward, @Nullable Dictionary dictionary) {
    this.forward = (ForwardIndexReader<ForwardIndexReaderContext>) forward;
    this.dictionary = forward.isDictionaryEncoded() ? Objects.requireNonNull(dictionary) : null;
  }

  @SuppressWarnings("NullAway") // Readers that need no context give and take null.
  public byte[] get(int row) {
    if (context == null) {
      context = forward.createContext();
    }
    return dictionary == null
        ? forward.getBytes(row, context)
        : dictionary.getBytesValue(forward.getDictId(row, context));
  }

  /** Frees the read buffer. Reading may go on afterwards. */
  @Override
  public void close() {
    if (context != null) {
      context.close();
      context = null;
    }
  }
}
