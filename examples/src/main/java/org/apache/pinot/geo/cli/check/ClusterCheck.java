package org.apache.pinot.geo.cli.check;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.pinot.spi.utils.builder.TableNameBuilder;
import org.jspecify.annotations.Nullable;

/** Finds out how far the plugin is installed on a cluster. It changes nothing there. */
public final class ClusterCheck {
  private static final String LIVE = "live";
  private static final String MISSING = "MISSING: add the jars and restart it";
  private static final String NO_ROWS = "not asked: it serves no rows yet";
  private static final String UNKNOWN_FUNCTION = "Unsupported function";
  private static final String TABLE_WITH_OUR_FUNCTION =
      """
      {"tableName": "pinotGeoCheck",
       "schema": {"schemaName": "pinotGeoCheck",
                  "dimensionFieldSpecs": [{"name": "geo", "dataType": "BYTES"}]},
       "offline": {"tableName": "pinotGeoCheck", "tableType": "OFFLINE", "tenants": {},
                   "segmentsConfig": {"replication": "1"}, "tableIndexConfig": {},
                   "ingestionConfig": {"transformConfigs": [
                     {"columnName": "geo", "transformFunction": "latLngToPoint(lat, lng)"}]}}}
      """;

  private final PinotApi controller;
  private final Map<String, String> nodes = new TreeMap<>();
  private final List<String> reloads = new ArrayList<>();
  private final List<String> obstacles = new ArrayList<>();

  private ClusterCheck(PinotApi controller) {
    this.controller = controller;
  }

  /** {@code authorization} is that header's value, sent to the controller and its brokers. */
  public static ClusterCheck run(URI controller, @Nullable String authorization)
      throws IOException {
    ClusterCheck check = new ClusterCheck(new PinotApi(controller, authorization, "default"));
    check.askNodes();
    check.askTables();
    return check;
  }

  /** Whether every node that could be asked has the plugin, and no segment lacks the index. */
  public boolean passed() {
    return reloads.isEmpty()
        && nodes.values().stream().allMatch(s -> s.startsWith(LIVE) || s.equals(NO_ROWS));
  }

  public List<String> report() {
    List<String> lines = new ArrayList<>();
    List<String> states = new ArrayList<>();
    nodes.forEach((node, state) -> states.add(node + ": " + state));
    addSection(lines, "Plugin", states);
    addSection(lines, "Segments to reload", reloads);
    addSection(lines, "To change before the jars are removed", obstacles);
    return lines;
  }

  private static void addSection(List<String> lines, String title, List<String> items) {
    lines.add(title);
    for (String item : items.isEmpty() ? List.of("none") : items) {
      lines.add("  " + StringUtils.normalizeSpace(item));
    }
  }

  private void askNodes() throws IOException {
    Set<String> running = new TreeSet<>();
    controller.get("/liveinstances").path("instances").forEach(id -> running.add(id.asText()));
    for (JsonNode instance : controller.get("/instances").path("instances")) {
      String id = instance.asText();
      if (id.startsWith("Broker_")) {
        nodes.put(id, running.contains(id) ? askBroker(id) : "DOWN");
      } else if (id.startsWith("Server_")) {
        nodes.put(id, running.contains(id) ? NO_ROWS : "DOWN");
      }
    }
    nodes.put("Controller", askController());
  }

  private String askController() throws IOException {
    try {
      controller.post(
          "/tableConfigs/validate?validationTypesToSkip=TENANT,MINION_INSTANCES",
          TABLE_WITH_OUR_FUNCTION);
      return LIVE;
    } catch (PinotApi.Refusal e) {
      return e.status == 400 && e.toString().contains("latLngToPoint")
          ? MISSING
          : "UNKNOWN: " + e.getMessage();
    }
  }

  /** A query with no table is answered by the broker, if it knows the function. */
  private String askBroker(String id) throws IOException {
    JsonNode instance = controller.get("/instances/" + PinotApi.encode(id));
    String host = Strings.CS.removeStart(instance.path("hostName").asText(), "Broker_");
    try {
      JsonNode response =
          controller
              .at(host, instance.path("port").asText())
              .query("/query/sql", "SELECT ST_X(ST_Point(7, 0))");
      if (response.at("/resultTable/rows/0/0").asInt() == 7) {
        return LIVE;
      }
      String error = response.at("/exceptions/0/message").asText();
      return error.contains("FROM clause") ? MISSING : "UNKNOWN: " + error;
    } catch (IOException | IllegalArgumentException e) {
      return "UNKNOWN: " + e.getMessage();
    }
  }

  private void askTables() throws IOException {
    for (JsonNode database : controller.get("/databases")) {
      PinotApi api = controller.inDatabase(database.asText());
      for (JsonNode name : api.get("/tables").path("tables")) {
        String path =
            "/tables/" + PinotApi.encode(TableNameBuilder.extractRawTableName(name.asText()));
        JsonNode schema = api.get(path + "/schema");
        for (JsonNode config : api.get(path)) {
          ask(api, new DeclaredTable(config, schema));
        }
      }
    }
  }

  private void ask(PinotApi api, DeclaredTable table) throws IOException {
    table.obstaclesToRemoval().forEach(remedy -> obstacles.add(table.name() + ": " + remedy));
    SegmentSurvey survey = new SegmentSurvey(api, table);
    boolean indexed = !table.indexedColumns().isEmpty();
    if (!indexed && survey.servers.stream().map(nodes::get).noneMatch(NO_ROWS::equals)) {
      return;
    }
    survey.run();
    noteServers(survey);
    if (!survey.segmentsToReload.isEmpty()) {
      reloads.add(
          "%1$s: %2$d of %3$d segments lack the index; POST /segments/%1$s/reload"
              .formatted(table.name(), survey.segmentsToReload.size(), survey.segments()));
    }
    if (indexed && survey.unreached() > 0 && !survey.errors.isEmpty()) {
      reloads.add(
          "%s: unknown for %d segment replicas (%s)"
              .formatted(table.name(), survey.unreached(), survey.errors.iterator().next()));
    }
    for (String column : survey.columnsBeyondStock) {
      obstacles.add(
          "%s: drop h3 from column %s and reload, since it holds more than valid points"
              .formatted(table.name(), column));
    }
  }

  /** A server's error does not name it, so it is laid to the servers that sent no row. */
  private void noteServers(SegmentSurvey survey) {
    survey.versions.forEach((server, version) -> nodes.put(server, LIVE + ", " + version));
    if (!survey.errors.isEmpty()) {
      String state =
          survey.errors.stream().anyMatch(error -> error.contains(UNKNOWN_FUNCTION))
              ? MISSING
              : "UNKNOWN: " + survey.errors.iterator().next();
      survey.servers.forEach(server -> nodes.replace(server, NO_ROWS, state));
    }
  }
}
