package org.apache.pinot.geo.zone;

import java.math.BigDecimal;
import java.util.HexFormat;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.sql.SetupFault;
import org.jspecify.annotations.Nullable;

/** One value for each zone, as text or a number. Zone -1, which is no zone, has null. Immutable. */
public final class ZoneColumn {
  private final String description;
  private final @Nullable Object[] values;
  private final @Nullable String[] texts;

  ZoneColumn(String description, @Nullable Object[] values) {
    this.description = description;
    this.values = values;
    texts = new String[values.length];
    for (int zone = 0; zone < values.length; zone++) {
      Object value = values[zone];
      if (value instanceof byte[] bytes) {
        texts[zone] = HexFormat.of().formatHex(bytes);
      } else if (value instanceof BigDecimal number) {
        texts[zone] = number.toPlainString();
      } else if (value instanceof String || value instanceof Number || value instanceof Boolean) {
        texts[zone] = value.toString();
      } else if (value != null) {
        throw new GeoException(description + " holds arrays or objects, not single values");
      }
    }
  }

  public @Nullable String text(int zone) {
    return zone < 0 ? null : texts[zone];
  }

  public @Nullable Long asLong(int zone) {
    Object value = zone < 0 ? null : values[zone];
    if (value instanceof Long || value instanceof Integer) {
      return ((Number) value).longValue();
    }
    try {
      return value == null ? null : number(value).longValueExact();
    } catch (ArithmeticException e) {
      throw notA("whole number", value);
    }
  }

  public @Nullable Double asDouble(int zone) {
    Object value = zone < 0 ? null : values[zone];
    return value == null
        ? null
        : (value instanceof Number given ? given : number(value)).doubleValue();
  }

  private BigDecimal number(Object value) {
    if (value instanceof Boolean flag) {
      return flag ? BigDecimal.ONE : BigDecimal.ZERO;
    }
    try {
      return new BigDecimal(value.toString().strip());
    } catch (NumberFormatException e) {
      throw notA("number", value);
    }
  }

  private GeoException notA(String what, @Nullable Object value) {
    return SetupFault.of(description + " holds " + Excerpt.of(value) + ", which is not a " + what);
  }
}
