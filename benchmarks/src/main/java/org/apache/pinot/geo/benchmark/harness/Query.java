package org.apache.pinot.geo.benchmark.harness;

import java.io.Serializable;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;

/** One row of a report: the same question at each origin. The SQL says {@code FROM {table}}. */
public record Query(String label, List<String> statements) implements Serializable {
  public static <T> Query of(String label, List<T> origins, Function<T, String> sql) {
    return new Query(label, origins.stream().map(sql).toList());
  }

  public List<String> statementsOn(String table) {
    return statements.stream().map(sql -> sql.replace("{table}", table)).toList();
  }

  /** The statements, on a table that the peer already has. */
  public Workload on(String table) {
    List<String> bound = statementsOn(table);
    return engine ->
        bound.stream().<Callable<Object>>map(sql -> () -> engine.pinot().query(sql)).toList();
  }
}
