package org.apache.pinot.geo.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.apache.pinot.geo.cluster.Distribution.Plugins;

/** One cluster with our jars and the examples' tables, which ends with the JVM. */
record SharedCluster(RunningCluster cluster, Examples examples) {
  private static SharedCluster shared;

  static synchronized SharedCluster get() throws Exception {
    if (shared == null) {
      shared = new SharedCluster(new RunningCluster("cluster", Plugins.WITH_GEO), new Examples());
      shared.load();
    }
    return shared;
  }

  private void load() throws Exception {
    for (ExampleTable table : examples.tables) {
      List<JsonNode> rows = examples.rows(table.name());
      if (table.isStream()) {
        cluster.createStream(table, rows.size() * 3 / 10);
        cluster.publish(table, rows);
      } else {
        cluster.api.create(table);
        // Two segments, so that both servers have a part.
        int half = table.config().path("isDimTable").asBoolean() ? 0 : rows.size() / 2;
        if (half > 0) {
          cluster.api.ingest(table, rows.subList(0, half));
        }
        cluster.api.ingest(table, rows.subList(half, rows.size()));
      }
    }
    awaitLoaded();
  }

  void awaitLoaded() throws Exception {
    for (ExampleTable table : examples.tables) {
      cluster.awaitRows(table, examples.rows(table.name()).size());
    }
  }
}
