package org.apache.pinot.geo.format;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Shows a value in an error. A value may be megabytes long, so only its start is shown. */
public final class Excerpt {
  private static final int SHOWN = 60;

  private final StringBuilder text = new StringBuilder();

  private Excerpt() {}

  public static String of(@Nullable Object value) {
    Excerpt excerpt = new Excerpt();
    excerpt.add(value);
    String start = StringUtils.abbreviate(excerpt.text.toString(), SHOWN);
    return "'" + start.replaceAll("\\p{Cc}", " ") + "'";
  }

  private void add(@Nullable Object value) {
    if (value instanceof byte[] bytes) {
      text.append(HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, SHOWN)));
    } else if (value instanceof Map<?, ?> map) {
      addAll('{', map.entrySet(), '}');
    } else if (value instanceof Map.Entry<?, ?> entry) {
      text.append(entry.getKey()).append(": ");
      add(entry.getValue());
    } else if (value instanceof Object[] items) {
      addAll('[', Arrays.asList(items), ']');
    } else if (value instanceof Iterable<?> items) {
      addAll('[', items, ']');
    } else {
      text.append(StringUtils.left(String.valueOf(value), SHOWN + 1));
    }
  }

  private void addAll(char open, Iterable<?> items, char close) {
    text.append(open);
    String separator = "";
    for (Object item : items) {
      if (text.length() > SHOWN) {
        break;
      }
      text.append(separator);
      add(item);
      separator = ", ";
    }
    text.append(close);
  }
}
