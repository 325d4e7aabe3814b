package org.apache.pinot.geo.benchmark.harness;

import static java.util.stream.Collectors.joining;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import jdk.jfr.Configuration;
import jdk.jfr.Recording;
import org.apache.commons.lang3.function.Failable;
import org.apache.pinot.geo.embedded.QueryResult;
import org.jspecify.annotations.Nullable;

/** Times operations by the CPU time of the caller and Pinot's workers, without GC or JIT. */
public final class Stopwatch {
  /** The start of the names of the threads whose time counts beside the caller's. */
  static final String TIMED_THREADS = "pinot-worker";

  private static final ThreadMXBean THREADS =
      ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
  private static final int FEWEST_ORIGINS = 3;
  private static final double LONG_PASS_SECONDS = 5;
  private static final MathContext COMPARED_DIGITS = new MathContext(10);

  private long[] workers = {};

  private Stopwatch() {}

  public static long threadNanos() {
    return THREADS.getCurrentThreadCpuTime();
  }

  public static long allocatedBytes() {
    return THREADS.getCurrentThreadAllocatedBytes();
  }

  /** Each operation's median microseconds, when they take turns in an order that keeps changing. */
  public static double[] byTurns(List<Callable<Object>> operations, double seconds)
      throws Exception {
    warmUp(operations, 0.4 * seconds);
    Stopwatch watch = new Stopwatch();
    watch.findWorkers();
    List<Callable<Object>> order = new ArrayList<>(operations);
    List<double[]> passes = new ArrayList<>();
    Random random = new Random(0);
    long start = System.nanoTime();
    do {
      Collections.shuffle(order, random);
      double[] micros = watch.pass(order);
      passes.add(operations.stream().mapToDouble(each -> micros[order.indexOf(each)]).toArray());
    } while (since(start) < 0.6 * seconds);
    return IntStream.range(0, operations.size()).mapToDouble(i -> median(passes, i)).toArray();
  }

  /** Runs the operations in turn until the time is up. */
  static void warmUp(List<Callable<Object>> operations, double seconds) throws Exception {
    long start = System.nanoTime();
    for (int i = 0; since(start) < seconds; i++) {
      operations.get(i % operations.size()).call();
    }
  }

  static Timing profile(List<Callable<Object>> operations, double seconds, Path file)
      throws Exception {
    try (Recording recording = new Recording(Configuration.getConfiguration("profile"))) {
      recording.enable("jdk.ExecutionSample").withPeriod(Duration.ofMillis(1));
      recording.start();
      Timing timing = measure(operations, seconds);
      recording.dump(file);
      return timing;
    }
  }

  /**
   * The first 40% of the time warms up, and settles how many origins there is time for. The rest
   * passes over those, and each gets its median. The first pass pays for page faults, so it counts
   * only if it is very long.
   */
  public static Timing measure(List<Callable<Object>> operations, double seconds) throws Exception {
    Stopwatch watch = new Stopwatch();
    long start = System.nanoTime();
    List<String> answers = new ArrayList<>();
    double[] first = new double[operations.size()];
    do {
      watch.findWorkers();
      long before = watch.nanos();
      Object answer = operations.get(answers.size()).call();
      // Workers start on demand, and a new one has spent all of its time on this operation.
      long spent = watch.nanos() - before + watch.findWorkers();
      first[answers.size()] = spent / 1e3;
      answers.add(describe(answer));
    } while (answers.size() < operations.size()
        && since(start) < seconds * (answers.size() < FEWEST_ORIGINS ? 2 : 0.4));

    List<Callable<Object>> reached = operations.subList(0, answers.size());
    List<double[]> passes = new ArrayList<>();
    if (Arrays.stream(first).sum() > Math.max(seconds, LONG_PASS_SECONDS) * 1e6) {
      passes.add(first);
    } else {
      warmUp(reached, 0.4 * seconds - since(start));
      do {
        passes.add(watch.pass(reached));
      } while (since(start) < seconds);
    }
    List<Double> medians =
        IntStream.range(0, reached.size()).mapToObj(origin -> median(passes, origin)).toList();
    return new Timing(medians, answers, "");
  }

  private double[] pass(List<Callable<Object>> operations) throws Exception {
    double[] micros = new double[operations.size()];
    long before = nanos();
    for (int i = 0; i < micros.length; i++) {
      operations.get(i).call();
      long after = nanos();
      micros[i] = (after - before) / 1e3;
      before = after;
    }
    return micros;
  }

  /** Returns the CPU time of the workers that have started since the last call. */
  private long findWorkers() {
    long known = workerNanos();
    Thread[] threads = new Thread[2 * Thread.activeCount()];
    long[] found =
        Arrays.stream(threads, 0, Thread.enumerate(threads))
            .filter(thread -> thread.getName().startsWith(TIMED_THREADS))
            .mapToLong(Thread::getId)
            .toArray();
    boolean more = found.length > workers.length;
    workers = found;
    return more ? workerNanos() - known : 0;
  }

  private long nanos() {
    return threadNanos() + workerNanos();
  }

  private long workerNanos() {
    long nanos = 0;
    for (long worker : workers) {
      nanos += THREADS.getThreadCpuTime(worker);
    }
    return nanos;
  }

  private static double median(List<double[]> passes, int origin) {
    double[] sorted = passes.stream().mapToDouble(pass -> pass[origin]).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  private static double since(long start) {
    return (System.nanoTime() - start) / 1e9;
  }

  /** An answer as text that is the same in both JVMs where the answers agree. */
  private static String describe(@Nullable Object answer) {
    if (answer instanceof LateAnswer late) {
      return describe(Failable.call(late.answer()::call));
    }
    if (answer instanceof QueryResult result) {
      return describe(result.rows());
    }
    if (answer instanceof Object[] array) {
      return describe(Arrays.asList(array));
    }
    if (answer instanceof List<?> list) {
      return list.stream().map(Stopwatch::describe).collect(joining(", ", "[", "]"));
    }
    if (answer instanceof Double number && Double.isFinite(number)) {
      return BigDecimal.valueOf(number).round(COMPARED_DIGITS).toString();
    }
    return String.valueOf(answer);
  }
}
