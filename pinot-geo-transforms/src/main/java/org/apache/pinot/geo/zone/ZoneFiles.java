package org.apache.pinot.geo.zone;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.format.GeoJsonReader;
import org.apache.pinot.geo.format.GeoJsonReader.Feature;
import org.apache.pinot.geo.format.Geographies;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.zone.index.ZoneIndex;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** The zone sets in the operator's directory. Each is read once, and taken never to change. */
final class ZoneFiles {
  static final String DIRECTORY_PROPERTY = "pinot.geo.zones.dir";
  static final String DIRECTORY_VARIABLE = "PINOT_GEO_ZONES_DIR";

  /** Parsing takes about ten times as much heap. */
  private static final long MAX_BYTES = 256L << 20;

  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_-]{1,100}");
  private static final Map<String, ZoneTable> LOADED = new ConcurrentHashMap<>();

  private ZoneFiles() {}

  /** {@code noTable} says why a dimension table does not serve instead. */
  static ZoneTable get(String name, String noTable) {
    ZoneTable table = LOADED.get(name);
    return table != null
        ? table
        : LOADED.computeIfAbsent(name, unused -> read(locate(name, noTable), name));
  }

  private static Path locate(String name, String noTable) {
    String missing = "there is no zone set " + Excerpt.of(name) + ": " + noTable + ", and ";
    String directory = System.getProperty(DIRECTORY_PROPERTY, System.getenv(DIRECTORY_VARIABLE));
    if (directory == null || directory.isBlank()) {
      throw new GeoException(
          missing
              + "neither -D"
              + DIRECTORY_PROPERTY
              + " nor "
              + DIRECTORY_VARIABLE
              + " names a directory of zone files");
    }
    if (!NAME.matcher(name).matches()) {
      throw new GeoException(missing + "a zone file's name has only letters, digits, - and _");
    }
    try {
      Path root = Path.of(directory).toRealPath();
      Path file = root.resolve(name + ".geojson").toRealPath();
      if (!file.startsWith(root) || !Files.isRegularFile(file)) {
        throw new GeoException(missing + name + ".geojson is not a file within the zone directory");
      }
      return file;
    } catch (IOException e) {
      throw new GeoException(missing + "the zone directory has no " + name + ".geojson", e);
    }
  }

  private static ZoneTable read(Path file, String name) {
    String description = "the zone file " + name + ".geojson";
    List<Feature> features;
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new GeoException("it is over the limit of " + (MAX_BYTES >> 20) + " MB");
      }
      features = GeoJsonReader.features(Files.readString(file));
    } catch (CharacterCodingException e) {
      throw new GeoException("cannot read " + description + ": it is not UTF-8 text", e);
    } catch (IOException e) {
      throw new GeoException("cannot read " + description + ": " + e.getClass().getSimpleName(), e);
    } catch (GeoException e) {
      throw new GeoException("cannot read " + description + ": " + e.getMessage(), e);
    }
    Map<String, @Nullable Object[]> columns = new HashMap<>();
    for (int zone = 0; zone < features.size(); zone++) {
      Feature feature = features.get(zone);
      Map<String, @Nullable Object> values = new HashMap<>(feature.properties());
      if (feature.id() != null) {
        values.putIfAbsent("id", feature.id());
      }
      for (Map.Entry<String, @Nullable Object> value : values.entrySet()) {
        columns.computeIfAbsent(value.getKey(), unused -> new Object[features.size()])[zone] =
            value.getValue();
      }
    }
    return new ZoneTable(description, columns, indexer(description, features));
  }

  /** Keeps the shapes as bytes, which are under half the size of the parsed features. */
  private static Function<String, ZoneIndex> indexer(String description, List<Feature> features) {
    @Nullable Shape[] shapes = new Shape[features.size()];
    int[] srids = new int[shapes.length];
    IntFunction<String> name = zone -> description + ", feature " + (zone + 1);
    for (int zone = 0; zone < shapes.length; zone++) {
      Geometry geometry = features.get(zone).geometry();
      try {
        shapes[zone] = geometry == null ? null : Shape.of(geometry, false);
        srids[zone] = geometry == null ? 0 : geometry.getSRID();
      } catch (GeoException e) {
        throw new GeoException(name.apply(zone) + ": " + e.getMessage(), e);
      }
    }
    return kind ->
        switch (kind.toLowerCase(Locale.ROOT)) {
          case "geometry", "geo" -> new ZoneIndex(shapes.length, zone -> shapes[zone], name);
          case "geography" ->
              new ZoneIndex(shapes.length, zone -> geography(shapes[zone], srids[zone]), name);
          default ->
              throw new GeoException(
                  description
                      + " has no column "
                      + Excerpt.of(kind)
                      + "; its shapes are 'geometry' or 'geography'");
        };
  }

  private static @Nullable Shape geography(@Nullable Shape planar, int srid) {
    if (planar == null) {
      return null;
    }
    Geometry geometry = requireNonNull(Shape.of(planar.bytes())).geometry();
    geometry.setSRID(srid);
    return Geographies.of(geometry);
  }
}
