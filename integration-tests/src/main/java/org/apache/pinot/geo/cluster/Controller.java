package org.apache.pinot.geo.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import org.apache.hc.client5.http.entity.mime.MultipartEntityBuilder;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.pinot.spi.utils.JsonUtils;

/** What an operator does through the controller's API. */
record Controller(Http http) {
  void create(ExampleTable table) throws IOException, InterruptedException {
    http.send("POST", "/schemas", table.schema());
    http.send("POST", "/tables", table.config());
  }

  void update(ExampleTable table) throws IOException, InterruptedException {
    http.send("PUT", "/tables/" + table.name(), table.config());
  }

  void reload(ExampleTable table) throws IOException, InterruptedException {
    http.send("POST", "/segments/" + table.name() + "/reload", JsonUtils.newObjectNode());
  }

  /** Has the controller build one segment from the rows. */
  void ingest(ExampleTable table, List<JsonNode> rows) throws IOException, InterruptedException {
    byte[] lines = rows.stream().map(JsonNode::toString).collect(joining("\n")).getBytes(UTF_8);
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    try (HttpEntity form =
        MultipartEntityBuilder.create()
            .addBinaryBody("file", lines, ContentType.APPLICATION_JSON, "rows.json")
            .build()) {
      form.writeTo(body);
      String path =
          "/ingestFromFile?tableNameWithType=%s_OFFLINE&batchConfigMapStr=%s"
              .formatted(table.name(), URLEncoder.encode("{\"inputFormat\":\"json\"}", UTF_8));
      http.send("POST", path, form.getContentType(), body.toByteArray());
    }
  }

  /** Waits until every replica of every segment is where the controller wants it. */
  void awaitSettled(ExampleTable table) throws Exception {
    String path = "/tables/" + table.name();
    Waiting.until(
        table.name() + " is settled",
        () -> http.get(path + "/idealstate").equals(http.get(path + "/externalview")));
  }

  /** How many segments of a stream's table are committed. */
  long committed(ExampleTable table) throws IOException, InterruptedException {
    return http.get("/tables/" + table.name() + "/externalview")
        .path("REALTIME")
        .valueStream()
        .filter(replicas -> replicas.valueStream().anyMatch(s -> s.asText().equals("ONLINE")))
        .count();
  }

  /** Makes a server the only one of a tenant that bears its name. */
  void dedicate(String server, String tenant) throws IOException, InterruptedException {
    String path = "/instances/%s/updateTags?tags=%s_REALTIME".formatted(server, tenant);
    http.send("PUT", path, JsonUtils.newObjectNode());
  }
}
