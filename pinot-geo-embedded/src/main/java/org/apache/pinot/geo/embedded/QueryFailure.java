package org.apache.pinot.geo.embedded;

/** A query that Pinot refused or could not finish. The message is Pinot's. */
public final class QueryFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  QueryFailure(String message) {
    super(message);
  }
}
