package org.apache.pinot.geo.cluster;

import static org.apache.pinot.geo.cluster.BruteForce.assertRows;
import static org.apache.pinot.geo.cluster.BruteForce.metres;
import static org.apache.pinot.geo.cluster.LocalCluster.SMALL_JVM;
import static org.apache.pinot.geo.cluster.RunningCluster.ENGINES;
import static org.apache.pinot.geo.cluster.RunningCluster.operatorName;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.apache.pinot.geo.cluster.Distribution.Plugins;
import org.apache.pinot.geo.cluster.LocalCluster.Instance;
import org.junit.jupiter.api.Test;

/** The jars go onto a running stock cluster, node by node, and come off again. */
class RollingIT {
  // Stock's index is right for this circle, which is not so for every one.
  private static final String NEARBY =
      "SELECT COUNT(*) FROM trips WHERE tripId < 15000"
          + " AND ST_Distance(geo, ST_Point(-73.98, 40.76, 1)) < 1500";

  private RunningCluster cluster;
  private ExampleTable trips;
  private volatile boolean done;

  @Test
  void queriesAreAnsweredThroughoutInstallAndRemoval() throws Exception {
    try (RunningCluster stock = new RunningCluster("rolling", Plugins.STOCK)) {
      cluster = stock;
      trips = ExampleTable.read("trips-per-zone", "trips").forStock(6).replicated(2);
      List<JsonNode> rows = trips.sample();
      cluster.api.create(trips);
      cluster.api.ingest(trips, rows.subList(0, 7000));
      cluster.api.ingest(trips, rows.subList(7000, 15000));
      cluster.awaitRows(trips, 15000);
      FutureTask<Integer> client = new FutureTask<>(() -> keepAsking(rows.subList(0, 15000)));
      new Thread(client).start();
      try {
        assertFalse(usesOurIndex());
        assertCheck("exit 1", "Controller: MISSING", cluster.broker.id + ": MISSING");
        roll(Plugins.WITH_GEO);
        // A server brings its segments up to date as it loads them.
        assertTrue(usesOurIndex());
        assertCheck(
            "Controller: live",
            cluster.broker.id + ": live",
            "reload\n  none\n",
            "removed\n  none\n");
        cluster.api.ingest(trips, rows.subList(15000, rows.size()));
        cluster.awaitRows(trips, rows.size());

        roll(Plugins.STOCK);
        assertFalse(usesOurIndex());
        String everyTrip = NEARBY.replace("15000", "20000");
        assertRows(nearby(rows), cluster.ask(everyTrip), "with a segment that we built");
      } finally {
        done = true;
      }
      assertTrue(client.get() > 0);
    }
  }

  private boolean usesOurIndex() throws Exception {
    return cluster.plan("EXPLAIN PLAN FOR " + NEARBY).contains(operatorName(Examples.GEO_INDEX));
  }

  /** Restarts every node. A new broker takes over from the old, as behind a load balancer. */
  private void roll(Plugins plugins) throws Exception {
    cluster.controller.node().stop();
    cluster.controller.start(plugins);
    Instance next = cluster.nodes.broker(SMALL_JVM).start(plugins);
    cluster.controller.awaitHealthy();
    next.awaitHealthy();
    Waiting.until("the new broker routes", () -> Answer.from(next.http, NEARBY).count() > 0);
    Instance old = cluster.broker;
    synchronized (this) {
      cluster.broker = next;
    }
    old.node().stop();
    for (Instance server : cluster.servers) {
      server.node().stop();
      server.start(plugins).awaitHealthy();
      cluster.api.awaitSettled(trips);
      Waiting.until(
          "the broker routes to " + server.id,
          () -> next.http.text("/debug/routingTable/trips").contains(server.id));
      boolean last = server == cluster.servers.get(1);
      assertCheck(
          cluster.servers.get(0).id + state(plugins == Plugins.WITH_GEO),
          cluster.servers.get(1).id + state((plugins == Plugins.WITH_GEO) == last));
    }
  }

  private static String state(boolean installed) {
    return installed ? ": live" : ": MISSING";
  }

  private void assertCheck(String... expected) {
    String report = cluster.check();
    for (String part : expected) {
      assertTrue(report.contains(part), "no " + part + " in " + report);
    }
  }

  /** Ends at the first query that fails or is wrong; there are no retries. */
  private int keepAsking(List<JsonNode> rows) throws Exception {
    List<List<Long>> expected = nearby(rows);
    int asked = 0;
    while (!done) {
      String sql = ENGINES.get(asked++ % 2) + NEARBY;
      synchronized (this) {
        assertRows(expected, cluster.ask(sql), sql);
      }
      Thread.sleep(200);
    }
    return asked;
  }

  private static List<List<Long>> nearby(List<JsonNode> rows) {
    return List.of(List.of(rows.stream().filter(r -> metres(r, -73.98, 40.76) < 1500).count()));
  }
}
