package org.apache.pinot.geo.benchmark.harness;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.jspecify.annotations.Nullable;

/** The main class of a peer's JVM: runs the tasks that come on stdin, and answers on stdout. */
public final class Worker {
  /** A task's result, or the stack trace of its failure. */
  record Reply(@Nullable Object value, @Nullable String failure) implements Serializable {}

  private Worker() {}

  /** Takes the cache directory, the builder's name in the cache and the number of threads. */
  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    ObjectOutputStream replies = new ObjectOutputStream(new BufferedOutputStream(System.out));
    replies.flush();
    System.setOut(System.err);
    Path cache = Files.createDirectories(Path.of(arguments[0]));
    Path scratch = Files.createTempDirectory(cache, "scratch");
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(scratch.toFile())));
    // A run that is killed must not leave this JVM behind, in mid-task or idle.
    ProcessHandle.current().parent().ifPresent(Worker::exitWith);
    try (EmbeddedPinot pinot = new EmbeddedPinot(scratch, Integer.parseInt(arguments[2]));
        ObjectInputStream tasks = new ObjectInputStream(System.in)) {
      Engine engine = new Engine(pinot, new SegmentCache(cache, scratch, arguments[1]));
      while (tasks.readObject() instanceof Task<?> task) {
        replies.writeObject(attempt(task, engine));
        replies.reset();
        replies.flush();
      }
    }
    // Pinot leaves threads running.
    System.exit(0);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for an exit.
  private static void exitWith(ProcessHandle parent) {
    parent.onExit().thenRun(() -> System.exit(1));
  }

  private static Reply attempt(Task<?> task, Engine engine) {
    try {
      return new Reply(task.run(engine), null);
    } catch (Exception | LinkageError e) {
      return new Reply(null, ExceptionUtils.getStackTrace(e));
    }
  }
}
