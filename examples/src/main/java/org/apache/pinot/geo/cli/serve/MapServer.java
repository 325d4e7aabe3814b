package org.apache.pinot.geo.cli.serve;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.pinot.geo.cli.input.InputException;
import org.apache.pinot.spi.utils.JsonUtils;

/** Serves the map page and {@code POST /query/sql}, to this machine and to its own page only. */
public final class MapServer implements AutoCloseable {
  private static final int LARGEST_REQUEST = 16 << 20;
  private static final String LEAFLET = "/META-INF/resources/webjars/leaflet/1.9.4/dist/";
  private static final Map<String, String> FILES =
      Map.of(
          "/", "/map/index.html",
          "/map.css", "/map/map.css",
          "/page.js", "/map/page.js",
          "/queries.js", "/map/queries.js",
          "/drawing.js", "/map/drawing.js",
          "/leaflet.css", LEAFLET + "leaflet.css",
          "/leaflet.js", LEAFLET + "leaflet.js");
  private static final Map<String, String> TYPES =
      Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");

  /** Another site can point its own name at this machine; its requests then carry that name. */
  private static final Pattern LOCAL_HOST =
      Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** Takes the port, where 0 is any that is free. */
  public MapServer(int port) throws IOException {
    // Otherwise a reply's body waits some 40 ms behind its headers.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    } catch (BindException e) {
      throw new InputException(
          "cannot listen on port " + port + " (" + e.getMessage() + "); choose one with --port");
    }
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  public void start(Broker broker, MapSettings settings) {
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            send(exchange, reply(exchange, broker, settings), settings);
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
          }
        });
    server.setExecutor(threads);
    server.start();
  }

  private static Reply reply(HttpExchange exchange, Broker broker, MapSettings settings)
      throws IOException, InterruptedException {
    String host = exchange.getRequestHeaders().getFirst("Host");
    String origin = exchange.getRequestHeaders().getFirst("Origin");
    if (host == null
        || !LOCAL_HOST.matcher(host).matches()
        || (origin != null && !origin.equals("http://" + host))) {
      return Reply.error(403, "Only this server's own page and local programs may use it");
    }
    String path = exchange.getRequestURI().getPath();
    String method = path.equals("/query/sql") ? "POST" : "GET";
    if (!exchange.getRequestMethod().equals(method)) {
      exchange.getResponseHeaders().set("Allow", method);
      return Reply.error(405, "Use " + method);
    }
    if (method.equals("POST")) {
      return query(exchange.getRequestBody().readNBytes(LARGEST_REQUEST + 1), broker);
    }
    if (path.equals("/settings.json")) {
      return Reply.json(200, settings);
    }
    String file = FILES.get(path);
    if (file == null) {
      return Reply.error(404, "Not found");
    }
    String type = TYPES.get(FilenameUtils.getExtension(file)) + "; charset=utf-8";
    return new Reply(200, type, IOUtils.resourceToByteArray(file));
  }

  private static Reply query(byte[] body, Broker broker) throws IOException, InterruptedException {
    if (body.length > LARGEST_REQUEST) {
      return Reply.error(413, "A request may have at most " + (LARGEST_REQUEST >> 20) + " MiB");
    }
    try {
      JsonNode request = JsonUtils.bytesToJsonNode(body);
      return request.path("sql").isTextual()
          ? broker.answer(request)
          : Reply.error(400, "The body must be JSON such as {\"sql\": \"SELECT 1\"}");
    } catch (JsonProcessingException e) {
      return Reply.error(400, "The body is not JSON: " + e.getOriginalMessage());
    } catch (IllegalArgumentException e) {
      return Reply.error(400, String.valueOf(e.getMessage()));
    }
  }

  private static void send(HttpExchange exchange, Reply reply, MapSettings settings)
      throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", reply.type());
    headers.set("Cache-Control", "no-store");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Cross-Origin-Resource-Policy", "same-origin");
    headers.set(
        "Content-Security-Policy",
        "default-src 'self'; frame-ancestors 'none'; img-src data:"
            + (settings.tiles() == null ? "" : " http: https:"));
    exchange.sendResponseHeaders(reply.status(), 0);
    exchange.getResponseBody().write(reply.body());
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
