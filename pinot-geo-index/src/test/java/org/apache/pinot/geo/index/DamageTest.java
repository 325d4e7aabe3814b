package org.apache.pinot.geo.index;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.apache.pinot.geo.index.harness.Condition.NONE;
import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.apache.pinot.geo.index.harness.Tables.INDEX;
import static org.apache.pinot.geo.index.harness.Tables.SCAN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.pinot.geo.index.harness.Dice;
import org.apache.pinot.geo.index.harness.Figure;
import org.apache.pinot.geo.index.harness.IndexFile;
import org.apache.pinot.geo.index.harness.Nearest;
import org.apache.pinot.geo.index.harness.Population;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.Question;
import org.apache.pinot.geo.index.harness.Question.Grouping;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.apache.pinot.geo.index.harness.Warnings;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An index that cannot be trusted is not used, is reported, and is rebuilt on reload. */
class DamageTest {
  private static final TableSpec SPEC = TableSpec.resolutions(5, 9);
  private static final Figure CENTER = SPHERE.point(13.4, 52.5);
  private static final Question NEAR =
      Question.ids(Term.distanceTo(CENTER).is("%s < 9000", d -> d < 9000));

  @TempDir Path dir;
  @AutoClose private final Warnings warnings = new Warnings();
  @AutoClose private Tables original;
  @AutoClose private Tables tables;
  private IndexFile index;

  /** Each takes the index's bytes and the start of our section. */
  enum Damage {
    CUT_BY_ONE_BYTE((bytes, start) -> Arrays.copyOf(bytes, bytes.length - 1)),
    CUT_IN_HALF((bytes, start) -> Arrays.copyOf(bytes, (start + bytes.length) / 2)),
    CUT_INSIDE_THE_MAGIC((bytes, start) -> Arrays.copyOf(bytes, start + 2)),
    CUT_INSIDE_STOCKS_LAYOUT((bytes, start) -> Arrays.copyOf(bytes, start / 2)),
    CUT_TO_NOTHING((bytes, start) -> new byte[0]),
    /** What plain Pinot builds. */
    NO_SECTION(Arrays::copyOf),
    /** What a crash leaves between making room for the index and copying it in. */
    NEVER_WRITTEN((bytes, start) -> new byte[bytes.length]),
    OTHER_MAGIC((bytes, start) -> flip(bytes, start, 1)),
    NEWER_VERSION((bytes, start) -> ByteBuffer.wrap(bytes).putInt(start + 4, 1000).array()),
    LAST_BYTE((bytes, start) -> flip(bytes, bytes.length - 1, 1)),
    HUGE_CELL_COUNT((bytes, start) -> ByteBuffer.wrap(bytes).putInt(4, Integer.MAX_VALUE).array());

    private final BiFunction<byte[], Integer, byte[]> change;

    Damage(BiFunction<byte[], Integer, byte[]> change) {
      this.change = change;
    }
  }

  @ParameterizedTest
  @EnumSource(Damage.class)
  void isAnsweredWithoutReportedAndRepaired(Damage damage) throws Exception {
    start(Contents.POINTS);
    load(damage.change.apply(index.bytes(), index.sectionStart()));
    String segment = tables.indexed().segments().get(0).getSegmentName();
    String logged = warnings.take().toString();
    assertTrue(logged.contains(segment) && logged.contains("loc"), logged);
    tables.assertPlanHas(NEAR.sql(), SCAN);
    tables.check(NEAR);
    tables.check(Nearest.of(CENTER, NONE, 10));
    tables.check(Question.heatMap(5, Grouping.COUNT, NONE));

    assertTrue(tables.reload(SPEC));
    assertArrayEquals(index.bytes(), IndexFile.of(tables).bytes());
    tables.checkServed(NEAR, INDEX);
    warnings.take();
    assertFalse(tables.reload(SPEC));
    assertEquals(List.of(), warnings.take());
  }

  @ParameterizedTest
  @EnumSource(names = {"POINTS", "MIXED"})
  void randomDamageNeverGivesAWrongAnswer(Contents contents) throws Exception {
    start(contents);
    Dice dice = new Dice(70);
    int start = index.sectionStart();
    for (int round = 0; round < 60; round++) {
      byte[] bytes = index.bytes();
      // Headers decide the most, so they are hit the most.
      int at = dice.pick(dice.below(start), start + dice.below(64), dice.below(bytes.length - 4));
      byte[] damaged =
          switch (dice.below(4)) {
            case 0 -> Arrays.copyOf(bytes, at);
            case 1 ->
                ByteBuffer.wrap(bytes)
                    .putInt(at, dice.pick(-1, 0, Integer.MAX_VALUE, Integer.MIN_VALUE))
                    .array();
            default -> flip(bytes, at, 1 << dice.below(8));
          };
      load(damaged);
      tables.check(NEAR, false);
      tables.check(
          contents == Contents.POINTS
              ? Question.heatMap(5, Grouping.SUM, NONE)
              : Nearest.of(CENTER, NONE, 5),
          true);
      if (at >= start && !Arrays.equals(damaged, index.bytes())) {
        tables.assertPlanHas(NEAR.sql(), SCAN);
      }
    }
  }

  private void start(Contents contents) throws Exception {
    List<Row> rows = Population.city(71, SPHERE, contents).withBlanks(0.05).next(200);
    original = new Tables(dir, SPEC).add(rows);
    tables = new Tables(dir, SPEC).load(original.indexed().segmentDirs().get(0), rows);
    index = IndexFile.of(original);
    assertEquals("PGEO", new String(index.bytes(), index.sectionStart(), 4, US_ASCII));
    assertEquals(List.of(), warnings.take());
  }

  private void load(byte[] damaged) throws Exception {
    tables.indexed().loadSegmentAsIs(index.copyWith(damaged, dir.resolve("damaged")));
  }

  private static byte[] flip(byte[] bytes, int at, int bits) {
    bytes[at] ^= (byte) bits;
    return bytes;
  }
}
