package org.apache.pinot.geo.embedded;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.pinot.common.datatable.DataTable;
import org.apache.pinot.common.datatable.DataTableFactory;
import org.apache.pinot.common.metrics.BrokerMetrics;
import org.apache.pinot.common.metrics.ServerMetrics;
import org.apache.pinot.common.request.BrokerRequest;
import org.apache.pinot.common.request.InstanceRequest;
import org.apache.pinot.common.request.PinotQuery;
import org.apache.pinot.common.response.broker.BrokerResponseNative;
import org.apache.pinot.core.query.executor.ServerQueryExecutorV1Impl;
import org.apache.pinot.core.query.optimizer.QueryOptimizer;
import org.apache.pinot.core.query.reduce.BrokerReduceService;
import org.apache.pinot.core.query.request.ServerQueryRequest;
import org.apache.pinot.core.transport.ServerRoutingInstance;
import org.apache.pinot.spi.accounting.ThreadAccountantUtils;
import org.apache.pinot.spi.env.PinotConfiguration;
import org.apache.pinot.spi.exception.QueryErrorCode;
import org.apache.pinot.spi.exception.QueryException;
import org.apache.pinot.spi.query.QueryThreadContext;
import org.apache.pinot.spi.utils.CommonConstants.Broker.Request.QueryOptionKey;
import org.apache.pinot.sql.parsers.CalciteSqlCompiler;
import org.apache.pinot.sql.parsers.CalciteSqlParser;

/** A single-stage query's way through a broker and one server, without the network between. */
final class QueryPath implements AutoCloseable {
  // Far above Pinot's 10 s, so that a busy machine fails no test.
  private static final String DEFAULT_TIMEOUT_MS = "600000";

  private final Function<String, EmbeddedTable> tables;
  private final ExecutorService workers;
  private final QueryOptimizer optimizer = new QueryOptimizer();
  private final ServerQueryExecutorV1Impl server = new ServerQueryExecutorV1Impl();
  private final BrokerReduceService reducer = new BrokerReduceService(new PinotConfiguration());
  private final AtomicLong requestIds = new AtomicLong();

  QueryPath(Function<String, EmbeddedTable> tables, ExecutorService pool, int threads) {
    this.tables = tables;
    workers = QueryThreadContext.contextAwareExecutorService(pool);
    Unchecked.run(
        () ->
            server.init(
                new PinotConfiguration(Map.<String, Object>of("max.execution.threads", threads)),
                Cluster.server(name -> tables.apply(name).manager()),
                ServerMetrics.get()));
  }

  BrokerResponseNative execute(String sql, Consumer<PinotQuery> rewrite) {
    QueryErrorCode stage = QueryErrorCode.SQL_PARSING;
    try {
      PinotQuery query = CalciteSqlParser.compileToPinotQuery(sql);
      stage = QueryErrorCode.QUERY_EXECUTION;
      rewrite.accept(query);
      return LiteralQuery.matches(query) ? LiteralQuery.answer(query) : run(query);
    } catch (QueryException e) {
      return new BrokerResponseNative(e.getErrorCode(), String.valueOf(e.getMessage()));
    } catch (IOException | RuntimeException e) {
      return new BrokerResponseNative(
          stage, Objects.requireNonNullElse(e.getMessage(), e.toString()));
    }
  }

  private BrokerResponseNative run(PinotQuery query) throws IOException {
    if (query.getDataSource() == null || query.getDataSource().getTableName() == null) {
      throw QueryErrorCode.QUERY_VALIDATION.asException(
          "The single-stage engine needs exactly one table in the FROM clause");
    }
    EmbeddedTable table = tables.apply(query.getDataSource().getTableName());
    query.getDataSource().setTableName(table.config().getTableName());
    ColumnNames.resolve(query, table.schema());
    optimizer.optimize(query, table.schema());
    Map<String, String> options = new HashMap<>();
    options.put(QueryOptionKey.TIMEOUT_MS, DEFAULT_TIMEOUT_MS);
    options.put(QueryOptionKey.SERVER_RETURN_FINAL_RESULT, "true");
    if (query.isSetQueryOptions()) {
      options.putAll(query.getQueryOptions());
    }
    query.setQueryOptions(options);

    BrokerRequest request = CalciteSqlCompiler.convertToBrokerRequest(query);
    InstanceRequest routed = new InstanceRequest(requestIds.incrementAndGet(), request);
    routed.setSearchSegments(table.segmentNames());
    ServerQueryRequest received =
        new ServerQueryRequest(routed, ServerMetrics.get(), System.currentTimeMillis());
    try (QueryThreadContext context =
        QueryThreadContext.open(
            received.toExecutionContext(Cluster.INSTANCE),
            ThreadAccountantUtils.getNoOpAccountant())) {
      byte[] wire = server.execute(received, workers, null).toDataTable().toBytes();
      Map<ServerRoutingInstance, DataTable> answers = new HashMap<>();
      answers.put(
          new ServerRoutingInstance(Cluster.INSTANCE, 0, table.config().getTableType()),
          DataTableFactory.getDataTable(wire));
      long leftMs =
          context.getExecutionContext().getActiveDeadlineMs() - System.currentTimeMillis();
      return reducer.reduceOnDataTable(request, request, answers, leftMs, BrokerMetrics.get());
    }
  }

  @Override
  public void close() {
    reducer.shutDown();
  }
}
