package org.apache.pinot.geo.sql;

import java.util.List;
import org.apache.pinot.common.version.PinotVersion;

/** The Pinot versions that the plugin serves. On any other, every part of it stands down. */
public final class PinotSupport {
  public static final List<String> RELEASE_LINES = List.of("1.5", "1.6");

  private PinotSupport() {}

  public static boolean isSupported() {
    return RELEASE_LINES.stream().anyMatch(line -> PinotVersion.VERSION.startsWith(line + "."));
  }
}
