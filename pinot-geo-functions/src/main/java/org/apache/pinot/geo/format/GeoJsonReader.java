package org.apache.pinot.geo.format;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pinot.geo.format.Assembly.SimpleType;
import org.apache.pinot.geo.geometry.GeoException;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * Reads GeoJSON from text or from parsed maps, dropping altitudes. A geometry's {@code getSRID()}
 * is that of its own or an enclosing {@code crs} member, or 0. Thread-safe.
 */
public final class GeoJsonReader {
  /** A feature of a collection. Its properties keep their order, and may be null. */
  public record Feature(
      @Nullable Object id, Map<String, @Nullable Object> properties, @Nullable Geometry geometry) {}

  private static final Pattern EPSG_NAME =
      Pattern.compile("(?i)\\bEPSG[:/](?:[\\d.]{0,9}[:/])?(\\d{1,9})$");

  private final Assembly assembly = new Assembly();
  private int srid;

  private GeoJsonReader(int srid) {
    this.srid = srid;
  }

  /**
   * A geometry; the geometry of a Feature, which may be null; or the geometries of a
   * FeatureCollection, as a collection.
   */
  public static @Nullable Geometry read(String text) {
    return read(Json.location(text), text);
  }

  /** As {@link #read(String)}. Arrays may be lists or {@code Object[]}, as Pinot hands them on. */
  public static @Nullable Geometry read(Map<?, ?> object) {
    return read(object, object);
  }

  static @Nullable Geometry read(Map<?, ?> object, Object shown) {
    try {
      return new GeoJsonReader(Srid.UNSTATED).whole(object);
    } catch (GeoException e) {
      throw Assembly.unreadable("GeoJSON", shown, e);
    }
  }

  /** The features of a FeatureCollection, or a lone Feature or geometry as one feature. */
  public static List<Feature> features(String text) {
    return features(Json.object(text));
  }

  /** As {@link #features(String)}. The limit on vertices applies to each feature. */
  public static List<Feature> features(Map<?, ?> object) {
    boolean many = is(object, "FeatureCollection");
    List<?> members = many ? array(object.get("features"), "features") : List.of(object);
    int srid = crs(object);
    List<Feature> features = new ArrayList<>();
    for (Object member : members) {
      try {
        features.add(feature(object(member), srid));
      } catch (GeoException e) {
        throw many
            ? new GeoException("feature " + (features.size() + 1) + ": " + e.getMessage())
            : e;
      }
    }
    return features;
  }

  private static Feature feature(Map<?, ?> object, int srid) {
    Map<String, @Nullable Object> properties = new LinkedHashMap<>();
    if (object.get("properties") instanceof Map<?, ?> given) {
      given.forEach((key, value) -> properties.put(String.valueOf(key), value));
    }
    return new Feature(object.get("id"), properties, new GeoJsonReader(srid).whole(object));
  }

  private @Nullable Geometry whole(Map<?, ?> object) {
    Geometry geometry = any(object, 0);
    if (geometry != null) {
      geometry.setSRID(srid);
    }
    return geometry;
  }

  private @Nullable Geometry any(Map<?, ?> object, int depth) {
    srid = Srid.agreed(srid, crs(object));
    if (is(object, "FeatureCollection")) {
      return collection(object, "features", depth);
    }
    if (is(object, "Feature")) {
      Object geometry = object.get("geometry");
      if (geometry != null && is(object(geometry), "Feature")) {
        throw new GeoException("a Feature's geometry is another Feature");
      }
      return geometry == null ? null : any(object(geometry), depth);
    }
    if (!(object.get("type") instanceof CharSequence name)) {
      throw new GeoException("an object has no \"type\"");
    }
    SimpleType type = SimpleType.named(name.toString());
    return type == SimpleType.GEOMETRYCOLLECTION
        ? collection(object, "geometries", depth)
        : body(type, object.get("coordinates"));
  }

  private Geometry collection(Map<?, ?> object, String key, int depth) {
    int inner = Assembly.deeper(depth);
    List<?> items = array(object.get(key), key);
    assembly.reserve(items.size());
    List<Geometry> members = new ArrayList<>();
    for (Object item : items) {
      Geometry member = any(object(item), inner);
      if (member != null) {
        members.add(member);
      }
    }
    return Assembly.collection(SimpleType.GEOMETRYCOLLECTION, members);
  }

  private Geometry body(SimpleType type, @Nullable Object coordinates) {
    return switch (type) {
      case POINT ->
          array(coordinates, "coordinates").isEmpty()
              ? FACTORY.createPoint()
              : FACTORY.createPoint(vertex(coordinates));
      case LINESTRING -> Assembly.line(vertices(coordinates));
      case POLYGON -> Assembly.polygon(each(coordinates, this::vertices));
      default -> Assembly.collection(type, each(coordinates, item -> body(type.member(), item)));
    };
  }

  private Coordinate[] vertices(@Nullable Object coordinates) {
    return each(coordinates, GeoJsonReader::vertex).toArray(Coordinate[]::new);
  }

  private static Coordinate vertex(@Nullable Object position) {
    List<?> numbers = array(position, "a position");
    if (numbers.size() < 2) {
      throw new GeoException("the position " + Excerpt.of(position) + " needs 2 numbers");
    }
    return Assembly.vertex(
        Degrees.number("the coordinate", numbers.get(0)),
        Degrees.number("the coordinate", numbers.get(1)));
  }

  private <T> List<T> each(@Nullable Object coordinates, Function<Object, T> read) {
    List<?> items = array(coordinates, "coordinates");
    assembly.reserve(items.size());
    return items.stream().map(read).toList();
  }

  private static int crs(Map<?, ?> object) {
    Object crs = object.get("crs");
    if (crs == null) {
      return Srid.UNSTATED;
    }
    if (crs instanceof Map<?, ?> named && named.get("properties") instanceof Map<?, ?> properties) {
      if (is(named, "EPSG")) {
        return Srid.of(Degrees.number("the EPSG code", properties.get("code")));
      }
      crs = properties.containsKey("name") ? properties.get("name") : properties;
    }
    if (crs instanceof CharSequence name) {
      if (name.toString().endsWith("CRS84")) {
        return Srid.WGS84;
      }
      Matcher epsg = EPSG_NAME.matcher(name);
      if (epsg.find()) {
        return Integer.parseInt(epsg.group(1));
      }
    }
    throw new GeoException("the crs " + Excerpt.of(crs) + " is neither CRS84 nor an EPSG code");
  }

  private static boolean is(Map<?, ?> object, String type) {
    return object.get("type") instanceof CharSequence name
        && type.equalsIgnoreCase(name.toString());
  }

  private static Map<?, ?> object(@Nullable Object value) {
    if (value instanceof Map<?, ?> object) {
      return object;
    }
    throw new GeoException("expected an object, found " + Excerpt.of(value));
  }

  private static List<?> array(@Nullable Object value, String what) {
    if (value instanceof List<?> list) {
      return list;
    }
    if (value instanceof Object[] items) {
      return Arrays.asList(items);
    }
    throw new GeoException(what + " must be an array, not " + Excerpt.of(value));
  }
}
