package org.apache.pinot.geo.format;

import java.util.HexFormat;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Shows a value in an error. A value may be megabytes long, so only its start is shown. */
public final class Excerpt {
  private static final int SHOWN = 60;

  private Excerpt() {}

  public static String of(@Nullable Object value) {
    if (value instanceof byte[] bytes) {
      return of(HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, SHOWN)));
    }
    String start = StringUtils.abbreviate(String.valueOf(value), SHOWN);
    return "'" + start.replaceAll("\\p{Cntrl}", " ") + "'";
  }
}
