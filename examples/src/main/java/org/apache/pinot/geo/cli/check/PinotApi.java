package org.apache.pinot.geo.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.spi.utils.JsonUtils;
import org.jspecify.annotations.Nullable;

/** JSON over HTTP to a controller or a broker, within one of Pinot's databases. */
record PinotApi(URI base, @Nullable String authorization, String database) {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(Duration.ofSeconds(5))
          .build();

  /** Any status but 200. */
  static final class Refusal extends IOException {
    final int status;

    Refusal(HttpResponse<String> response) {
      super(
          "%s answered %d: %s"
              .formatted(
                  response.uri(),
                  response.statusCode(),
                  StringUtils.abbreviate(StringUtils.normalizeSpace(response.body()), 300)));
      status = response.statusCode();
    }
  }

  PinotApi inDatabase(String name) {
    return new PinotApi(base, authorization, name);
  }

  /** Another node of the cluster, reached by the same scheme. */
  PinotApi at(String host, String port) {
    return new PinotApi(
        URI.create(base.getScheme() + "://" + host + ":" + port), authorization, database);
  }

  static String encode(String name) {
    return URLEncoder.encode(name, UTF_8).replace("+", "%20");
  }

  JsonNode get(String path) throws IOException {
    return send(request(path).build());
  }

  JsonNode post(String path, String json) throws IOException {
    return send(
        request(path)
            .header("Content-Type", "application/json")
            .POST(BodyPublishers.ofString(json))
            .build());
  }

  /** Errors of the query itself are left in the response. */
  JsonNode query(String path, String sql) throws IOException {
    return post(path, JsonUtils.newObjectNode().put("sql", sql).toString());
  }

  private HttpRequest.Builder request(String path) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(StringUtils.stripEnd(base.toString(), "/") + path))
            .timeout(Duration.ofMinutes(1))
            .header("Database", database);
    return authorization == null ? request : request.header("Authorization", authorization);
  }

  private static JsonNode send(HttpRequest request) throws IOException {
    HttpResponse<String> response;
    try {
      response = CLIENT.send(request, BodyHandlers.ofString());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted while asking " + request.uri());
    } catch (IOException e) {
      throw new IOException("No answer from " + request.uri() + " (" + e + ")", e);
    }
    if (response.statusCode() != 200) {
      throw new Refusal(response);
    }
    try {
      return JsonUtils.stringToJsonNode(response.body());
    } catch (IOException e) {
      throw new IOException(request.uri() + " did not answer in JSON, as Pinot does", e);
    }
  }
}
