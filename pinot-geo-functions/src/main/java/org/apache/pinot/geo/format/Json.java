package org.apache.pinot.geo.format;

import com.google.gson.GsonBuilder;
import com.google.gson.Strictness;
import com.google.gson.ToNumberPolicy;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.geo.geometry.GeoException;

/** JSON text as maps, lists, longs, doubles, strings and booleans. */
final class Json {
  private static final TypeAdapter<Object> VALUES =
      new GsonBuilder()
          .setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE)
          .create()
          .getAdapter(Object.class);

  private Json() {}

  /** One location's text, refused before it is parsed if it has too many vertices. */
  static Map<?, ?> location(String text) {
    if (text.length() > Assembly.MAX_VERTICES) {
      try {
        Assembly.requireWithinLimit(StringUtils.countMatches(text, '[') - 1L);
      } catch (GeoException e) {
        throw Assembly.unreadable("GeoJSON", text, e);
      }
    }
    return object(text);
  }

  static Map<?, ?> object(String text) {
    String cause = "it is not one object";
    try (JsonReader reader = new JsonReader(new StringReader(text))) {
      reader.setStrictness(Strictness.STRICT);
      if (VALUES.read(reader) instanceof Map<?, ?> map && reader.peek() == JsonToken.END_DOCUMENT) {
        return map;
      }
    } catch (IOException | RuntimeException e) {
      // Gson's advice is for programmers, and its path can be as long as the input.
      cause =
          String.valueOf(e.getMessage())
              .replaceFirst("^Use JsonReader.* to accept ", "")
              .replaceFirst("(?s) path \\$.*", "");
    }
    throw Assembly.unreadable("JSON", text, new GeoException(StringUtils.abbreviate(cause, 120)));
  }
}
