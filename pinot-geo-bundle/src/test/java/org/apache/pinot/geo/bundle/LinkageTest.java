package org.apache.pinot.geo.bundle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.spi.ToolProvider;
import org.apache.pinot.common.version.PinotVersion;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("shipped")
class LinkageTest {
  @Test
  void thisIsThePinotThatTheBuildNames() {
    assertEquals(System.getProperty("pinot.expected"), PinotVersion.VERSION);
  }

  @Test
  void theJarsLinkWithPinotsLibrariesAlone() throws IOException {
    try (Linkage linkage = new Linkage(ShippedJars.all(), PlainPinot.underTest().libraries())) {
      assertEquals("", String.join("\n", linkage.faults()));
    }
  }

  @Test
  void eachKindOfChangeInALibraryIsFound(@TempDir Path dir) throws Exception {
    Path before =
        compile(
            dir.resolve("before"),
            "Base",
            """
            public abstract class Base { public int field; public Base() {} public Base(int a) {}
              public void hook() {} public int result() { return 0; } public void hidden() {}
              public static void shared() {} public void referred() {} }
            """,
            dir);
    Path after =
        compile(
            dir.resolve("after"),
            "Base",
            """
            public abstract class Base { public abstract void added();
              public void hook(int a) {} public long result() { return 0; } private void hidden() {}
              public void shared() {} }
            """,
            dir);
    Path classes =
        compile(
            dir.resolve("plugin"),
            "Plugin",
            """
            public class Plugin extends Base { Plugin() { super(1); }
              @Override public void hook() {
                field = result(); hidden(); shared(); Runnable later = this::referred; } }
            """,
            before);
    Path jar = dir.resolve("plugin.jar");
    run("jar", "-cf", jar.toString(), "-C", classes.toString(), "Plugin.class");

    try (Linkage whole = new Linkage(List.of(jar), List.of(before));
        Linkage broken = new Linkage(List.of(jar), List.of(after))) {
      assertEquals(Set.of(), whole.faults());
      assertFalse(whole.overrides().isEmpty());
      String faults = broken.faults().toString();
      for (String name :
          List.of("field", "<init>", "result", "hidden", "shared", "referred", "added")) {
        assertTrue(faults.contains("." + name), name + " in " + faults);
      }
      assertEquals(Set.of(), broken.overrides());
    }
  }

  private static Path compile(Path dir, String name, String source, Path classPath)
      throws IOException {
    Path file = Files.writeString(Files.createDirectory(dir).resolve(name + ".java"), source);
    run("javac", "--release", "17", "-proc:none", "-cp", classPath.toString(), file.toString());
    return dir;
  }

  private static void run(String tool, String... arguments) {
    assertEquals(
        0, ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments));
  }
}
