package org.apache.pinot.geo.cluster;

import static org.apache.pinot.geo.cluster.BruteForce.assertRows;
import static org.apache.pinot.geo.cluster.BruteForce.metres;
import static org.apache.pinot.geo.cluster.RunningCluster.ENGINES;
import static org.apache.pinot.geo.cluster.RunningCluster.SCAN;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import org.apache.pinot.geo.cluster.Distribution.Plugins;
import org.apache.pinot.geo.cluster.LocalCluster.Instance;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Tables fed by Kafka, through segment commits and a crash. */
class StreamIT {
  private static RunningCluster cluster;

  @BeforeAll
  static void start() throws Exception {
    cluster = SharedCluster.get().cluster();
  }

  @Test
  void upsertsShowOnlyLatestPositionsThroughCommits() throws Exception {
    ExampleTable fleet =
        ExampleTable.read("orders-near-you", "couriers").named("fleet").replicated(2);
    List<JsonNode> reports = fleet.sample();
    cluster.createStream(fleet, 700);
    // Not a multiple of the fleet's size, so the latest rows lie in several segments.
    int step = 1150;
    for (int sent = step; sent <= reports.size(); sent += step) {
      cluster.publish(fleet, reports.subList(sent - step, sent));
      cluster.awaitRows(fleet, sent);
      assertCircles(fleet, "courierId", BruteForce.latest(reports.subList(0, sent)));
    }
    Waiting.until("segments are committed", () -> cluster.api.committed(fleet) >= 4);
  }

  @Test
  void serverKilledInMidIngestLosesAndDoublesNoRow() throws Exception {
    // One replica, so that the other server cannot cover for the one that is killed.
    ExampleTable table = ExampleTable.read("orders-near-you", "orders").named("crashing");
    List<JsonNode> orders = table.sample();
    cluster.createStream(table, 2300);
    cluster.publish(table, orders.subList(0, 8000));
    cluster.awaitRows(table, 8000);

    Instance server = cluster.servers.get(0);
    cluster.publish(table, orders.subList(8000, 14000));
    Waiting.until("more rows arrive", () -> count(table) > 8000);
    server.node().kill();
    assertThrows(IOException.class, () -> count(table), "the killed server held none of the rows");
    cluster.publish(table, orders.subList(14000, orders.size()));
    server.start(Plugins.WITH_GEO).awaitHealthy();

    cluster.awaitRows(table, orders.size());
    assertCircles(table, "orderId", orders);
    SharedCluster.get().awaitLoaded();
  }

  private static long count(ExampleTable table) throws Exception {
    return cluster.ask("SELECT COUNT(*) FROM " + table.name()).count();
  }

  /** The widest circle holds every row. */
  private static void assertCircles(ExampleTable table, String id, Collection<JsonNode> rows)
      throws Exception {
    for (int radius : new int[] {3000, 8000, 200_000}) {
      List<List<Long>> expected =
          rows.stream()
              .filter(row -> metres(row, -122.41, 37.78) < radius)
              .map(row -> List.of(row.get(id).asLong()))
              .toList();
      String from =
          " FROM %s WHERE ST_Distance(geo, ST_Point(-122.41, 37.78, 1)) < %d"
              .formatted(table.name(), radius);
      for (String engine : ENGINES) {
        for (String settings : List.of(engine, engine + SCAN)) {
          String ids = settings + "SELECT " + id + from + " ORDER BY " + id + " LIMIT 100000";
          assertRows(expected, cluster.ask(ids), ids);
          String count = settings + "SELECT COUNT(*)" + from;
          assertRows(List.of(List.of((long) expected.size())), cluster.ask(count), count);
        }
      }
    }
  }
}
