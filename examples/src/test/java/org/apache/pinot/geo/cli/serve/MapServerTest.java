package org.apache.pinot.geo.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import org.apache.pinot.geo.cli.engine.Engine;
import org.apache.pinot.geo.cli.input.InputException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The HTTP side. The page and a real client are tested in src/test/js. */
class MapServerTest {
  private static final MapSettings SETTINGS =
      new MapSettings(List.of(), List.of(), "geo", null, "");
  private static final String QUERY = "{\"sql\": \"SELECT ST_X(ST_Point(7, 8))\"}";

  private static Engine engine;
  private static MapServer server;

  @BeforeAll
  static void start() throws IOException {
    engine = new Engine();
    server = new MapServer(0);
    server.start(Broker.embedded(engine), SETTINGS);
  }

  @AfterAll
  static void stop() {
    server.close();
    engine.close();
  }

  /** By hand, because Java's HTTP clients do not let a caller set Host. */
  private static String send(MapServer to, String request, String host, String origin, String body)
      throws IOException {
    URI url = URI.create(to.url());
    try (Socket socket = new Socket(url.getHost(), url.getPort())) {
      String text =
          "%s HTTP/1.0\r\nHost: %s\r\n%sContent-Length: %d\r\n\r\n%s"
              .formatted(
                  request,
                  host,
                  origin == null ? "" : "Origin: " + origin + "\r\n",
                  body.length(),
                  body);
      socket.getOutputStream().write(text.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  private static String post(MapServer to, String body) throws IOException {
    return send(to, "POST /query/sql", "localhost", null, body);
  }

  @ParameterizedTest
  @CsvSource({
    "POST /query/sql, localhost:9, , 200",
    "POST /query/sql, 127.0.0.1:9, http://127.0.0.1:9, 200",
    "POST /query/sql, 127.0.0.1:9, http://127.0.0.1:10, 403",
    "POST /query/sql, localhost:9, https://other.test, 403",
    "POST /query/sql, localhost:9, null, 403",
    "POST /query/sql, other.test:9, http://other.test:9, 403",
    "GET /settings.json, localhost.other.test, , 403",
    "GET /query/sql?sql=SELECT+1, localhost, , 405",
    "GET /leaflet.js, localhost, , 200",
    "GET /../log4j2.properties, localhost, , 404"
  })
  void onlyItsOwnPageAndLocalProgramsAreServed(
      String request, String host, String origin, int status) throws IOException {
    String response = send(server, request, host, origin, request.startsWith("POST") ? QUERY : "");
    assertEquals("HTTP/1.1 " + status, response.substring(0, 12));
  }

  @Test
  void badRequestsAreRefusedWithTheCause() throws IOException {
    assertTrue(post(server, "SELECT 1").contains("The body is not JSON"));
    assertTrue(post(server, "").contains("The body must be JSON"));
    assertTrue(post(server, " ".repeat((16 << 20) + 1)).contains("at most 16 MiB"));
  }

  @Test
  void queriesAreForwardedToARemoteBroker() throws IOException {
    try (MapServer front = new MapServer(0)) {
      try (MapServer cluster = new MapServer(0)) {
        cluster.start(Broker.embedded(engine), SETTINGS);
        front.start(Broker.remote(URI.create(cluster.url() + "/")), SETTINGS);
        assertTrue(post(front, QUERY).contains("\"rows\":[[7.0]]"));
      }
      assertTrue(post(front, QUERY).contains("did not answer"));
    }
  }

  @Test
  void portInUseIsNamed() {
    int port = URI.create(server.url()).getPort();
    String message = assertThrows(InputException.class, () -> new MapServer(port)).getMessage();
    assertTrue(message.contains("port " + port), message);
  }
}
