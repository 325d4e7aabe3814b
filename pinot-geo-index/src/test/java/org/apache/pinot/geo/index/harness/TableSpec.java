package org.apache.pinot.geo.index.harness;

import java.util.List;

/** The config and schema of the test table, whose indexed column is {@code loc}. */
public final class TableSpec {
  /** What a repeated primary key does. */
  public enum Keys {
    APPEND(""),
    UPSERT("\"upsertConfig\": {\"mode\": \"FULL\"},"),
    UPSERT_AND_DELETE("\"upsertConfig\": {\"mode\": \"FULL\", \"deleteRecordColumn\": \"gone\"},"),
    DEDUP("\"dedupConfig\": {\"dedupEnabled\": true},");

    private final String config;

    Keys(String config) {
      this.config = config;
    }
  }

  public static final String SCHEMA =
      """
      {"schemaName": "t", "primaryKeyColumns": ["courier"],
       "dimensionFieldSpecs": [
         {"name": "id", "dataType": "INT"}, {"name": "loc", "dataType": "BYTES"},
         {"name": "kind", "dataType": "INT"}, {"name": "fare", "dataType": "INT"},
         {"name": "reach", "dataType": "DOUBLE"}, {"name": "courier", "dataType": "INT"},
         {"name": "gone", "dataType": "BOOLEAN"}],
       "dateTimeFieldSpecs": [{"name": "ts", "dataType": "LONG",
         "format": "EPOCH|MILLISECONDS", "granularity": "1:MILLISECONDS"}]}
      """;

  private final String index;
  private List<Integer> resolutions = List.of();
  private boolean dictionary;
  private boolean nullVectors = true;
  private Keys keys = Keys.APPEND;
  private String indexing = "";

  private TableSpec(String index) {
    this.index = index;
  }

  public static TableSpec resolutions(Integer... resolutions) {
    TableSpec spec = h3("{\"resolution\": " + List.of(resolutions) + "}");
    spec.resolutions = List.of(resolutions);
    return spec;
  }

  public static TableSpec h3(String json) {
    return field("\"indexes\": {\"h3\": " + json + "}");
  }

  /** Any members of the column's field config. */
  public static TableSpec field(String members) {
    return new TableSpec(", " + members);
  }

  public static TableSpec noIndex() {
    return new TableSpec("");
  }

  public TableSpec dictionary(boolean on) {
    dictionary = on;
    return this;
  }

  /** Without null vectors a null is known only by its zero bytes. */
  public TableSpec nullVectors(boolean on) {
    nullVectors = on;
    return this;
  }

  public TableSpec keys(Keys mode) {
    keys = mode;
    return this;
  }

  public TableSpec sortedBy(String column) {
    return indexing("\"sortedColumn\": [\"" + column + "\"]");
  }

  /** Adds members to {@code tableIndexConfig}. */
  public TableSpec indexing(String members) {
    indexing += ", " + members;
    return this;
  }

  public List<Integer> listed() {
    return resolutions;
  }

  public String config(String table) {
    return config(table, index);
  }

  String configWithoutIndex(String table) {
    return config(table, "");
  }

  Keys keys() {
    return keys;
  }

  private String config(String table, String indexMembers) {
    return """
        {"tableName": "%s", "tableType": "REALTIME", "tenants": {}, "metadata": {}, %s
         "routing": {"instanceSelectorType": "strictReplicaGroup"},
         "segmentsConfig": {"timeColumnName": "ts", "replication": "1"},
         "tableIndexConfig": {"nullHandlingEnabled": %s, "invertedIndexColumns": ["kind"]%s},
         "fieldConfigList": [{"name": "loc", "encodingType": "%s"%s}]}
        """
        .formatted(
            table,
            keys.config,
            nullVectors,
            indexing,
            dictionary ? "DICTIONARY" : "RAW",
            indexMembers);
  }

  @Override
  public String toString() {
    return "%s%s, dictionary %s, null vectors %s%s"
        .formatted(keys, index, dictionary, nullVectors, indexing);
  }
}
