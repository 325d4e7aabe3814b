package org.apache.pinot.geo.bundle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.pinot.spi.utils.JsonUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("shipped")
class JarContentsTest {
  /**
   * Pinot's distribution relocates these libraries and its Maven artifacts do not, so either name
   * fails on one of them. A class file holds every type that it names as plain text, those in the
   * signatures of called methods too. A copy relocated under our own package is not matched.
   */
  private static final Pattern RELOCATED =
      Pattern.compile(
          "(?<![a-z][/.])(com[/.]fasterxml[/.]jackson|com[/.]google[/.]common"
              + "|org[/.]apache[/.]pinot[/.]shaded)([/.][a-z]\\w*)*[/.][A-Z]\\w*");

  /** Names a Jackson type only in the signature of the Pinot method that it calls. */
  static final class CallsPinotForJson {
    static Object parse() throws IOException {
      return JsonUtils.stringToJsonNode("{}");
    }
  }

  static final class UsesGuava {
    static List<String> none() {
      return ImmutableList.of();
    }
  }

  private static List<String> relocatedTypes(byte[] classFile) {
    String text = new String(classFile, ISO_8859_1);
    return RELOCATED.matcher(text).results().map(MatchResult::group).distinct().toList();
  }

  private static List<String> relocatedTypes(Class<?> type) throws IOException {
    try (InputStream in =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return relocatedTypes(in.readAllBytes());
    }
  }

  @Test
  void theFolderHoldsTheThreeJars() throws IOException {
    assertEquals(
        List.of("pinot-geo-functions", "pinot-geo-index", "pinot-geo-transforms"),
        ShippedJars.all().stream()
            .map(jar -> jar.getFileName().toString().replaceFirst("-\\d.*\\.jar$", ""))
            .toList());
  }

  @Test
  void noClassNamesJacksonOrGuava() throws IOException {
    for (Path jar : ShippedJars.all()) {
      Map<String, byte[]> classes = ShippedJars.classes(jar);
      assertFalse(classes.isEmpty(), jar + " has no classes");
      classes.forEach((name, bytes) -> assertEquals(List.of(), relocatedTypes(bytes), name));
    }
  }

  @Test
  void theBytecodeCheckCatchesBothLibraries() throws IOException {
    assertEquals(
        List.of("com/fasterxml/jackson/databind/JsonNode"),
        relocatedTypes(CallsPinotForJson.class));
    assertEquals(
        List.of("com/google/common/collect/ImmutableList"), relocatedTypes(UsesGuava.class));
  }

  @Test
  void everyClassIsUnderOurPackage() throws IOException {
    for (Path jar : ShippedJars.all()) {
      for (String name : ShippedJars.classes(jar).keySet()) {
        assertTrue(name.startsWith("org/apache/pinot/geo/"), name + " in " + jar);
      }
    }
  }

  /** Without this entry Pinot skips a jar's functions, and says nothing. */
  @Test
  void everyJarListsPinotsDirectory() throws IOException {
    for (Path jar : ShippedJars.all()) {
      assertTrue(ShippedJars.entries(jar).containsKey("org/apache/pinot/"), jar.toString());
    }
  }

  @Test
  void theArchiveIsTheFolderWithNoTraceOfWhoBuiltItOrWhen() throws IOException {
    Path archive = ShippedJars.TARGET.resolve(System.getProperty("archive.name"));
    Instant fixedTime = Instant.parse(System.getProperty("archive.time"));
    List<Path> archived = new ArrayList<>();
    try (TarArchiveInputStream tar =
        new TarArchiveInputStream(new GZIPInputStream(Files.newInputStream(archive)))) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        Path file = ShippedJars.FOLDER.resolveSibling(entry.getName());
        archived.add(file);
        assertArrayEquals(Files.readAllBytes(file), tar.readAllBytes(), entry.getName());
        assertEquals(fixedTime, entry.getLastModifiedTime().toInstant());
        assertEquals(0, entry.getLongUserId());
      }
    }
    assertEquals(ShippedJars.all(), archived.stream().sorted().toList());
  }
}
