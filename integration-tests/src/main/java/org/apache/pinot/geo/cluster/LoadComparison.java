package org.apache.pinot.geo.cluster;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import org.apache.pinot.geo.cluster.Distribution.Plugins;
import org.apache.pinot.geo.cluster.LocalCluster.Instance;
import org.apache.pinot.geo.cluster.OrderStream.Place;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Two servers, one stock and one with our jars, consume one topic into tables of the same config,
 * and take turns to serve the "orders near you" feed.
 */
@Command(name = "load", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class LoadComparison implements Callable<Integer> {
  private static final Duration WINDOW = Duration.ofMinutes(30);
  // Compiler threads must stay, so that their time can be left out.
  private static final String SERVER_JVM =
      "-Xms2g -Xmx2g -Xmn256m -XX:-UseDynamicNumberOfCompilerThreads";

  @Option(names = "--rate", description = "Orders a second")
  int rate = 1000;

  @Option(names = "--segment-rows", description = "Rows at which a segment is committed")
  int segmentRows = 500_000;

  @Option(names = "--resolution", description = "Of the H3 index, on both servers")
  int resolution = 6;

  @Option(names = "--clients", description = "Queries in flight")
  int clients = 2;

  @Option(names = "--warm-up", description = "Seconds for each kind of server")
  int warmUp = 30;

  @Option(names = "--rounds", description = "Turns that each kind of server takes")
  int rounds = 3;

  @Option(names = "--seconds", description = "Length of a turn")
  int seconds = 10;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new LoadComparison()).execute(arguments));
  }

  @Override
  public Integer call() throws Exception {
    ScheduledExecutorService pool = Executors.newScheduledThreadPool(clients + 1);
    try (LocalCluster cluster = new LocalCluster("load")) {
      Instance controller = cluster.controller().start(Plugins.STOCK);
      Kafka kafka = cluster.kafka();
      kafka.createTopic(OrderStream.TOPIC, 1);
      controller.awaitHealthy();
      Instance broker = cluster.broker(LocalCluster.SMALL_JVM + " -Xmn128m").start(Plugins.STOCK);
      Instance stock = cluster.server(SERVER_JVM).start(Plugins.STOCK);
      Instance ours = cluster.server(SERVER_JVM).start(Plugins.WITH_GEO);
      OrderStream orders =
          new OrderStream(kafka, rate, System.currentTimeMillis() - WINDOW.toMillis());
      orders.catchUp();

      Controller api = new Controller(controller.http);
      Http sql = broker.awaitHealthy().http;
      ExampleTable stockTable = createTable(api, kafka, stock, "stock");
      ExampleTable ourTable = createTable(api, kafka, ours, "ours");
      List<ExampleTable> tables = List.of(stockTable, ourTable);
      awaitIngest(sql, tables, orders.sent());
      Future<?> ingest = pool.scheduleWithFixedDelay(orders::catchUp, 0, 50, MILLISECONDS);

      String scan = "SET skipIndexes = 'geo=h3';\n";
      List<FeedLoad> loads =
          List.of(
              new FeedLoad("stock, scanning", sql, stock.node(), scan, stockTable),
              new FeedLoad("stock, H3 index", sql, stock.node(), "", stockTable),
              new FeedLoad("pinot-geo", sql, ours.node(), "", ourTable));
      measure(pool, loads);
      if (!ingest.cancel(false)) {
        ingest.get();
      }
      pool.shutdown();
      pool.awaitTermination(10, SECONDS);
      awaitIngest(sql, tables, orders.sent());
      for (ExampleTable table : tables) {
        printSize(api, table);
      }
      return agree(loads.get(0), loads.get(2)) ? 0 : 1;
    }
  }

  private ExampleTable createTable(Controller api, Kafka kafka, Instance server, String name)
      throws Exception {
    ExampleTable table =
        ExampleTable.read("orders-near-you", "orders")
            .named(name)
            .forStock(resolution)
            .consuming(kafka, OrderStream.TOPIC, segmentRows);
    table.config().withObject("/tenants").put("server", name);
    // Stock reads many stored points, and is at its best when they are not compressed.
    table.config().withObject("/fieldConfigList/0").put("compressionCodec", "PASS_THROUGH");
    api.dedicate(server.awaitHealthy().id, name);
    api.create(table);
    return table;
  }

  private static void awaitIngest(Http broker, List<ExampleTable> tables, long rows)
      throws Exception {
    for (ExampleTable table : tables) {
      String count = "SELECT COUNT(*) FROM " + table.name();
      Waiting.until(table.name() + " is loaded", () -> Answer.from(broker, count).count() >= rows);
    }
    System.out.printf("Each server holds %,d orders.%n", rows);
  }

  private void measure(ScheduledExecutorService pool, List<FeedLoad> loads) throws Exception {
    for (FeedLoad load : loads) {
      load.run(pool, clients, 0, Duration.ofSeconds(warmUp));
      load.forget();
    }
    for (int round = 1; round <= rounds; round++) {
      for (FeedLoad load : loads) {
        load.run(pool, clients, round, Duration.ofSeconds(seconds));
      }
    }
    List<Duration> before = new ArrayList<>();
    for (FeedLoad load : loads) {
      before.add(load.server().cpu());
    }
    SECONDS.sleep(seconds);
    System.out.printf("%n%s%n", FeedLoad.HEADER);
    StringBuilder idle = new StringBuilder("Cores used with no queries, in the same order:");
    for (int i = 0; i < loads.size(); i++) {
      double cores = loads.get(i).server().cpu().minus(before.get(i)).toMillis() / 1e3 / seconds;
      System.out.println(loads.get(i).report(cores));
      idle.append(" %.3f".formatted(cores));
    }
    System.out.printf("%nCPU is for one query. %s%n", idle);
  }

  private void printSize(Controller api, ExampleTable table) throws Exception {
    JsonNode size = api.http().get("/tables/" + table.name() + "/size");
    long rows = api.committed(table) * segmentRows;
    System.out.printf(
        "%s: %,d bytes on disk for %,d committed rows.%n",
        table.name(), size.required("reportedSizeInBytes").asLong(), rows);
  }

  /** Speed counts only if the rows are those of a scan. */
  private static boolean agree(FeedLoad scan, FeedLoad ours) throws Exception {
    SplittableRandom random = new SplittableRandom(-1);
    int customers = 50;
    int same = 0;
    for (int i = 0; i < customers; i++) {
      Place customer = Place.random(random);
      same += scan.ask(customer).rows().equals(ours.ask(customer).rows()) ? 1 : 0;
    }
    System.out.printf("%d of %d feeds equal stock's scan.%n", same, customers);
    return same == customers;
  }
}
