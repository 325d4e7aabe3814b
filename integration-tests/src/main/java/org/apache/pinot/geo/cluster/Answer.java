package org.apache.pinot.geo.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.spi.utils.JsonUtils;

/** A broker's response that holds no error and lacks no server's part. */
record Answer(JsonNode json) {
  static Answer of(String sql, JsonNode json) throws IOException {
    if (!json.path("exceptions").isEmpty() || json.path("partialResult").asBoolean()) {
      throw new IOException(sql + "\nfailed: " + json.path("exceptions"));
    }
    return new Answer(json);
  }

  static Answer from(Http broker, String sql) throws IOException, InterruptedException {
    return of(sql, broker.send("POST", "/query/sql", JsonUtils.newObjectNode().put("sql", sql)));
  }

  /** Whole numbers come as {@code Long}, others as {@code Double}, and all else as text. */
  List<List<Object>> rows() {
    List<List<Object>> rows = new ArrayList<>();
    for (JsonNode row : json.at("/resultTable/rows")) {
      rows.add(row.valueStream().map(Answer::cell).toList());
    }
    return rows;
  }

  /** The first cell. An empty table answers a count with no row at all. */
  long count() {
    return json.at("/resultTable/rows/0/0").asLong();
  }

  private static Object cell(JsonNode value) {
    if (value.isIntegralNumber()) {
      return value.asLong();
    }
    if (value.isNumber()) {
      return value.asDouble();
    }
    return value.isArray() ? value.toString() : value.asText();
  }
}
