package org.apache.pinot.geo.cluster;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** One process of the cluster, whose output is added to a log file. */
final class Node {
  private final Process process;
  private final Path log;

  Node(ProcessBuilder command, Path log) throws IOException {
    this.log = log;
    process =
        command.redirectErrorStream(true).redirectOutput(Redirect.appendTo(log.toFile())).start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
  }

  /** Waits for the condition, but no longer than the process lives. */
  void await(Callable<Boolean> ready) throws Exception {
    Waiting.until(
        "the node that writes " + log + " is ready",
        () -> {
          if (!process.isAlive()) {
            throw new IllegalStateException("A node has ended; see " + log);
          }
          return ready.call();
        });
  }

  /** Waits for a command that does one job and ends. */
  void awaitSuccess() throws InterruptedException {
    if (process.waitFor() != 0) {
      throw new IllegalStateException("A command failed; see " + log);
    }
  }

  /** Ends the process in good order, as a rolling restart does. */
  void stop() throws InterruptedException {
    process.destroy();
    if (!process.waitFor(2, TimeUnit.MINUTES)) {
      throw new IllegalStateException("A node does not stop; see " + log);
    }
  }

  /** Ends the process at once, as a crash does. */
  void kill() {
    process.destroyForcibly().onExit().join();
  }

  /** CPU so far, less the JIT compiler's, which a server that runs for days no longer pays. */
  Duration cpu() throws IOException {
    Duration cpu = process.info().totalCpuDuration().orElseThrow();
    try (DirectoryStream<Path> threads =
        Files.newDirectoryStream(Path.of("/proc", Long.toString(process.pid()), "task"))) {
      for (Path thread : threads) {
        cpu = cpu.minusNanos(compilerNanos(thread));
      }
    }
    return cpu;
  }

  private static long compilerNanos(Path thread) throws IOException {
    try {
      return Files.readString(thread.resolve("comm")).matches("(?s)C[12] Compiler.*")
          ? Long.parseLong(Files.readString(thread.resolve("schedstat")).split(" ", 2)[0])
          : 0;
    } catch (NoSuchFileException ended) {
      return 0;
    }
  }
}
