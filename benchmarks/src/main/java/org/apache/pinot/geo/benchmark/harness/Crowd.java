package org.apache.pinot.geo.benchmark.harness;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.apache.pinot.geo.embedded.EmbeddedPinot;

/** Many clients at once, on a second Pinot in the peer's JVM that has a worker for each. */
public final class Crowd implements AutoCloseable {
  public static final int CLIENTS = 8;

  private final EmbeddedPinot pinot;
  private final Set<String> mounted = new HashSet<>();

  /** Named as workers, so that their CPU time counts. */
  private final ExecutorService clients =
      Executors.newFixedThreadPool(
          CLIENTS,
          BasicThreadFactory.builder()
              .namingPattern(Stopwatch.TIMED_THREADS + "-client-%d")
              .daemon(true)
              .build());

  private Crowd(Engine engine) throws Exception {
    pinot = engine.anotherPinot(CLIENTS);
  }

  /** In each operation the clients ask at once, each at another origin. */
  public static Timing time(Peer peer, Table table, Query query) {
    List<String> statements = query.statementsOn(table.name());
    Workload workload =
        engine -> {
          Crowd crowd = engine.keep("crowd", Crowd.class, () -> new Crowd(engine));
          if (crowd.mounted.add(table.name())) {
            engine.mount(table, crowd.pinot);
          }
          return IntStream.range(0, Math.max(1, statements.size() / CLIENTS))
              .<Callable<Object>>mapToObj(turn -> () -> crowd.ask(statements, turn * CLIENTS))
              .toList();
        };
    return peer.time(workload).per(CLIENTS).with(table.setting());
  }

  /** Ends the threads, which every later measurement would have to poll. */
  public static void dismiss(Peer peer) {
    peer.call(engine -> engine.forget("crowd"));
  }

  private List<Object> ask(List<String> statements, int first) throws Exception {
    List<Callable<Object>> calls =
        IntStream.range(first, first + CLIENTS)
            .<Callable<Object>>mapToObj(
                client -> () -> pinot.query(statements.get(client % statements.size())))
            .toList();
    List<Object> answers = new ArrayList<>();
    for (Future<Object> answer : clients.invokeAll(calls)) {
      answers.add(answer.get());
    }
    return answers;
  }

  @Override
  public void close() {
    clients.shutdownNow();
    pinot.close();
  }
}
