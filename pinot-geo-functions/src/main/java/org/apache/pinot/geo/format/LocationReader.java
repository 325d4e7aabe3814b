package org.apache.pinot.geo.format;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.geo.geometry.GeoException;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** Reads a location in whichever form a source sent it. Thread-safe. */
public final class LocationReader {
  /** In lower case. Firestore writes them after an underscore, which is ignored. */
  public static final List<String> LATITUDE_NAMES = List.of("lat", "latitude");

  public static final List<String> LONGITUDE_NAMES = List.of("lon", "lng", "long", "longitude");

  private LocationReader() {}

  /** The geometry, whose {@code getSRID()} is the stated SRID or 0; null for a missing value. */
  public static @Nullable Geometry read(@Nullable Object value) {
    if (value instanceof CharSequence text) {
      return Degrees.isMissing(text) ? null : text(text.toString().strip());
    }
    if (value instanceof Map<?, ?> object) {
      return object(object, object);
    }
    return binary(value);
  }

  private static @Nullable Geometry text(String text) {
    return switch (text.charAt(0)) {
      case '{' -> object(Json.location(text), text);
      case '0', '\\' -> WkbReader.readHex(text);
      default -> WktReader.read(text);
    };
  }

  private static @Nullable Geometry binary(@Nullable Object value) {
    if (value instanceof byte[] bytes) {
      return bytes.length == 0 ? null : WkbReader.read(bytes);
    }
    if (value instanceof ByteBuffer buffer) {
      byte[] bytes = new byte[buffer.remaining()];
      buffer.get(buffer.position(), bytes);
      return binary(bytes);
    }
    if (value == null) {
      return null;
    }
    throw new GeoException(
        Excerpt.of(value) + " is not WKT, WKB, GeoJSON, {wkb, srid} or {lat, lon}");
  }

  private static @Nullable Geometry object(Map<?, ?> object, Object shown) {
    if (object.isEmpty()) {
      return null;
    }
    Geometry geometry;
    String latitude = key(object, LATITUDE_NAMES);
    String longitude = key(object, LONGITUDE_NAMES);
    if (object.containsKey("wkb")) {
      geometry = debezium(object.get("wkb"));
    } else if (isGeoJson(object, latitude == null && longitude == null)) {
      geometry = GeoJsonReader.read(object, shown);
    } else if (latitude != null && longitude != null) {
      geometry = point(object.get(latitude), object.get(longitude));
    } else if (object.size() == 1 && (latitude != null || longitude != null)) {
      // A writer that leaves out null members. With other members, a key may be misspelt.
      geometry = null;
    } else {
      throw new GeoException(Excerpt.of(shown) + " is not GeoJSON, {wkb, srid} or {lat, lon}");
    }
    if (geometry != null && object.get("srid") != null) {
      int stated = Srid.of(Degrees.number("SRID", object.get("srid")));
      geometry.setSRID(Srid.agreed(geometry.getSRID(), stated));
    }
    return geometry;
  }

  /** A latitude and longitude may have a "type" of their own beside them, such as "home". */
  private static boolean isGeoJson(Map<?, ?> object, boolean lacksDegrees) {
    return object.containsKey("type")
        && (lacksDegrees || object.containsKey("coordinates") || object.containsKey("geometry"));
  }

  /** Debezium's JSON holds the bytes in Base64, where WKB starts with "A", or in hex. */
  private static @Nullable Geometry debezium(@Nullable Object wkb) {
    if (!(wkb instanceof CharSequence characters)) {
      return binary(wkb);
    }
    String text = characters.toString();
    if (text.startsWith("0") || text.startsWith("\\")) {
      return WkbReader.readHex(text);
    }
    byte[] bytes;
    try {
      bytes = Base64.getDecoder().decode(text.replace('-', '+').replace('_', '/'));
    } catch (IllegalArgumentException e) {
      throw Assembly.unreadable("WKB", text, new GeoException("it is neither Base64 nor hex", e));
    }
    return binary(bytes);
  }

  private static @Nullable Geometry point(@Nullable Object latitude, @Nullable Object longitude) {
    if (Degrees.isMissing(latitude) || Degrees.isMissing(longitude)) {
      return null;
    }
    return FACTORY.createPoint(
        Assembly.vertex(
            Degrees.number("longitude", longitude), Degrees.number("latitude", latitude)));
  }

  private static @Nullable String key(Map<?, ?> object, List<String> names) {
    String found = null;
    for (Object member : object.keySet()) {
      if (member instanceof String key
          && names.contains(StringUtils.stripStart(key, "_").toLowerCase(Locale.ROOT))) {
        if (found != null
            && !String.valueOf(object.get(found)).equals(String.valueOf(object.get(key)))) {
          throw new GeoException(
              Excerpt.of(object) + " gives different values for " + found + " and " + key);
        }
        found = key;
      }
    }
    return found;
  }
}
