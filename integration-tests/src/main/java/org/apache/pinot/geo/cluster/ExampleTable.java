package org.apache.pinot.geo.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.geo.testing.SharedFiles;
import org.apache.pinot.spi.utils.JsonUtils;

/** A table from {@code examples/}. Each is a private copy, which its methods change. */
record ExampleTable(Path folder, String fileName, ObjectNode schema, ObjectNode config) {
  static final Path EXAMPLES = SharedFiles.projectRoot().resolve("examples");

  static ExampleTable read(String folderName, String name) throws IOException {
    Path folder = EXAMPLES.resolve(folderName);
    return new ExampleTable(
        folder,
        name,
        (ObjectNode) JsonUtils.fileToJsonNode(folder.resolve(name + ".schema.json").toFile()),
        (ObjectNode) JsonUtils.fileToJsonNode(folder.resolve(name + ".table.json").toFile()));
  }

  String name() {
    return config.path("tableName").asText();
  }

  boolean isStream() {
    return config.path("tableType").asText().equals("REALTIME");
  }

  ExampleTable named(String name) {
    schema.put("schemaName", name);
    config.put("tableName", name);
    return this;
  }

  ExampleTable replicated(int replicas) {
    config.withObject("/segmentsConfig").put("replication", Integer.toString(replicas));
    return this;
  }

  ExampleTable consuming(Kafka kafka, String topic, int rowsPerSegment) {
    config
        .withObject("/ingestionConfig/streamIngestionConfig/streamConfigMaps/0")
        .put("stream.kafka.broker.list", kafka.address())
        .put("stream.kafka.topic.name", topic)
        .put("realtime.segment.flush.threshold.rows", Integer.toString(rowsPerSegment));
    return this;
  }

  /** Makes the point with a function that stock Pinot has, and lists one resolution. */
  ExampleTable forStock(int resolution) {
    config
        .withObject("/ingestionConfig/transformConfigs/0")
        .put("transformFunction", "toSphericalGeography(stPoint(lng, lat))");
    config.withObject("/fieldConfigList/0/indexes/h3").putArray("resolution").add(resolution);
    return this;
  }

  /** The example's own rows: its file of JSON lines, or what its awk program prints. */
  List<JsonNode> sample() throws IOException, InterruptedException {
    Path file = folder.resolve(fileName + ".jsonl");
    List<JsonNode> rows = new ArrayList<>();
    for (String line : Files.exists(file) ? Files.readAllLines(file) : generate()) {
      rows.add(JsonUtils.stringToJsonNode(line));
    }
    return rows;
  }

  private List<String> generate() throws IOException, InterruptedException {
    Path program = folder.resolve(fileName + ".awk");
    String now = "now=" + Instant.now().getEpochSecond();
    Process awk =
        new ProcessBuilder("awk", "-v", now, "-f", program.toString())
            .redirectError(Redirect.INHERIT)
            .start();
    List<String> lines = awk.inputReader().lines().toList();
    if (awk.waitFor() != 0) {
      throw new IOException(program + " failed");
    }
    return lines;
  }
}
