package org.apache.pinot.geo.sql;

import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.pinot.geo.geometry.GeoException;

/** As an error's cause, says that the call is wrong and not the row: a misspelt column, say. */
public final class SetupFault extends Exception {
  private static final long serialVersionUID = 1L;

  private SetupFault() {
    super(null, null, false, false);
  }

  public static GeoException of(String message) {
    return new GeoException(message, new SetupFault());
  }

  static boolean caused(Throwable error) {
    return ExceptionUtils.indexOfType(error, SetupFault.class) >= 0;
  }
}
