package org.apache.pinot.geo.geometry;

/** Bad input. The message is for the user: it names the value and the cause. */
public final class GeoException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  public GeoException(String message) {
    super(message);
  }

  public GeoException(String message, Throwable cause) {
    super(message, cause);
  }
}
