package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Condition.NONE;
import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.apache.pinot.geo.index.harness.Tables.INDEX;
import static org.apache.pinot.geo.index.harness.Tables.SCAN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.pinot.geo.index.harness.IndexFile;
import org.apache.pinot.geo.index.harness.Population;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.Question;
import org.apache.pinot.geo.index.harness.Question.Grouping;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Changing the index of segments that exist. */
class ReloadTest {
  private static final Question NEAR =
      Question.ids(Term.distanceTo(SPHERE.point(13.4, 52.5)).is("%s < 9000", d -> d < 9000));

  @TempDir Path dir;

  @ParameterizedTest(name = "{0}, dictionary {1}")
  @CsvSource({"POINTS, false", "POINTS, true", "MIXED, false", "MIXED, true"})
  void addsChangesAndRemovesTheIndex(Contents contents, boolean dictionary) throws Exception {
    List<Row> rows = Population.city(60, SPHERE, contents).withBlanks(0.05).next(400);
    try (Tables tables =
        new Tables(dir, TableSpec.noIndex().dictionary(dictionary)).add(rows).add(List.of())) {
      tables.assertPlanHas(NEAR.sql(), SCAN);
      for (Integer[] resolutions : new Integer[][] {{5, 9}, {5, 8}, {7}, {7, 15}}) {
        TableSpec spec = TableSpec.resolutions(resolutions).dictionary(dictionary);
        assertTrue(tables.reload(spec));
        assertEquals(List.of(resolutions), IndexFile.of(tables).resolutions());
        tables.checkServed(NEAR, INDEX);
        assertFalse(tables.reload(spec));
      }
      assertFalse(tables.reload(TableSpec.h3("{\"resolutions\": [15, 7]}").dictionary(dictionary)));

      assertTrue(tables.reload(TableSpec.resolutions(6).dictionary(!dictionary)));
      tables.checkServed(NEAR, INDEX);

      TableSpec none = TableSpec.noIndex().dictionary(!dictionary);
      assertTrue(tables.reload(none));
      assertFalse(IndexFile.existsIn(tables.indexed().segmentDirs().get(0)));
      tables.assertPlanHas(NEAR.sql(), SCAN);
      tables.check(NEAR);
      assertFalse(tables.reload(none));
    }
  }

  @Test
  void untilAReloadASegmentServesWithTheResolutionsItHas() {
    List<Row> rows = Population.city(61, SPHERE, Contents.POINTS).next(400);
    try (Tables old = new Tables(dir, TableSpec.resolutions(4)).add(rows);
        Tables tables = new Tables(dir, TableSpec.resolutions(9))) {
      tables.load(old.indexed().segmentDirs().get(0), rows);
      tables.checkServed(NEAR, INDEX);
      tables.check(Question.heatMap(9, Grouping.COUNT, NONE));
      tables.check(Question.heatMap(4, Grouping.COUNT, NONE));
    }
  }

  @Test
  void whatACrashedBuildLeftBehindDoesNoHarm() throws Exception {
    List<Row> rows = Population.city(62, SPHERE, Contents.POINTS).next(400);
    try (Tables whole = new Tables(dir, TableSpec.resolutions(5, 9)).add(rows);
        Tables tables = new Tables(dir, TableSpec.noIndex()).add(rows)) {
      byte[] index = IndexFile.of(whole).bytes();
      Path segment = tables.indexed().segmentDirs().get(0);
      Files.createFile(segment.resolve("loc.h3.idx.inprogress"));
      // Longer than the index to come, so that writing over it would not be enough.
      Files.write(segment.resolve("loc.h3.idx"), Arrays.copyOf(index, 2 * index.length));
      Path scratch = Files.createDirectory(segment.resolve("loc.h3.idx.building"));
      for (String name : List.of("section", "cells", "whole")) {
        Files.write(scratch.resolve(name), Arrays.copyOf(index, 2 * index.length));
      }
      assertFalse(tables.reload(TableSpec.noIndex()));
      tables.check(NEAR);

      assertTrue(tables.reload(TableSpec.resolutions(5, 9)));
      tables.checkServed(NEAR, INDEX);
      assertArrayEquals(index, IndexFile.of(tables).bytes());
      assertFalse(Files.exists(segment.resolve("loc.h3.idx")) || Files.exists(scratch));
    }
  }
}
