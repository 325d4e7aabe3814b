package org.apache.pinot.geo.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.pinot.spi.utils.JsonUtils;

/**
 * Real data and PostGIS's answers, kept beside the checkout. A test skips where they are absent.
 */
public final class SharedFiles {
  private SharedFiles() {}

  /** The top of the checkout. */
  public static Path projectRoot() {
    return Path.of(System.getProperty("root.dir", "..")).toAbsolutePath().normalize();
  }

  public static Path path(String name) {
    Path path = projectRoot().resolveSibling("shared").resolve(name);
    assumeTrue(Files.exists(path), "Skipped: ../shared/" + name + " is absent");
    return path;
  }

  /** The rows of a gzipped CSV file under {@code data}. */
  public static List<Map<String, String>> data(String name) throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    try (Reader reader =
        new InputStreamReader(
            new GZIPInputStream(Files.newInputStream(path("data/" + name))), UTF_8)) {
      return format.parse(reader).stream().map(CSVRecord::toMap).toList();
    }
  }

  /** The cases of a JSON lines file under {@code answers}. */
  public static List<JsonNode> answers(String name) throws IOException {
    List<JsonNode> cases = new ArrayList<>();
    for (String line : Files.readAllLines(path("answers/" + name))) {
      cases.add(JsonUtils.stringToJsonNode(line));
    }
    return cases;
  }
}
