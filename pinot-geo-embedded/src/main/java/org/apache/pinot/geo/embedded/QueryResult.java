package org.apache.pinot.geo.embedded;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import org.apache.pinot.common.response.broker.BrokerResponseNative;
import org.apache.pinot.common.response.broker.QueryProcessingException;
import org.apache.pinot.common.response.broker.ResultTable;

/** The answer to a query, as a client gets it: BYTES come as hexadecimal text. */
public final class QueryResult {
  private final BrokerResponseNative response;
  private final ResultTable table;

  QueryResult(BrokerResponseNative response) {
    if (!response.getExceptions().isEmpty()) {
      throw new QueryFailure(
          response.getExceptions().stream()
              .map(QueryProcessingException::getMessage)
              .collect(joining("\n")));
    }
    this.response = response;
    table = requireNonNull(response.getResultTable(), "Pinot returned no result table");
  }

  public List<String> columns() {
    return List.of(table.getDataSchema().getColumnNames());
  }

  public List<Object[]> rows() {
    return table.getRows();
  }

  /** The first cell, which is null for SQL NULL. */
  public Object value() {
    return rows().get(0)[0];
  }

  /** The cells of one column, counted from 0. */
  public List<Object> column(int index) {
    return rows().stream().map(row -> row[index]).toList();
  }

  /** The whole response, with Pinot's statistics. */
  public BrokerResponseNative response() {
    return response;
  }

  @Override
  public String toString() {
    return columns() + rows().stream().map(r -> "\n" + Arrays.deepToString(r)).collect(joining());
  }
}
