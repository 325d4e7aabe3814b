package org.apache.pinot.geo.index.harness;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Property;

/** Takes the warnings and errors that the plugin logs, in place of the console, until closed. */
public final class Warnings extends AbstractAppender implements AutoCloseable {
  private final Logger logger = (Logger) LogManager.getLogger("org.apache.pinot.geo");
  private final List<String> messages = new CopyOnWriteArrayList<>();

  public Warnings() {
    super("warnings", null, null, false, Property.EMPTY_ARRAY);
    start();
    logger.addAppender(this);
    logger.setAdditive(false);
    logger.getContext().updateLoggers();
  }

  /** What was logged since the last call. */
  public List<String> take() {
    List<String> taken = List.copyOf(messages);
    messages.clear();
    return taken;
  }

  @Override
  public void append(LogEvent event) {
    if (event.getLevel().isMoreSpecificThan(Level.WARN)) {
      messages.add(event.getMessage().getFormattedMessage());
    }
  }

  @Override
  public void close() {
    logger.setAdditive(true);
    logger.removeAppender(this);
    stop();
  }
}
