package org.apache.pinot.geo.cli.engine;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.pinot.common.response.broker.BrokerResponseNative;
import org.apache.pinot.common.response.broker.ResultTable;
import org.apache.pinot.core.operator.transform.function.TransformFunction;
import org.apache.pinot.core.operator.transform.function.TransformFunctionFactory;
import org.apache.pinot.geo.cli.input.InputException;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.spi.config.table.FieldConfig;
import org.apache.pinot.spi.config.table.TableConfig;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.utils.CommonConstants.Broker.Request.QueryOptionKey;
import org.apache.pinot.spi.utils.JsonUtils;
import org.apache.pinot.spi.utils.builder.TableConfigBuilder;

/** Embedded Pinot for one command, in a private directory that is deleted when the command ends. */
public final class Engine implements AutoCloseable {
  /** The geometry column of every table. */
  public static final String GEO = "geo";

  /** Pinot's defaults would count an empty cell as a number, and drop groups past 100,000. */
  private static final Map<String, String> EXACT_ANSWERS =
      Map.of(
          QueryOptionKey.ENABLE_NULL_HANDLING, "true",
          QueryOptionKey.NUM_GROUPS_LIMIT, "1000000000",
          QueryOptionKey.GROUP_TRIM_THRESHOLD, "1000000000",
          QueryOptionKey.MIN_SERVER_GROUP_TRIM_SIZE, "0");

  /** Pinot's classes, the query or arguments again, stack frames and every possible next token. */
  private static final Pattern AROUND_THE_CAUSE =
      Pattern.compile(
          "(?s)Caught exception while (doing operator: class \\S+( on segment \\S+)?: "
              + "|invoking method: \\w+ with arguments: \\[.*]: |parsing query: .*: (?=Encountered))"
              + "|\\R\\s*(at |Was expecting).*");

  private final Path directory = Files.createTempDirectory("pinot-geo");
  private final Thread deleteOnExit = new Thread(() -> FileUtils.deleteQuietly(directory.toFile()));
  private final EmbeddedPinot pinot;
  private final JsonNode indexes;

  public Engine() throws IOException {
    this(List.of(5, 9));
  }

  /** Every table is indexed at these H3 resolutions. */
  @SuppressWarnings("unchecked")
  public Engine(List<Integer> resolutions) throws IOException {
    indexes = JsonUtils.objectToJsonNode(Map.of("h3", Map.of("resolution", resolutions)));
    Runtime.getRuntime().addShutdownHook(deleteOnExit);
    pinot = new EmbeddedPinot(directory);
    TransformFunctionFactory.init(Set.of((Class<TransformFunction>) (Class<?>) NoGroovy.class));
  }

  public Path directory() {
    return directory;
  }

  /** Creates a table whose {@link #GEO} column is indexed. {@code raw} columns hold long values. */
  public EmbeddedTable createTable(TableConfigBuilder table, Schema schema, List<String> raw) {
    List<FieldConfig> fields = new ArrayList<>();
    // Uncompressed, or reading one row would decompress all of its neighbours.
    fields.add(
        raw(GEO)
            .withCompressionCodec(FieldConfig.CompressionCodec.PASS_THROUGH)
            .withIndexes(indexes)
            .build());
    raw.forEach(column -> fields.add(raw(column).build()));
    TableConfig config =
        table.setTableName(schema.getSchemaName()).setFieldConfigList(fields).build();
    schema.setEnableColumnBasedNullHandling(true);
    return pinot.createTable(config, schema);
  }

  private static FieldConfig.Builder raw(String column) {
    return new FieldConfig.Builder(column).withEncodingType(FieldConfig.EncodingType.RAW);
  }

  /** Runs a query, leaving any error in the response. The query's own SET wins over options. */
  public BrokerResponseNative execute(String sql, Map<String, String> options) {
    long start = System.nanoTime();
    BrokerResponseNative response =
        pinot.execute(
            sql,
            query -> {
              Map<String, String> merged = new HashMap<>(EXACT_ANSWERS);
              merged.putAll(options);
              if (query.isSetQueryOptions()) {
                merged.putAll(query.getQueryOptions());
              }
              query.setQueryOptions(merged);
            });
    response.setTimeUsedMs(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
    return response;
  }

  /** Runs a query, and throws its first error. */
  public ResultTable query(String sql) {
    BrokerResponseNative response = execute(sql, Map.of());
    if (!response.getExceptions().isEmpty()) {
      throw new InputException(cause(response.getExceptions().get(0).getMessage()));
    }
    return requireNonNull(response.getResultTable(), "Pinot returned no result");
  }

  private static String cause(String message) {
    // The single-stage parser trips over a join before it can refuse one.
    if (message.contains("cannot be cast to class org.apache.calcite.sql.SqlSelect")) {
      return "JOIN needs a cluster's multi-stage engine; here, use --zones and geoLookup";
    }
    return AROUND_THE_CAUSE.matcher(message).replaceAll("");
  }

  @Override
  public void close() {
    pinot.close();
    FileUtils.deleteQuietly(directory.toFile());
  }
}
