package org.apache.pinot.geo.embedded;

import java.util.concurrent.Callable;

/** Much of Pinot throws plain {@code Exception}; callers of this package need not catch it. */
final class Unchecked {
  private Unchecked() {}

  interface Action {
    void run() throws Exception;
  }

  static <T> T get(Callable<T> action) {
    try {
      return action.call();
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  static void run(Action action) {
    get(
        () -> {
          action.run();
          return action;
        });
  }
}
