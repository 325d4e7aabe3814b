package org.apache.pinot.geo.cluster;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.spi.utils.JsonUtils;
import org.junit.jupiter.api.Test;

/** {@code pinot-geo check} on a cluster that has the jars. {@link RollingIT} covers the rest. */
class CheckIT {
  @Test
  void namesSegmentsToReloadAndWhatBlocksRemoval() throws Exception {
    RunningCluster cluster = SharedCluster.get().cluster();
    ExampleTable table = ExampleTable.read("trips-per-zone", "trips").named("late").replicated(2);
    List<JsonNode> rows = new ArrayList<>(table.sample().subList(0, 100));
    rows.add(JsonUtils.newObjectNode().put("tripId", -1).put("ts", System.currentTimeMillis()));
    JsonNode fields = table.config().remove("fieldConfigList");
    cluster.api.create(table);
    cluster.api.ingest(table, rows);
    cluster.awaitRows(table, rows.size());
    String before = cluster.check();
    assertTrue(before.startsWith("exit 0"), before);
    assertTrue(before.contains("late_OFFLINE: replace latLngToPoint(lat, lng)"), before);
    assertFalse(before.contains("geoToH3") || before.contains("zones_"), before);

    table.config().set("fieldConfigList", fields);
    table.config().withObject("/fieldConfigList/0/indexes/h3").removeAll();
    cluster.api.update(table);
    String declared = cluster.check();
    assertTrue(declared.startsWith("exit 1"), declared);
    assertTrue(declared.contains("late_OFFLINE: 1 of 1 segments lack the index"), declared);
    assertTrue(declared.contains("late_OFFLINE: declare the index of column geo"), declared);

    cluster.api.reload(table);
    Waiting.until("the reload is done", () -> cluster.check().startsWith("exit 0"));
    String reloaded = cluster.check();
    assertTrue(reloaded.contains("late_OFFLINE: drop h3 from column geo"), reloaded);
    assertFalse(reloaded.contains("trips_OFFLINE: drop"), reloaded);
  }
}
