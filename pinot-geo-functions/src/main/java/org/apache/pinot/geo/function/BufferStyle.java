package org.apache.pinot.geo.function;

import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.geometry.GeoException;
import org.locationtech.jts.operation.buffer.BufferParameters;

/** ST_Buffer's third argument, as PostGIS writes it. The parameters are not to be changed. */
record BufferStyle(BufferParameters parameters, boolean onRight) {
  static final BufferStyle ROUND = new BufferStyle(new BufferParameters(), false);

  private static final int MAX_QUADRANT_SEGMENTS = 1000;

  static BufferStyle of(Object style) {
    BufferParameters parameters = new BufferParameters();
    boolean onRight = false;
    for (String setting : StringUtils.split(style.toString().toLowerCase(Locale.ROOT))) {
      switch (setting.replace("miter", "mitre")) {
        case "endcap=round" -> parameters.setEndCapStyle(BufferParameters.CAP_ROUND);
        case "endcap=flat", "endcap=butt" -> parameters.setEndCapStyle(BufferParameters.CAP_FLAT);
        case "endcap=square" -> parameters.setEndCapStyle(BufferParameters.CAP_SQUARE);
        case "join=round" -> parameters.setJoinStyle(BufferParameters.JOIN_ROUND);
        case "join=mitre" -> parameters.setJoinStyle(BufferParameters.JOIN_MITRE);
        case "join=bevel" -> parameters.setJoinStyle(BufferParameters.JOIN_BEVEL);
        case "side=both", "side=left", "side=right" -> {
          parameters.setSingleSided(!setting.equals("side=both"));
          onRight = setting.equals("side=right");
        }
        default -> setNumber(parameters, setting);
      }
    }
    return new BufferStyle(parameters, onRight);
  }

  private static void setNumber(BufferParameters parameters, String setting) {
    int equals = setting.indexOf('=');
    String name = equals < 0 ? "quad_segs" : setting.substring(0, equals);
    double value = NumberUtils.toDouble(setting.substring(equals + 1), Double.NaN);
    if (name.equals("quad_segs") && value >= 1 && value <= MAX_QUADRANT_SEGMENTS) {
      parameters.setQuadrantSegments((int) value);
    } else if ((name.equals("mitre_limit") || name.equals("miter_limit")) && value > 0) {
      parameters.setMitreLimit(value);
    } else {
      throw new GeoException(
          "%s is not one of quad_segs=1 to %d, endcap=round|flat|square, join=round|mitre|bevel, mitre_limit=a positive number, side=both|left|right"
              .formatted(Excerpt.of(setting), MAX_QUADRANT_SEGMENTS));
    }
  }
}
