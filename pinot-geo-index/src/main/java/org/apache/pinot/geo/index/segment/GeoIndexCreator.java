package org.apache.pinot.geo.index.segment;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.apache.commons.io.FileUtils;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.geo.index.store.BlockWriter;
import org.apache.pinot.geo.index.store.RowBuffer;
import org.apache.pinot.segment.local.utils.GeometrySerializer;
import org.apache.pinot.segment.local.utils.GeometryUtils;
import org.apache.pinot.segment.spi.V1Constants;
import org.apache.pinot.segment.spi.index.creator.GeoSpatialIndexCreator;
import org.apache.pinot.segment.spi.index.creator.H3IndexConfig;
import org.apache.pinot.segment.spi.memory.PinotDataBuffer;
import org.apache.pinot.spi.data.FieldSpec;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** Writes an index file. The heap holds one block's rows, however large the segment. */
final class GeoIndexCreator implements GeoSpatialIndexCreator {
  private final Path file;
  private final Path scratch;
  private final Path whole;
  private final short resolutionMask;
  private final Spool section;
  private RowBuffer buffer = new RowBuffer();
  private int buffered;

  GeoIndexCreator(File segmentDir, FieldSpec field, H3IndexConfig config) throws IOException {
    if (!GeoIndexReader.holdsGeometry(field)) {
      throw new IllegalStateException(
          "Column " + field.getName() + ": the h3 index needs a single-value BYTES column");
    }
    String name = field.getName() + V1Constants.Indexes.H3_INDEX_FILE_EXTENSION;
    file = segmentDir.toPath().resolve(name);
    // Fixed names, so that what a crash left behind is cleared by the next build.
    scratch = file.resolveSibling(name + ".building");
    whole = file.resolveSibling(name + ".whole");
    resolutionMask = config.getResolution().serialize();
    section = new Spool(scratch.resolve("section"));
    IndexFile.writeHeader(section.out);
  }

  File file() {
    return file.toFile();
  }

  @Override
  public void add(Object value, int dictId) throws IOException {
    buffer.set(buffered++, (byte[]) value);
    if (buffered == Block.MAX_ROWS) {
      writeBlock();
    }
  }

  @Override
  public void add(@Nullable Geometry geometry) throws IOException {
    add(
        geometry == null
            ? new byte[0]
            : Shape.of(geometry, GeometryUtils.isGeography(geometry)).bytes(),
        -1);
  }

  @Override
  public Geometry deserialize(byte[] bytes) {
    return GeometrySerializer.deserialize(bytes);
  }

  private void writeBlock() throws IOException {
    if (buffered > 0) {
      int mask = Short.toUnsignedInt(resolutionMask);
      IndexFile.writeBlock(new BlockWriter(buffer, 0, buffered, mask), section.out);
      buffer = new RowBuffer();
      buffered = 0;
    }
  }

  @Override
  public void seal() throws IOException {
    writeBlock();
    CRC32C crc = new CRC32C();
    try (PinotDataBuffer written = section.read();
        OutputStream checked = new CheckedOutputStream(Files.newOutputStream(whole), crc);
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(checked, 1 << 16))) {
      StockPart.write(IndexFile.blocks(written, 0, written.size()), resolutionMask, scratch, out);
      section.copyTo(out);
      out.flush();
      out.writeInt((int) crc.getValue());
    } catch (IndexFile.Unusable e) {
      throw new IOException("The index just written to " + scratch + " " + e.getMessage(), e);
    }
    Files.move(whole, file, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    section.close();
    Files.deleteIfExists(whole);
    FileUtils.deleteDirectory(scratch.toFile());
  }
}
