package org.apache.pinot.geo.cli.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetSocketAddress;
import java.util.List;
import org.apache.pinot.geo.cli.Main;
import org.apache.pinot.spi.utils.JsonUtils;
import org.junit.jupiter.api.Test;

/** What needs no cluster. The cluster test runs the command against one. */
class CheckTest {
  private static DeclaredTable table(String config) throws IOException {
    return new DeclaredTable(JsonUtils.stringToJsonNode(config), JsonUtils.newObjectNode());
  }

  @Test
  void findsOurFunctionsButNotStocksOrQuotedText() throws IOException {
    DeclaredTable table =
        table(
            """
            {"ingestionConfig": {
              "filterConfig": {"filterFunction": "st_x (geo) > 0"},
              "transformConfigs": [
                {"transformFunction": "geoToH3(LAT_LNG_TO_POINT(a, b), 5)"},
                {"transformFunction": "geoToH3(stPoint(b, a), 5)"},
                {"transformFunction": "concat(name, 'ST_X(geo)')"}]}}
            """);
    assertEquals(
        List.of(
            "replace st_x (geo) > 0 in the table config",
            "replace geoToH3(LAT_LNG_TO_POINT(a, b), 5) in the table config"),
        table.obstaclesToRemoval());
  }

  @Test
  void findsDeclarationsThatStockCannotRead() throws IOException {
    DeclaredTable table =
        table(
            """
            {"fieldConfigList": [
              {"name": "plain", "indexes": {"h3": {"resolution": [5]}}},
              {"name": "older", "indexTypes": ["H3"], "properties": {"resolutions": "5,9"}},
              {"name": "off", "indexes": {"h3": {"disabled": true}}},
              {"name": "bare", "indexes": {"h3": {}}},
              {"name": "plural", "indexes": {"h3": {"resolutions": [5]}}},
              {"name": "spaced", "indexTypes": ["H3"], "properties": {"resolutions": "5, 9"}}]}
            """);
    assertEquals(List.of("plain", "older", "bare", "plural", "spaced"), table.indexedColumns());
    assertEquals(
        List.of("bare", "plural", "spaced"),
        table.obstaclesToRemoval().stream().map(remedy -> remedy.split(" ")[5]).toList());
  }

  @Test
  void refusalIsOneLineAndAFailure() throws IOException {
    HttpServer controller = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    controller.createContext("/", exchange -> exchange.sendResponseHeaders(401, -1));
    controller.start();
    try {
      String url = "http://127.0.0.1:" + controller.getAddress().getPort();
      assertFails(url, 1, "answered 401");
    } finally {
      controller.stop(0);
    }
    assertFails("controller", 2, "must be an http or https URL");
  }

  private static void assertFails(String url, int status, String message) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    assertEquals(status, Main.run(out, out, "check", "--controller", url));
    assertEquals(1, text.toString().lines().count(), text.toString());
    assertTrue(text.toString().contains(message), text.toString());
  }
}
