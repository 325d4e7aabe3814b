package org.apache.pinot.geo.index;

import static java.nio.file.StandardOpenOption.WRITE;
import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32C;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.index.harness.IndexFile;
import org.apache.pinot.geo.index.harness.Population;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.segment.spi.index.reader.H3IndexReader;
import org.apache.pinot.spi.env.CommonsConfigurationUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An index whose bitmaps and blocks all lie past 2 GiB, behind a hole in a sparse file. */
class LargeFileTest {
  private static final int MEBIBYTE = 1 << 20;
  private static final long HOLE = 2049L * MEBIBYTE;
  private static final String NEAR =
      "SELECT id FROM t WHERE ST_DWithin(loc, ST_Point(13.4, 52.5, 1), 9000) ORDER BY id LIMIT 999";

  @Test
  void offsetsPastTwoGibibytesAreRead(@TempDir Path dir) throws Exception {
    TableSpec spec = TableSpec.resolutions(6, 9);
    try (Tables small = new Tables(dir, spec);
        EmbeddedPinot pinot = new EmbeddedPinot(dir.resolve("large"), 1)) {
      small.add(Population.city(70, SPHERE, Contents.POINTS).next(900));
      IndexFile index = IndexFile.of(small);
      EmbeddedTable large = pinot.createTable(spec.config("t"), TableSpec.SCHEMA);
      large.mountSegment(withHole(index, dir.resolve("segment")));

      assertTrue(pinot.query("EXPLAIN PLAN FOR " + NEAR).toString().contains(Tables.INDEX));
      List<Object> expected = ids(small.pinot(), Tables.SKIP_INDEX + NEAR);
      assertTrue(expected.size() > 10);
      assertEquals(expected, ids(pinot, NEAR));

      long cell = ByteBuffer.wrap(index.bytes()).getLong(10);
      assertEquals(reader(small.indexed()).getDocIds(cell), reader(large).getDocIds(cell));
    }
  }

  private static List<Object> ids(EmbeddedPinot pinot, String sql) {
    return pinot.query(sql).rows().stream().map(row -> row[0]).toList();
  }

  private static H3IndexReader reader(EmbeddedTable table) {
    return table.segments().get(0).getDataSource("loc").getH3Index();
  }

  /** Lists one more cell before the others, and gives it the hole as its bitmap. */
  private static Path withHole(IndexFile index, Path target) throws Exception {
    ByteBuffer old = ByteBuffer.wrap(index.bytes());
    int cells = old.getInt(4);
    ByteBuffer head = ByteBuffer.allocate(14 + 12 * (cells + 1));
    head.putInt(1).putInt(cells + 1).putShort(old.getShort(8));
    head.putLong(1).put(old.slice(10, 8 * cells)).putInt(0);
    for (int cell = 0; cell <= cells; cell++) {
      head.putInt((int) (HOLE + old.getInt(10 + 8 * cells + 4 * cell)));
    }
    ByteBuffer tail = old.position(14 + 12 * cells).slice();
    int checked = tail.limit() - Integer.BYTES;
    CRC32C crc = new CRC32C();
    crc.update(head.array());
    byte[] zeros = new byte[MEBIBYTE];
    for (long done = 0; done < HOLE; done += MEBIBYTE) {
      crc.update(zeros);
    }
    crc.update(tail.slice(0, checked));
    tail.putInt(checked, (int) crc.getValue());

    index.copyWith(head.array(), target);
    Path data = target.resolve("v3/columns.psf");
    try (FileChannel file = FileChannel.open(data, WRITE)) {
      file.write(tail, Files.size(data) + HOLE);
    }
    var mapFile = target.resolve("v3/index_map").toFile();
    var map = CommonsConfigurationUtils.fromFile(mapFile);
    map.setProperty(
        "loc.h3_index.size", Files.size(data) - map.getLong("loc.h3_index.startOffset"));
    CommonsConfigurationUtils.saveToFile(map, mapFile);
    return target;
  }
}
