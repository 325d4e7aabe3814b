package org.apache.pinot.geo.bundle;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import org.apache.pinot.geo.testing.SharedFiles;

/** A {@link Node} that has run in a JVM of its own. */
record NodeRun(Properties seen, List<String> log) {
  /** The class path is Pinot's own libraries and, as Pinot's launcher has it, then the plugins. */
  static NodeRun start(PlainPinot pinot, Path dir, List<Path> plugins, List<String> steps)
      throws Exception {
    Files.createDirectories(dir);
    List<String> classPath =
        new ArrayList<>(
            List.of(
                dir.toString(),
                Path.of(Node.class.getProtectionDomain().getCodeSource().getLocation().toURI())
                    .toString()));
    pinot.libraries().forEach(jar -> classPath.add(jar.toString()));
    plugins.forEach(jar -> classPath.add(jar.toString()));
    List<String> command =
        new ArrayList<>(
            List.of(
                pinot.javaHome().resolve("bin/java").toString(),
                "@" + SharedFiles.projectRoot().resolve("config/pinot-jvm.args"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dpinot.log.level=INFO",
                "-cp",
                String.join(File.pathSeparator, classPath),
                Node.class.getName(),
                dir.toString()));
    command.addAll(steps);
    Path log = dir.resolve("log");
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      assertTrue(process.waitFor(5, TimeUnit.MINUTES), "the node did not end");
    } finally {
      process.destroyForcibly();
    }
    assertEquals(0, process.exitValue(), Files.readString(log));
    Properties seen = new Properties();
    try (InputStream in = Files.newInputStream(dir.resolve(Node.SEEN))) {
      seen.load(in);
    }
    return new NodeRun(seen, Files.readAllLines(log));
  }

  String get(String key) {
    return requireNonNull(seen.getProperty(key), key);
  }

  /** The logged messages that start with the plugin's name. */
  List<String> announcements() {
    return log.stream().filter(line -> line.matches("[A-Z]+ \\w+: pinot-geo.*")).toList();
  }
}
