package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pinot.geo.index.harness.Figure;
import org.apache.pinot.geo.index.harness.IndexFile;
import org.apache.pinot.geo.index.harness.Population;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.Scenario;
import org.apache.pinot.geo.index.harness.Space;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.segment.local.io.writer.impl.DirectMemoryManager;
import org.apache.pinot.segment.spi.index.StandardIndexes;
import org.apache.pinot.segment.spi.index.creator.H3IndexConfig;
import org.apache.pinot.segment.spi.index.mutable.MutableIndex;
import org.apache.pinot.segment.spi.index.mutable.provider.MutableIndexContext;
import org.apache.pinot.segment.spi.index.reader.H3IndexResolution;
import org.apache.pinot.segment.spi.memory.PinotDataBuffer;
import org.apache.pinot.spi.data.DimensionFieldSpec;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the index takes on disk and in memory. */
class FootprintTest {
  @TempDir Path dir;

  @ParameterizedTest
  @EnumSource(Space.class)
  void aContinentCostsNoMoreThanABuilding(Space space) throws Exception {
    List<Figure> buildings =
        IntStream.range(0, 1000)
            .mapToObj(i -> space.box(13 + i * 1e-3, 52, 13.0002 + i * 1e-3, 52.0002))
            .toList();
    List<Figure> mixed = new ArrayList<>(buildings);
    mixed.set(500, space.box(-10, 10, 60, 70));
    try (Tables small = new Tables(dir, TableSpec.resolutions(5, 15)).add(Row.of(buildings));
        Tables tables = new Tables(dir, TableSpec.resolutions(5, 15)).add(Row.of(mixed))) {
      int size = IndexFile.of(tables).bytes().length;
      assertTrue(
          size < 1.1 * IndexFile.of(small).bytes().length && size < 100 * mixed.size(),
          size + " bytes");
      String holds = "ST_Covers(loc, " + space.point(13.0071, 52.0001).sql() + ")";
      tables.checkIds(holds, 8, 501);
      assertTrue(tables.reads("SELECT id FROM t WHERE " + holds) < 10);
    }
  }

  @Test
  void aPointTakesAtMostFourteenBytes() throws Exception {
    List<Row> rows = Population.city(80, SPHERE, Contents.POINTS).next(20_000);
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5)).add(rows)) {
      int size = IndexFile.of(tables).bytes().length;
      assertTrue(size <= 14 * rows.size(), size + " bytes");
    }
  }

  @Test
  void aConsumingIndexTakesItsMemoryFromPinotsManager() throws IOException {
    List<Row> rows = Population.city(81, SPHERE, Contents.POINTS).next(140_000);
    long before = offHeapBytes();
    try (DirectMemoryManager memory = new DirectMemoryManager("segment")) {
      MutableIndexContext context =
          MutableIndexContext.builder()
              .withFieldSpec(new DimensionFieldSpec("loc", DataType.BYTES, true))
              .withSegmentName("segment")
              .withMemoryManager(memory)
              .withCapacity(rows.size())
              .offHeap(true)
              .build();
      H3IndexConfig config = new H3IndexConfig(new H3IndexResolution(List.of(5, 9)));
      try (MutableIndex index = StandardIndexes.h3().createMutableIndex(context, config)) {
        rows.forEach(row -> index.add(row.loc().bytes(), -1, row.id()));
        assertTrue(memory.getTotalAllocatedBytes() >= 6L * rows.size());
        assertEquals(memory.getTotalAllocatedBytes(), offHeapBytes() - before);
      }
    }
    assertEquals(before, offHeapBytes());
  }

  @Test
  void memoryIsFreedWithItsSegment() {
    Population population = Population.city(82, SPHERE, Contents.MIXED);
    long before = offHeapBytes();
    try (Scenario scenario = new Scenario(dir, population, TableSpec.resolutions(5, 9))) {
      scenario.consume(5000).tables().commit().reload(TableSpec.resolutions(6));
      scenario
          .consume(5000)
          .tables()
          .reads("SELECT id FROM t WHERE ST_DWithin(loc, ST_Point(13.4, 52.5, 1), 99)");
      assertTrue(offHeapBytes() > before);
    }
    assertEquals(before, offHeapBytes());
  }

  private static long offHeapBytes() {
    return PinotDataBuffer.getDirectBufferUsage() + PinotDataBuffer.getMmapBufferUsage();
  }
}
