package org.apache.pinot.geo.cli.input;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One record of a file, with its cells by column, as the {@code number}th line or feature. */
public record Row(String unit, long number, Map<String, @Nullable Object> cells) {
  public String place() {
    return unit + " " + number;
  }
}
