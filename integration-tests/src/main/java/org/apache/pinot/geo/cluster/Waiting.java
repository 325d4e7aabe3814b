package org.apache.pinot.geo.cluster;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;

/** Waits for a cluster to reach a state. */
final class Waiting {
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private Waiting() {}

  /** An {@link IOException} counts as "not yet": nodes refuse requests while they start. */
  static void until(String what, Callable<Boolean> reached) throws Exception {
    Instant deadline = Instant.now().plus(PATIENCE);
    IOException last = null;
    while (Instant.now().isBefore(deadline)) {
      try {
        if (reached.call()) {
          return;
        }
      } catch (IOException e) {
        last = e;
      }
      Thread.sleep(300);
    }
    throw new IllegalStateException("Gave up waiting until " + what, last);
  }
}
