package org.apache.pinot.geo.bundle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.pinot.geo.testing.SharedFiles;

/** What {@code mvn package} has left for a user to copy. */
final class ShippedJars {
  static final Path TARGET = SharedFiles.projectRoot().resolve("target");
  static final Path FOLDER = TARGET.resolve("plugins/pinot-geo");

  private ShippedJars() {}

  static List<Path> all() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER)) {
      return files.sorted().toList();
    }
  }

  /** Each entry's bytes by its name. A directory's name ends in a slash. */
  static Map<String, byte[]> entries(Path jar) throws IOException {
    Map<String, byte[]> entries = new TreeMap<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
      }
    }
    return entries;
  }

  static Map<String, byte[]> classes(Path jar) throws IOException {
    Map<String, byte[]> entries = entries(jar);
    entries.keySet().removeIf(name -> !name.endsWith(".class"));
    return entries;
  }
}
