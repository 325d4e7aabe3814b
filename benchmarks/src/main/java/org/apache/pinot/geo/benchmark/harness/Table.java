package org.apache.pinot.geo.benchmark.harness;

import java.io.Serializable;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.pinot.geo.benchmark.data.Dataset;

/**
 * A dataset with an {@code h3} index on its uncompressed column {@code loc}.
 *
 * @param resolutions none for no index
 */
public record Table(Dataset data, List<Integer> resolutions, Kind kind) implements Serializable {
  /** One setting serves every query on our side. */
  private static final List<Integer> OUR_RESOLUTIONS = List.of(5, 7, 9);

  /** How Pinot holds the rows. */
  public enum Kind {
    SEALED,
    UPSERT,
    CONSUMING
  }

  public static Table unindexed(Dataset data) {
    return new Table(data, List.of(), Kind.SEALED);
  }

  public static Table indexed(Dataset data) {
    return new Table(data, OUR_RESOLUTIONS, Kind.SEALED);
  }

  public static Table indexed(Dataset data, int resolution) {
    return new Table(data, List.of(resolution), Kind.SEALED);
  }

  public Table as(Kind other) {
    return new Table(data, resolutions, other);
  }

  public Table over(Dataset other) {
    return new Table(other, resolutions, kind);
  }

  /** The name in SQL. */
  public String name() {
    String identity = data.segmentKey(data.segments() - 1) + resolutions + kind;
    return "t" + DigestUtils.sha256Hex(identity).substring(0, 12);
  }

  /** What reports call the index. */
  public String setting() {
    return resolutions.isEmpty() ? "no index" : "h3 " + resolutions;
  }

  String config(String tableName) {
    String index = resolutions.isEmpty() ? "" : ", \"h3\": {\"resolution\": " + resolutions + "}";
    String upsert =
        """
        , "upsertConfig": {"mode": "FULL"}, "routing": {"instanceSelectorType": "strictReplicaGroup"}
        """;
    return """
        {"tableName": "%s", "tableType": "%s", "tenants": {}, "metadata": {},
         "segmentsConfig": {"timeColumnName": "ts", "replication": "1"}, "tableIndexConfig": {},
         "fieldConfigList": [
           {"name": "loc", "encodingType": "RAW",
            "indexes": {"forward": {"compressionCodec": "PASS_THROUGH"} %s}},
           {"name": "amount", "encodingType": "RAW"}] %s}
        """
        .formatted(
            tableName,
            kind == Kind.SEALED ? "OFFLINE" : "REALTIME",
            index,
            kind == Kind.UPSERT ? upsert : "");
  }
}
