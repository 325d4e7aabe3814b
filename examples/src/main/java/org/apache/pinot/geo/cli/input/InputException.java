package org.apache.pinot.geo.cli.input;

/** A mistake in a file, an option or a query. The message is the line that the user sees. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }
}
