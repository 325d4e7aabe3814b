package org.apache.pinot.geo.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import org.apache.pinot.spi.utils.JsonUtils;

/** An HTTP response. */
@SuppressWarnings("ArrayRecordComponent") // Sent once and never compared.
public record Reply(int status, String type, byte[] body) {
  static final String JSON = "application/json";

  static Reply json(int status, Object value) {
    return new Reply(status, JSON, JsonUtils.objectToJsonNode(value).toString().getBytes(UTF_8));
  }

  /** In the form of the errors of Pinot's own HTTP layer. */
  static Reply error(int status, String message) {
    return json(status, Map.of("code", status, "error", message));
  }
}
