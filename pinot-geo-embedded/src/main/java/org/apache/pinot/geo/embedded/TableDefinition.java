package org.apache.pinot.geo.embedded;

import java.util.List;
import java.util.Map;
import org.apache.pinot.segment.local.utils.SchemaUtils;
import org.apache.pinot.segment.local.utils.TableConfigUtils;
import org.apache.pinot.spi.config.table.TableConfig;
import org.apache.pinot.spi.config.table.TableType;
import org.apache.pinot.spi.config.table.ingestion.IngestionConfig;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.utils.JsonUtils;
import org.apache.pinot.spi.utils.builder.TableNameBuilder;

/** A table config and schema that have passed the controller's checks. Both are private copies. */
record TableDefinition(TableConfig config, Schema schema) {
  private static final Map<String, String> NO_STREAM =
      Map.of(
          "streamType", "none",
          "stream.none.topic.name", "none",
          "stream.none.decoder.class.name", "none");

  static TableDefinition of(String configJson, String schemaJson) {
    TableConfig config =
        Unchecked.get(() -> JsonUtils.stringToObject(configJson, TableConfig.class));
    Schema schema = Unchecked.get(() -> Schema.fromString(schemaJson));
    // Pinot finds a table's schema by the table's name.
    schema.setSchemaName(TableNameBuilder.extractRawTableName(config.getTableName()));
    if (config.getTableType() == TableType.REALTIME && !namesStream(config)) {
      config.getIndexingConfig().setStreamConfigs(NO_STREAM);
    }
    schema.validate();
    SchemaUtils.validate(schema, List.of(), true);
    TableConfigUtils.validateTableName(config);
    TableConfigUtils.validate(config, schema);
    return new TableDefinition(config, schema);
  }

  @SuppressWarnings("deprecation") // Pinot still reads streams from the older place.
  private static boolean namesStream(TableConfig config) {
    IngestionConfig ingestion = config.getIngestionConfig();
    return config.getIndexingConfig().getStreamConfigs() != null
        || (ingestion != null && ingestion.getStreamIngestionConfig() != null);
  }
}
