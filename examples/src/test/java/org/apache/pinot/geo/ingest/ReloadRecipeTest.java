package org.apache.pinot.geo.ingest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.testing.Docs;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.utils.JsonUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The recipe of docs/ingest.md that needs the transforms and the index together. */
class ReloadRecipeTest {
  @Test
  void oneReloadAddsThePointAndItsIndex(@TempDir Path dir) throws IOException {
    List<String> blocks = Docs.blocks("docs/ingest.md", "json");
    Schema schema = Schema.fromString(blocks.get(0));
    List.of("geo", "cell").forEach(schema::removeField);
    ObjectNode config = (ObjectNode) JsonUtils.stringToJsonNode(blocks.get(1));
    config.remove(List.of("ingestionConfig", "fieldConfigList"));
    try (EmbeddedPinot pinot = new EmbeddedPinot(dir, 1)) {
      EmbeddedTable table = pinot.createTable(config.toString(), schema.toSingleLineJsonString());
      table.addSegment(
          List.of(
              Map.of("id", 1, "lat", 0.001, "lng", 0),
              Map.of("id", 2),
              Map.of("id", 3, "lat", 52.5, "lng", 13.4)));
      table.reload(blocks.get(1), blocks.get(0));

      String sql = "SELECT id FROM orders WHERE ST_DWithin(geo, ST_Point(0, 0, 1), 1000)";
      assertEquals(List.of(1L), pinot.query(sql).column(0));
      String plan = pinot.query("EXPLAIN PLAN FOR " + sql).toString();
      assertTrue(plan.contains("FILTER_GEO_INDEX"), plan);
    }
  }
}
