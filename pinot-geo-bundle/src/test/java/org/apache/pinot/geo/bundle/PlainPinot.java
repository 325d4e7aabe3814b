package org.apache.pinot.geo.bundle;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pinot.geo.testing.SharedFiles;

/** One Pinot release without our jars: its libraries, and a JDK that it runs on. */
record PlainPinot(Path javaHome, List<Path> libraries) {
  /** The property is set where the tests run on a later Pinot than the jars were compiled for. */
  static final String OLDEST_JAVA = "oldest.java.home";

  private static final Path EMBEDDED =
      SharedFiles.projectRoot().resolve("pinot-geo-embedded/target");
  private static final String OLDEST = EMBEDDED.resolve("classpath.txt").toString();

  /** The one in this JVM. */
  static PlainPinot underTest() throws IOException {
    return of("java.home", System.getProperty("pinot.classpath", OLDEST));
  }

  static PlainPinot oldest() throws IOException {
    return of(OLDEST_JAVA, OLDEST);
  }

  private static PlainPinot of(String javaProperty, String classPathFile) throws IOException {
    Stream<Path> listed =
        Stream.of(Files.readString(Path.of(classPathFile)).split(File.pathSeparator)).map(Path::of);
    return new PlainPinot(
        Path.of(System.getProperty(javaProperty)),
        Stream.concat(Stream.of(EMBEDDED.resolve("classes")), listed).toList());
  }
}
