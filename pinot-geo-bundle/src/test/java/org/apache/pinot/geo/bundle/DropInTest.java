package org.apache.pinot.geo.bundle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pinot.geo.testing.Docs;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Puts the shipped jars on a plain Pinot's class path, and takes them off again. */
@Tag("shipped")
class DropInTest {
  private static final String OUR_OPERATOR = "FILTER_GEO_INDEX";
  private static final String STOCK_OPERATOR = "FILTER_H3_INDEX";

  private static NodeRun before;
  private static NodeRun withJars;
  private static NodeRun after;
  private static NodeRun unsupported;

  @BeforeAll
  static void runNodes(@TempDir Path dir) throws Exception {
    List<String> json = Docs.blocks("docs/install.md", "json");
    Files.writeString(dir.resolve("schema"), json.get(0));
    Files.writeString(dir.resolve("config"), json.get(1));
    Files.writeString(dir.resolve("sql"), Docs.blocks("docs/install.md", "sql").get(0));

    before = start(dir.resolve("before"), List.of(), "build=points");
    withJars =
        start(
            dir.resolve("withJars"),
            ShippedJars.all(),
            "load=" + before.get("points.dir"),
            "build=points",
            "build=nulls",
            "build=shapes",
            "docs=" + dir);
    after =
        start(
            dir.resolve("after"),
            List.of(),
            "load=" + withJars.get("points.dir"),
            "load=" + withJars.get("nulls.dir"),
            "load=" + withJars.get("shapes.dir"));

    // A node's directory comes first on its class path, and this file is how Pinot knows itself.
    Path other = Files.createDirectory(dir.resolve("unsupported"));
    Files.writeString(other.resolve("pinot-version.properties"), "pinot.version=99.0.0");
    unsupported =
        start(other, ShippedJars.all(), "build=points", "load=" + withJars.get("points.dir"));
  }

  private static NodeRun start(Path dir, List<Path> plugins, String... steps) throws Exception {
    return NodeRun.start(PlainPinot.underTest(), dir, plugins, List.of(steps));
  }

  private static void assertHas(String part, String text) {
    assertTrue(text.contains(part), text);
  }

  @Test
  void withNoSettingEverythingIsActive() {
    assertNotEquals(Node.bruteForce(true), Node.bruteForce(false));
    assertEquals("[[true]]", withJars.get("functions"));
    assertEquals("[[POINT (13.4 52.5)]]", withJars.get("transforms"));
    assertHas(OUR_OPERATOR, withJars.get("points.plan"));
    assertEquals(Node.bruteForce(true), withJars.get("points.circle"));
    assertEquals(Node.bruteForce(false), withJars.get("nulls.circle"));
  }

  @Test
  void oneLogLineSaysSo() {
    assertEquals(1, withJars.announcements().size(), withJars.announcements().toString());
    assertHas("active", withJars.announcements().get(0));
    assertEquals(List.of(), before.announcements());
  }

  @Test
  void theInstallPageWorks() {
    assertHas(OUR_OPERATOR, withJars.get("docs.plan"));
  }

  @Test
  void aPlainSegmentAnswersAndGainsOurSectionOnReload() {
    assertHas(STOCK_OPERATOR, before.get("points.plan"));
    assertEquals(before.get("points.indexBytes"), withJars.get("loaded_points.indexBytes"));
    assertEquals(Node.bruteForce(true), withJars.get("loaded_points.circle"));

    assertEquals("true", withJars.get("loaded_points.rebuilt"));
    assertNotEquals(before.get("points.indexBytes"), withJars.get("points.indexBytes"));
    assertEquals(withJars.get("points.indexBytes"), withJars.get("reloaded_points.indexBytes"));
    assertHas(OUR_OPERATOR, withJars.get("reloaded_points.plan"));
    assertEquals(Node.bruteForce(true), withJars.get("reloaded_points.circle"));
    assertEquals("false", withJars.get("loaded_points.rebuiltAgain"));
  }

  @Test
  void ourSegmentAnswersFromTheIndexInPlainPinot() {
    assertHas("failed", after.get("functions"));
    assertHas(STOCK_OPERATOR, after.get("loaded_points.plan"));
    assertEquals(Node.bruteForce(true), after.get("loaded_points.circle"));
    assertEquals("false", after.get("loaded_points.rebuilt"));
  }

  @Test
  void columnsWithNullsOrShapesStillLoadInPlainPinot() {
    for (String table : List.of("nulls", "shapes")) {
      assertEquals("[[" + Node.ROWS + "]]", after.get("loaded_" + table + ".rows"));
      assertEquals("[[" + Node.ROWS + "]]", after.get("reloaded_" + table + ".rows"));
    }
    assertEquals(Node.bruteForce(false), after.get("loaded_nulls.circle"));
  }

  @Test
  void anUnsupportedVersionIsToldWhy() {
    assertEquals(1, unsupported.announcements().size(), unsupported.announcements().toString());
    assertHas("99.0.0", unsupported.announcements().get(0));
    assertFalse(unsupported.announcements().get(0).startsWith("INFO"));
  }

  @Test
  void anUnsupportedVersionBehavesAsPlainPinot() {
    for (String key :
        List.of("functions", "transforms", "points.circle", "points.plan", "points.indexBytes")) {
      assertEquals(before.get(key), unsupported.get(key), key);
    }
    for (String key : List.of("circle", "plan", "rebuilt")) {
      assertEquals(after.get("loaded_points." + key), unsupported.get("loaded_points." + key), key);
    }
  }
}
