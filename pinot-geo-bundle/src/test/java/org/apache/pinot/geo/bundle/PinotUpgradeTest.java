package org.apache.pinot.geo.bundle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.collections4.SetUtils;
import org.apache.pinot.common.function.FunctionRegistry;
import org.apache.pinot.geo.sql.SqlFunction;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Compares this Pinot with the oldest, and passes segments between the two. */
@Tag("shipped")
@EnabledIfSystemProperty(
    named = PlainPinot.OLDEST_JAVA,
    matches = ".+",
    disabledReason = "needs a second Pinot: run with -Djdk25")
class PinotUpgradeTest {
  private static final List<String> TABLES = List.of("points", "nulls", "shapes");

  private static NodeRun older;
  private static NodeRun newer;
  private static NodeRun rolledBack;

  @BeforeAll
  static void runNodes(@TempDir Path dir) throws Exception {
    List<Path> jars = ShippedJars.all();
    List<String> build = TABLES.stream().map(table -> "build=" + table).toList();
    older = NodeRun.start(PlainPinot.oldest(), dir.resolve("older"), jars, build);
    newer =
        NodeRun.start(
            PlainPinot.underTest(),
            dir.resolve("newer"),
            jars,
            ListUtils.union(build, loads(older)));
    rolledBack = NodeRun.start(PlainPinot.oldest(), dir.resolve("back"), jars, loads(newer));
  }

  private static List<String> loads(NodeRun from) {
    return TABLES.stream().map(table -> "load=" + from.get(table + ".dir")).toList();
  }

  @Test
  void eachServesTheOthersSegmentsFromTheIndex() {
    assertNotEquals(older.get("version"), newer.get("version"));
    assertEquals(Node.bruteForce(true), older.get("points.circle"));
    for (NodeRun reader : List.of(newer, rolledBack)) {
      for (String table : TABLES) {
        for (String state : List.of("loaded_", "reloaded_")) {
          assertEquals(older.get(table + ".circle"), reader.get(state + table + ".circle"));
          assertTrue(reader.get(state + table + ".plan").contains("FILTER_GEO_INDEX"));
        }
        assertEquals("false", reader.get("loaded_" + table + ".rebuilt"));
      }
    }
  }

  /** A method that Pinot renames or retypes still links, but is never called. */
  @Test
  void theSameMethodsOverridePinots() throws Exception {
    try (Linkage before = new Linkage(ShippedJars.all(), PlainPinot.oldest().libraries());
        Linkage after = new Linkage(ShippedJars.all(), PlainPinot.underTest().libraries())) {
      assertEquals(Set.of(), SetUtils.disjunction(before.overrides(), after.overrides()));
    }
  }

  /** A clash of scalars stops a node, but ours would silently hide a new transform. */
  @Test
  void pinotHasTakenNoMoreOfOurNames() {
    assertFalse(namesInCommon(older).isEmpty());
    assertEquals(namesInCommon(older), namesInCommon(newer));
  }

  private static Set<String> namesInCommon(NodeRun node) {
    Set<String> names = new TreeSet<>(List.of(node.get("stockNames").split(" ")));
    names.retainAll(
        SqlFunction.all().stream()
            .map(function -> FunctionRegistry.canonicalize(function.sqlName()))
            .toList());
    return names;
  }
}
