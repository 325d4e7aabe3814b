package org.apache.pinot.geo.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pinot.geo.testing.SharedFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
  @TempDir Path dir;
  private final ByteArrayOutputStream report = new ByteArrayOutputStream();

  private int run(String... arguments) {
    String[] brief = {
      "--cache",
      dir.toString(),
      "--origins",
      "2",
      "--budget",
      "0.001",
      "--warm-up",
      "0",
      "--heap",
      "512m"
    };
    return Main.run(
        new PrintStream(report, true, UTF_8),
        Stream.concat(Stream.of(arguments), Stream.of(brief)).toArray(String[]::new));
  }

  /** The cells of the report's rows that have this label. */
  private List<List<String>> rows(String label) {
    return report
        .toString(UTF_8)
        .lines()
        .filter(line -> line.startsWith("| " + label + " |"))
        .map(line -> Stream.of(line.substring(1).split("\\|")).map(String::strip).toList())
        .toList();
  }

  @Test
  void bothJvmsRunAndAgreeWithBruteForceAndLucene() {
    String query = "(COUNT...|count) within 1 km";
    assertEquals(
        0, run("radius", "index", "--rows", "6000", "--segment-rows", "3000", "--query", query));

    List<String> floor = rows("COUNT(*) within 1 km").get(1);
    assertEquals(List.of("ready bitmap", "same"), List.of(floor.get(4), floor.get(6)));
    List<String> lucene = rows("count within 1 km").get(0);
    assertEquals(List.of("LatLonPoint", "same"), List.of(lucene.get(4), lucene.get(6)));
    assertEquals(List.of(), rows("SUM within 1 km"));
  }

  @Test
  void theWideSuiteWritesItsTableAndChart() throws IOException {
    Path docs = dir.resolve("docs");
    String query = "^(polar|consuming|8 clients): (Nearest|Join|Floor: SUM|Ingest|JTS)";
    assertEquals(0, run("wide", "--rows", "600", "--query", query, "--report", docs.toString()));

    List<List<String>> nearest = rows("Nearest 10");
    assertEquals(
        List.of("same", "same", "same"), nearest.stream().limit(3).map(r -> r.get(6)).toList());
    String page = Files.readString(docs.resolve("wide.md"));
    assertTrue(page.contains("|  | polar | consuming | 8 clients |"), page);
    assertTrue(page.contains("| SUM in 1 km |") && page.contains("| JTS: count"), page);
    String ratio = nearest.get(3).get(1).replace("*", "");
    assertTrue(Files.readString(docs.resolve("wide.svg")).contains(">" + ratio + "x<"), ratio);
  }

  @Test
  void badInputIsRefusedBeforeAnythingRuns() throws IOException {
    Path swapped = Files.writeString(dir.resolve("swapped.csv"), "lon,lat\n37.7,-122.4\n");
    assertEquals(2, run("nope"));
    assertEquals(2, run("radius", "--rows", "0"));
    assertEquals(2, run("radius", "--data", swapped.toString()));
    assertEquals("", report.toString(UTF_8));
  }

  @Test
  void theDocsDescribeEverySuite() throws IOException {
    String page = Files.readString(SharedFiles.projectRoot().resolve("docs/benchmarks.md"));
    for (String suite : new Suites()) {
      assertTrue(page.contains("| `" + suite + "` |"), suite);
    }
  }
}
