package org.apache.pinot.geo.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import org.apache.pinot.geo.cluster.OrderStream.Place;

/** Clients that ask one table for the example's feed without pause, and what that cost. */
final class FeedLoad {
  static final String HEADER =
      """
      | server | queries | a second | median ms | 99th percentile ms | process CPU ms | query threads' CPU ms |
      |---|---|---|---|---|---|---|""";

  private record Timing(long nanos, long threadCpuNanos) {}

  private final String label;
  private final Http broker;
  private final Node server;
  private final String feed;
  private final List<Timing> timings = new ArrayList<>();
  private double seconds;
  private double cpuSeconds;

  FeedLoad(String label, Http broker, Node server, String settings, ExampleTable table)
      throws IOException {
    this.label = label;
    this.broker = broker;
    this.server = server;
    String example = Files.readString(table.folder().resolve("feed.sql"));
    feed = settings + example.replace("FROM orders", "FROM " + table.name());
  }

  Answer ask(Place customer) throws IOException, InterruptedException {
    return Answer.from(broker, feed.replace("ST_Point(-122.42, 37.77, 1)", customer.sql()));
  }

  /** Adds a round to the totals. Every load sees the same customers in a round of one number. */
  void run(ExecutorService pool, int clients, int round, Duration length) throws Exception {
    Duration cpuBefore = server.cpu();
    long start = System.nanoTime();
    List<Callable<List<Timing>>> work = new ArrayList<>();
    for (int client = 0; client < clients; client++) {
      SplittableRandom customers = new SplittableRandom((long) round * clients + client);
      work.add(() -> askUntil(start + length.toNanos(), customers));
    }
    for (Future<List<Timing>> client : pool.invokeAll(work)) {
      timings.addAll(client.get());
    }
    seconds += (System.nanoTime() - start) / 1e9;
    cpuSeconds += server.cpu().minus(cpuBefore).toNanos() / 1e9;
  }

  private List<Timing> askUntil(long end, SplittableRandom customers) throws Exception {
    List<Timing> own = new ArrayList<>();
    for (long start = System.nanoTime(); start - end < 0; start = System.nanoTime()) {
      Answer answer = ask(Place.random(customers));
      long cpu = answer.json().required("realtimeThreadCpuTimeNs").asLong();
      own.add(new Timing(System.nanoTime() - start, cpu));
    }
    return own;
  }

  void forget() {
    timings.clear();
    seconds = 0;
    cpuSeconds = 0;
  }

  Node server() {
    return server;
  }

  /** A row under {@link #HEADER}; {@code idleCores} is what the server uses with no queries. */
  String report(double idleCores) {
    List<Long> nanos = new ArrayList<>(timings.stream().map(Timing::nanos).toList());
    Collections.sort(nanos);
    int queries = nanos.size();
    return String.format(
        Locale.ROOT,
        "| %s | %d | %.0f | %.1f | %.1f | %.2f | %.2f |",
        label,
        queries,
        queries / seconds,
        nanos.get(queries / 2) / 1e6,
        nanos.get((int) Math.ceil(queries * 0.99) - 1) / 1e6,
        (cpuSeconds - idleCores * seconds) * 1e3 / queries,
        timings.stream().mapToLong(Timing::threadCpuNanos).sum() / 1e6 / queries);
  }
}
