package org.apache.pinot.geo.benchmark.harness;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.pinot.common.function.FunctionRegistry;
import org.apache.pinot.common.version.PinotVersion;
import org.jspecify.annotations.Nullable;

/**
 * A JVM with embedded Pinot in it, started on first use. Ours and stock's differ only in whether
 * the plugin's jars are on the class path. A peer that is left out of the run does nothing.
 */
public final class Peer implements AutoCloseable {
  private static final Pattern PLUGIN =
      Pattern.compile("pinot-geo-(functions|transforms|index)(-[^/]*\\.jar|/target/classes/?)$");

  private final Options.Side side;
  private final Options options;
  private final Set<String> opened = new HashSet<>();
  private @Nullable Child child;
  private boolean warm;

  private record Child(Process process, ObjectOutputStream tasks, ObjectInputStream replies) {}

  Peer(Options.Side side, Options options) {
    this.side = side;
    this.options = options;
  }

  public boolean isInRun() {
    return options.only == null || options.only == side;
  }

  /** Runs a task in the peer's JVM. The result is empty if the peer is left out. */
  @SuppressWarnings("unchecked")
  public <T> Optional<T> call(Task<T> task) {
    if (!isInRun()) {
      return Optional.empty();
    }
    try {
      if (child == null) {
        child = start();
      }
      child.tasks().writeObject(task);
      child.tasks().reset();
      child.tasks().flush();
      Worker.Reply reply = (Worker.Reply) child.replies().readObject();
      if (reply.failure() != null) {
        throw new IllegalStateException("Failed in the " + side + " JVM: " + reply.failure());
      }
      return Optional.ofNullable((T) reply.value());
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException("Cannot talk to the " + side + " JVM: " + e, e);
    }
  }

  /** Makes sure that the peer has the table, and returns its name. */
  public String open(Table table) {
    if (opened.add(table.name())) {
      call(engine -> engine.open(table).config().getTableName());
    }
    return table.name();
  }

  public void drop(Table table) {
    opened.remove(table.name());
    call(
        engine -> {
          engine.drop(table);
          return true;
        });
  }

  public Timing time(Table table, Query query) {
    return time(query.on(open(table))).with(table.setting());
  }

  public Timing time(Workload workload) {
    return time(workload, 1);
  }

  /** Times a workload in a share of the usual budget. */
  public Timing time(Workload workload, double share) {
    double seconds = options.budget * share;
    if (options.profile != null && side == Options.Side.OURS) {
      String file = options.profile.toAbsolutePath().toString();
      return call(engine -> Stopwatch.profile(workload.run(engine), seconds, Path.of(file)))
          .orElse(Timing.NONE);
    }
    return call(engine -> Stopwatch.measure(workload.run(engine), seconds)).orElse(Timing.NONE);
  }

  /** The answers at as many origins as the budget allows, for checking only. */
  public Timing answers(Table table, Query query) {
    Workload workload = query.on(open(table));
    double seconds = options.budget / 2;
    return call(engine -> Stopwatch.measure(workload.run(engine), seconds)).orElse(Timing.NONE);
  }

  public void warmUp(Table table, List<Query> queries) {
    String name = open(table);
    warmUp(queries.stream().map(query -> query.on(name)).toList());
  }

  /** Gives each workload equal turns. The JVM's first warm-up is long and later ones short. */
  public void warmUp(List<Workload> workloads) {
    warmUp(workloads, 1);
  }

  /** Warms up for a share of the usual time. */
  public void warmUp(List<Workload> workloads, double share) {
    if (workloads.isEmpty()) {
      return;
    }
    int rounds = 5;
    double turn = share * options.warmUp / (warm ? 10 : 1) / rounds / workloads.size();
    warm = true;
    call(
        engine -> {
          List<List<Callable<Object>>> prepared = new ArrayList<>();
          for (Workload workload : workloads) {
            prepared.add(workload.run(engine));
          }
          for (int i = 0; i < rounds * prepared.size(); i++) {
            Stopwatch.warmUp(prepared.get(i % prepared.size()), turn);
          }
          return true;
        });
  }

  private Child start() throws IOException {
    List<String> entries = List.of(System.getProperty("java.class.path").split(File.pathSeparator));
    List<String> plugin = entries.stream().filter(PLUGIN.asPredicate()).toList();
    boolean ours = side == Options.Side.OURS;
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + Options.root().resolve("config/pinot-jvm.args"),
                "-Xmx" + options.heap,
                "-Xms" + options.heap,
                "-XX:+UseG1GC",
                // Or the first query to reach fresh heap would pay for its page faults.
                "-XX:+AlwaysPreTouch",
                // Stdout carries the replies.
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "-cp",
                entries.stream()
                    .filter(entry -> ours || !plugin.contains(entry))
                    .collect(joining(File.pathSeparator)),
                Worker.class.getName(),
                options.cacheDir().toString(),
                ours ? "ours-" + digest(plugin) : "stock-" + PinotVersion.VERSION,
                Integer.toString(options.threads))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    ObjectOutputStream tasks = new ObjectOutputStream(process.getOutputStream());
    tasks.flush();
    child = new Child(process, tasks, new ObjectInputStream(process.getInputStream()));
    Child started = child;
    boolean hasPlugin =
        call(engine -> FunctionRegistry.contains(FunctionRegistry.canonicalize("ST_DWithin")))
            .orElseThrow();
    if (hasPlugin != ours) {
      throw new IllegalStateException(
          "The plugin is " + (hasPlugin ? "" : "not ") + "active in the " + side + " JVM");
    }
    return started;
  }

  private static String digest(List<String> classPath) throws IOException {
    MessageDigest digest = DigestUtils.getSha256Digest();
    for (String entry : classPath) {
      try (Stream<Path> files = Files.walk(Path.of(entry))) {
        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
          digest.update(Files.readAllBytes(file));
        }
      }
    }
    return HexFormat.of().formatHex(digest.digest(), 0, 6);
  }

  @Override
  public void close() throws IOException {
    if (child != null) {
      try (ObjectOutputStream tasks = child.tasks()) {
        // Anything but a task ends the worker.
        tasks.writeObject("stop");
      }
      child.process().onExit().join();
    }
  }
}
