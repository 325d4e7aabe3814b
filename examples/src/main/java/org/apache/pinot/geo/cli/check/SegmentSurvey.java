package org.apache.pinot.geo.cli.check;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.pinot.geo.index.status.IndexState;

/** Asks a table's servers, through a broker, about the first row of each of their segments. */
final class SegmentSurvey {
  /** A query reaches one replica of each segment, and other traffic decides which. */
  private static final int TRIES_PER_REPLICA = 8;

  private record Replica(String server, String segment) {}

  /** The plugin's version on each server that answered. */
  final Map<String, String> versions = new TreeMap<>();

  /** The servers that the controller lists for the table. */
  final Set<String> servers = new TreeSet<>();

  final Set<String> errors = new TreeSet<>();
  final Set<String> segmentsToReload = new TreeSet<>();
  final Set<String> columnsBeyondStock = new TreeSet<>();
  private final Set<Replica> unreached = new HashSet<>();
  private final PinotApi controller;
  private final DeclaredTable table;
  private int segments;
  private int replication;

  SegmentSurvey(PinotApi controller, DeclaredTable table) throws IOException {
    this.controller = controller;
    this.table = table;
    JsonNode view = controller.get("/tables/" + PinotApi.encode(table.name()) + "/externalview");
    JsonNode placed = view.path(table.config().path("tableType").asText());
    placed.forEachEntry(
        (segment, replicas) -> {
          segments++;
          replication = Math.max(replication, replicas.size());
          replicas.forEachEntry(
              (server, state) -> {
                servers.add(server);
                // A consuming segment may have no row yet, so it is not waited for.
                if (state.asText().equals("ONLINE")) {
                  unreached.add(new Replica(server, segment));
                }
              });
        });
  }

  void run() throws IOException {
    List<String> columns = table.indexedColumns();
    String sql =
        ("SET skipUpsert = true; SELECT pinotGeoServer(), pinotGeoVersion(), $segmentName%s"
                + " FROM %s WHERE $docId = 0 LIMIT %d")
            .formatted(
                columns.stream()
                    .map(column -> ", pinotGeoIndexState(" + quote(column) + ")")
                    .collect(joining()),
                Arrays.stream(table.name().split("\\.", 2))
                    .map(SegmentSurvey::quote)
                    .collect(joining(".")),
                2 * segments);
    for (int tries = 0; tries < TRIES_PER_REPLICA * replication; tries++) {
      JsonNode response = controller.query("/sql", sql);
      response.path("exceptions").forEach(error -> errors.add(error.path("message").asText()));
      response.at("/resultTable/rows").forEach(row -> note(row, columns));
      if (unreached.isEmpty() && versions.keySet().containsAll(servers)) {
        return;
      }
    }
  }

  private void note(JsonNode row, List<String> columns) {
    Replica replica = new Replica(row.get(0).asText(), row.get(2).asText());
    versions.put(replica.server(), row.get(1).asText());
    unreached.remove(replica);
    for (int i = 0; i < columns.size(); i++) {
      String state = row.get(3 + i).asText();
      if (state.equals(IndexState.NONE)) {
        segmentsToReload.add(replica.segment());
      } else if (state.equals(IndexState.MIXED)) {
        columnsBeyondStock.add(columns.get(i));
      }
    }
  }

  int segments() {
    return segments;
  }

  int unreached() {
    return unreached.size();
  }

  private static String quote(String identifier) {
    return '"' + identifier.replace("\"", "\"\"") + '"';
  }
}
