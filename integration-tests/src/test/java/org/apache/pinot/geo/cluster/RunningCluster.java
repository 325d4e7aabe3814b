package org.apache.pinot.geo.cluster;

import static org.apache.pinot.geo.cluster.LocalCluster.SMALL_JVM;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import org.apache.pinot.geo.cli.Main;
import org.apache.pinot.geo.cluster.Distribution.Plugins;
import org.apache.pinot.geo.cluster.LocalCluster.Instance;

/** A healthy controller, broker and two servers. */
final class RunningCluster implements AutoCloseable {
  static final String MULTI_STAGE = "SET useMultistageEngine = true;\n";
  static final List<String> ENGINES = List.of("", MULTI_STAGE);
  static final String SCAN = "SET skipIndexes = 'geo=h3';\n";

  final LocalCluster nodes;
  final Instance controller;
  final Controller api;
  final List<Instance> servers;
  volatile Instance broker;

  RunningCluster(String name, Plugins plugins) throws Exception {
    nodes = new LocalCluster(name);
    controller = nodes.controller().start(plugins).awaitHealthy();
    api = new Controller(controller.http);
    broker = nodes.broker(SMALL_JVM).start(plugins);
    servers =
        List.of(nodes.server(SMALL_JVM).start(plugins), nodes.server(SMALL_JVM).start(plugins));
    broker.awaitHealthy();
    for (Instance server : servers) {
      server.awaitHealthy();
    }
  }

  Answer ask(String sql) throws IOException, InterruptedException {
    return Answer.from(broker.http, sql);
  }

  /** The servers' operators, in capitals and without underscores: the engines differ in both. */
  String plan(String explain) throws IOException, InterruptedException {
    return operatorName(ask("SET explainAskingServers = true;\n" + explain).rows().toString());
  }

  static String operatorName(String text) {
    return text.replace("_", "").toUpperCase(Locale.ROOT);
  }

  /** Runs {@code pinot-geo check}, and returns its exit status and all that it printed. */
  String check() {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    int status = Main.run(out, out, "check", "--controller", controller.http.url());
    return "exit " + status + "\n" + text;
  }

  /** Creates a table that reads a new topic of two partitions. */
  void createStream(ExampleTable table, int rowsPerSegment) throws Exception {
    nodes.kafka().createTopic(table.name(), 2);
    api.create(table.consuming(nodes.kafka(), table.name(), rowsPerSegment));
  }

  /** Sends rows to a table's topic, keyed by their first field. */
  void publish(ExampleTable table, List<JsonNode> rows) throws Exception {
    for (JsonNode row : rows) {
      nodes.kafka().send(table.name(), row.elements().next().asText(), row.toString());
    }
  }

  /** Waits until each replica has that many rows or more, counting those that upserts replaced. */
  void awaitRows(ExampleTable table, long rows) throws Exception {
    String count = "SET skipUpsert = true; SELECT COUNT(*) FROM " + table.name();
    Waiting.until(
        table.name() + " has " + rows + " rows",
        // The broker takes replicas in turn.
        () -> ask(count).count() >= rows && ask(count).count() >= rows);
    api.awaitSettled(table);
  }

  @Override
  public void close() {
    nodes.close();
  }
}
