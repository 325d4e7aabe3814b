package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Condition.NONE;
import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.apache.pinot.geo.index.harness.Tables.INDEX;
import static org.apache.pinot.geo.index.harness.Tables.NEAREST;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pinot.common.utils.TarCompressionUtils;
import org.apache.pinot.geo.index.harness.Condition;
import org.apache.pinot.geo.index.harness.Figure;
import org.apache.pinot.geo.index.harness.Nearest;
import org.apache.pinot.geo.index.harness.Question;
import org.apache.pinot.geo.index.harness.Question.Grouping;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.Space;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.apache.pinot.geo.testing.SharedFiles;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Segments that an earlier build wrote must still open and serve. {@code -Dgeo.writeFixture} writes
 * them anew, which is right only until the format's version has been released.
 */
class StoredFormatTest {
  private static final Path FIXTURES =
      SharedFiles.projectRoot().resolve("pinot-geo-index/src/test/resources/format-1");
  private static final TableSpec SPEC = TableSpec.resolutions(5, 9);

  @ParameterizedTest
  @CsvSource({"points, SPHERE, 1000000", "shapes, SPHERE, 3", "planar, PLANE, 3"})
  void aStoredSegmentServesAsItIs(String name, Space space, int shapeEvery, @TempDir Path dir)
      throws IOException {
    List<Row> rows =
        IntStream.range(0, 300).mapToObj(id -> new Row(id, figure(space, id, shapeEvery))).toList();
    File fixture = FIXTURES.resolve(name + ".tar.gz").toFile();
    if (Boolean.getBoolean("geo.writeFixture")) {
      Files.createDirectories(FIXTURES);
      try (Tables tables = new Tables(dir, SPEC).add(rows)) {
        TarCompressionUtils.createCompressedTarFile(
            tables.indexed().segmentDirs().get(0).toFile(), fixture);
      }
    }
    Path segment =
        TarCompressionUtils.untar(fixture, dir.resolve("stored").toFile()).get(0).toPath();
    try (Tables tables = new Tables(dir, SPEC).load(segment, rows)) {
      Figure center = space.point(13.4, 52.5);
      double radius = space == SPHERE ? 6000 : 0.07;
      Condition near = Term.distanceTo(center).is("%s < " + radius, d -> d < radius);
      tables.checkServed(Question.ids(near), INDEX);
      tables.checkServed(Question.count(near.not()), INDEX);
      tables.checkServed(Nearest.of(center, NONE, 10), NEAREST);
      if (name.equals("points")) {
        tables.checkServed(Question.heatMap(9, Grouping.SUM, NONE), "_GEO_INDEX");
      }
      assertFalse(tables.reload(SPEC));
    }
  }

  /** No generator is used, because a change to it would no longer describe the stored rows. */
  private static Figure figure(Space space, int id, int shapeEvery) {
    if (id % 25 == 0) {
      return id % 50 == 0 ? null : space.read("POINT EMPTY");
    }
    double x = 13.25 + id * 37 % 101 / 256.0;
    double y = 52.375 + id * 53 % 67 / 256.0;
    if (id % shapeEvery != 0) {
      return space.point(x, y);
    }
    return id % 2 == 0
        ? space.box(x, y, x + 1 / 64.0, y + 1 / 128.0)
        : space.read("LINESTRING(%s %s, %s %s)".formatted(x, y, x - 1 / 32.0, y + 1 / 64.0));
  }
}
