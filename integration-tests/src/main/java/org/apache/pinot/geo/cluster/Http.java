package org.apache.pinot.geo.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import org.apache.pinot.spi.utils.JsonUtils;

/** Requests to one port of this machine. Any status but 200 is an {@link IOException}. */
record Http(int port) {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  String url() {
    return "http://localhost:" + port;
  }

  String text(String path) throws IOException, InterruptedException {
    return send(request(path));
  }

  JsonNode get(String path) throws IOException, InterruptedException {
    return JsonUtils.stringToJsonNode(text(path));
  }

  JsonNode send(String method, String path, JsonNode body)
      throws IOException, InterruptedException {
    return send(method, path, "application/json", JsonUtils.objectToBytes(body));
  }

  JsonNode send(String method, String path, String contentType, byte[] body)
      throws IOException, InterruptedException {
    return JsonUtils.stringToJsonNode(
        send(
            request(path)
                .header("Content-Type", contentType)
                .method(method, BodyPublishers.ofByteArray(body))));
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(url() + path)).timeout(Duration.ofMinutes(2));
  }

  private static String send(HttpRequest.Builder request) throws IOException, InterruptedException {
    HttpResponse<String> response = CLIENT.send(request.build(), BodyHandlers.ofString());
    if (response.statusCode() != 200) {
      throw new IOException(response + ": " + response.body());
    }
    return response.body();
  }
}
