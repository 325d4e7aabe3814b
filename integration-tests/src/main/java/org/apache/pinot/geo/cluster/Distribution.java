package org.apache.pinot.geo.cluster;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.pinot.common.utils.TarCompressionUtils;

/** The Pinot in {@code PINOT_HOME}, which is only read, with our archive unpacked beside it. */
final class Distribution {
  /** What a node finds in its plugins directories. */
  enum Plugins {
    STOCK,
    WITH_GEO
  }

  private final Path home;
  private final Path dir;

  Distribution(Path dir) throws IOException {
    this.dir = dir;
    home = Path.of(System.getenv().getOrDefault("PINOT_HOME", "")).toAbsolutePath();
    if (!Files.isExecutable(launcher())) {
      throw new IllegalStateException(
          "Set PINOT_HOME to an unpacked Pinot distribution: there is no " + launcher());
    }
    File archive = new File(System.getProperty("plugin.archive"));
    TarCompressionUtils.untar(archive, dir.resolve("plugins").toFile());
    try (InputStream logging = getClass().getResourceAsStream("/node-log4j2.properties")) {
      Files.copy(requireNonNull(logging), dir.resolve("log4j2.properties"));
    }
  }

  /** Runs a command of {@code pinot-admin.sh}. */
  Node launch(String name, Plugins plugins, String jvmOptions, String... arguments)
      throws IOException {
    List<String> words = new ArrayList<>(List.of(launcher().toString()));
    words.addAll(List.of(arguments));
    ProcessBuilder command = new ProcessBuilder(words).directory(dir.toFile());
    Map<String, String> environment = command.environment();
    environment.keySet().removeAll(List.of("PLUGINS_INCLUDE", "PLUGINS_CLASSPATH"));
    environment.put(
        "PLUGINS_DIR",
        home.resolve("plugins") + (plugins == Plugins.STOCK ? "" : ";" + dir.resolve("plugins")));
    environment.put(
        "JAVA_OPTS",
        jvmOptions
            + " -XX:+UseSerialGC -Dlog4j2.configurationFile=log4j2.properties -Djava.io.tmpdir="
            + Files.createDirectories(dir.resolve(name + "-tmp")));
    return new Node(command, dir.resolve(name + ".log"));
  }

  private Path launcher() {
    return home.resolve("bin/pinot-admin.sh");
  }
}
