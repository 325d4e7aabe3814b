package org.apache.pinot.geo.embedded;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.pinot.common.function.FunctionRegistry;
import org.apache.pinot.common.request.PinotQuery;
import org.apache.pinot.common.response.broker.BrokerResponseNative;
import org.apache.pinot.spi.config.table.TableConfig;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.exception.QueryErrorCode;
import org.apache.pinot.spi.utils.builder.TableNameBuilder;

/**
 * Pinot's segment builder, server and single-stage broker in one process. It listens on no port.
 * Plugins on the class path take effect as they do on a cluster. Hybrid tables are not supported.
 */
public final class EmbeddedPinot implements AutoCloseable {
  private final Map<String, EmbeddedTable> tables = new ConcurrentHashMap<>();
  private final ExecutorService pool;
  private final Cluster cluster;
  private final QueryPath queries;

  public EmbeddedPinot(Path dir) {
    this(dir, Runtime.getRuntime().availableProcessors());
  }

  /**
   * @param dir where segments are written; they stay there after {@link #close}
   * @param threads how many segments are searched at once
   */
  public EmbeddedPinot(Path dir, int threads) {
    // First, as on a server: plugins hook in while their functions are registered.
    FunctionRegistry.init();
    pool =
        Executors.newFixedThreadPool(
            threads,
            BasicThreadFactory.builder().namingPattern("pinot-worker-%d").daemon(true).build());
    cluster = new Cluster(dir.toAbsolutePath().normalize(), pool);
    queries = new QueryPath(name -> find(tables, name), pool, threads);
  }

  public EmbeddedTable createTable(TableConfig config, Schema schema) {
    return createTable(config.toJsonString(), schema.toSingleLineJsonString());
  }

  /** Checks the table as a controller does. A REALTIME table need not name a stream. */
  public synchronized EmbeddedTable createTable(String tableConfigJson, String schemaJson) {
    TableDefinition definition = TableDefinition.of(tableConfigJson, schemaJson);
    String name = definition.config().getTableName();
    if (tables.containsKey(key(name))) {
      throw new IllegalArgumentException("Table " + key(name) + " already exists");
    }
    EmbeddedTable table = new EmbeddedTable(cluster, definition);
    tables.put(key(name), table);
    return table;
  }

  /** Closes a table and deletes its segments. */
  public synchronized void dropTable(String name) {
    EmbeddedTable table = find(tables, name);
    tables.remove(key(name));
    table.manager().shutDown();
    FileUtils.deleteQuietly(table.manager().getTableDataDir());
  }

  /**
   * Runs a query.
   *
   * @throws QueryFailure if Pinot reports any error
   */
  public QueryResult query(String sql) {
    return new QueryResult(execute(sql));
  }

  /** As {@link #query(String)}, but changes the query once it is parsed. */
  public QueryResult query(String sql, Consumer<PinotQuery> rewrite) {
    return new QueryResult(queries.execute(sql, rewrite));
  }

  /** Runs a query, leaving any error in the response. */
  public BrokerResponseNative execute(String sql) {
    return execute(sql, query -> {});
  }

  /** As {@link #execute(String)}, but changes the query once it is parsed. */
  public BrokerResponseNative execute(String sql, Consumer<PinotQuery> rewrite) {
    return queries.execute(sql, rewrite);
  }

  @Override
  public synchronized void close() {
    tables.values().forEach(table -> table.manager().shutDown());
    tables.clear();
    queries.close();
    pool.shutdownNow();
  }

  private static EmbeddedTable find(Map<String, EmbeddedTable> tables, String name) {
    EmbeddedTable table = tables.get(key(name));
    if (table == null) {
      throw QueryErrorCode.TABLE_DOES_NOT_EXIST.asException("Table " + name + " does not exist");
    }
    return table;
  }

  private static String key(String name) {
    return TableNameBuilder.extractRawTableName(name).toLowerCase(Locale.ROOT);
  }
}
