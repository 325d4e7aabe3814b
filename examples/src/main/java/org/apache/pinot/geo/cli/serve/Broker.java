package org.apache.pinot.geo.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.common.utils.request.RequestUtils;
import org.apache.pinot.geo.cli.engine.Engine;

/** Answers the JSON body of a {@code POST /query/sql}, in the format of Pinot's broker. */
public interface Broker {
  Reply answer(JsonNode request) throws IOException, InterruptedException;

  static Broker embedded(Engine engine) {
    return request -> {
      Map<String, String> options =
          RequestUtils.getOptionsFromString(request.path("queryOptions").asText(""));
      String json = engine.execute(request.path("sql").asText(), options).toJsonString();
      return new Reply(200, Reply.JSON, json.getBytes(UTF_8));
    };
  }

  static Broker remote(URI url) {
    HttpClient client =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();
    URI endpoint = URI.create(StringUtils.stripEnd(url.toString(), "/") + "/query/sql");
    return request -> {
      HttpRequest post =
          HttpRequest.newBuilder(endpoint)
              .header("Content-Type", Reply.JSON)
              .timeout(Duration.ofMinutes(5))
              .POST(HttpRequest.BodyPublishers.ofString(request.toString()))
              .build();
      try {
        HttpResponse<byte[]> response = client.send(post, HttpResponse.BodyHandlers.ofByteArray());
        return new Reply(response.statusCode(), Reply.JSON, response.body());
      } catch (IOException e) {
        return Reply.error(502, "The broker at " + url.getHost() + " did not answer: " + e);
      }
    };
  }
}
