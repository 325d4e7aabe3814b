package org.apache.pinot.geo.flink;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.pinot.common.utils.TarCompressionUtils;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.testing.SharedFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildSegmentsTest {
  private static final Path EXAMPLE = SharedFiles.projectRoot().resolve("examples/trips-per-zone");
  private static final Path TABLE = EXAMPLE.resolve("trips.table.json");
  private static final Path SCHEMA = EXAMPLE.resolve("trips.schema.json");

  @TempDir Path dir;

  @Test
  void segmentsBuiltOnTheMiniClusterCarryOurIndex() throws Exception {
    // A trip every thousandth of a degree (111.2 m) up a meridian.
    String trip = "{\"tripId\":%s,\"lat\":%s,\"lng\":-74,\"fare\":9,\"ts\":1800000000000}";
    Path input = dir.resolve("trips.jsonl");
    Files.write(
        input, IntStream.range(0, 3000).mapToObj(i -> trip.formatted(i, 40 + i / 1e3)).toList());
    Path output = dir.resolve("segments");
    Configuration loopback =
        new Configuration()
            .set(RestOptions.BIND_ADDRESS, "localhost")
            .set(JobManagerOptions.BIND_HOST, "localhost")
            .set(TaskManagerOptions.BIND_HOST, "localhost");

    BuildSegments.run(
        StreamExecutionEnvironment.createLocalEnvironment(2, loopback),
        new String[] {
          "--table", TABLE.toString(),
          "--schema", SCHEMA.toString(),
          "--input", input.toString(),
          "--output", output.toString(),
          "--name", "trips",
          "--segments", "3"
        });

    try (EmbeddedPinot pinot = new EmbeddedPinot(dir.resolve("pinot"))) {
      EmbeddedTable trips = pinot.createTable(Files.readString(TABLE), Files.readString(SCHEMA));
      for (int i = 0; i < 3; i++) {
        File archive = output.resolve("trips_" + i + ".tar.gz").toFile();
        File segment = TarCompressionUtils.untar(archive, dir.resolve("untar").toFile()).get(0);
        // As it is: a server would add a missing index while loading, and hide the fault.
        trips.loadSegmentAsIs(segment.toPath());
      }
      String nearby =
          "SELECT COUNT(*) FROM trips WHERE ST_Distance(geo, ST_Point(-74, 41, 1)) < 5000";
      assertEquals(3000L, pinot.query("SELECT COUNT(*) FROM trips").value());
      assertEquals(44L + 1 + 44, pinot.query(nearby).value());
      String plan =
          pinot.query("SET explainPlanVerbose = true; EXPLAIN PLAN FOR " + nearby).toString();
      assertTrue(plan.contains("FILTER_GEO_INDEX"), plan);
      assertFalse(trips.reload(trips.config()), "a reload had something to add");
    }
  }
}
