package org.apache.pinot.geo.cli.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.pinot.geo.format.Excerpt;
import org.jspecify.annotations.Nullable;

/** GeoJSON, or plain objects: one a line, or in one array. */
final class JsonFile implements TableFile {
  /** The cell that holds a whole feature, for its geometry. It is not stored as a column. */
  static final String FEATURE = "\"geometry\"";

  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .enable(JsonReadFeature.ALLOW_RS_CONTROL_CHAR, JsonReadFeature.ALLOW_JAVA_COMMENTS)
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
              .build());

  private static final Set<Object> GEOMETRY_MEMBERS =
      Set.of("type", "coordinates", "geometries", "bbox", "crs");

  private final TextFile file;
  private final LocationColumns location;

  JsonFile(TextFile file, List<LocationColumns> named) {
    this.file = file;
    List<Row> sample = new ArrayList<>();
    eachRow(file, row -> sample.add(row) && sample.size() < SAMPLE_ROWS);
    Set<String> keys = new LinkedHashSet<>();
    sample.forEach(row -> keys.addAll(row.cells().keySet()));
    boolean features = keys.contains(FEATURE) || sample.isEmpty();
    LocationColumns found =
        features && named.stream().allMatch(wanted -> wanted.among(keys) == null)
            ? new LocationColumns(List.of(FEATURE))
            : LocationColumns.find(file, keys, sample, named);
    if (found == null) {
      throw LocationColumns.notFound(file, "the keys " + Excerpt.of(keys));
    }
    location = found;
  }

  @Override
  public void forEach(Consumer<Row> action) {
    eachRow(
        file,
        row -> {
          if (location.names().contains(FEATURE) && !row.cells().containsKey(FEATURE)) {
            throw file.error(row.place(), Excerpt.of(row.cells()) + " is not a GeoJSON Feature");
          }
          action.accept(row);
          return true;
        });
  }

  private static void eachRow(TextFile file, Predicate<Row> goOn) {
    file.read(
        text -> {
          try (JsonParser parser = JSON.createParser(text)) {
            return eachRow(file, parser, goOn);
          }
        });
  }

  private static boolean eachRow(TextFile file, JsonParser parser, Predicate<Row> goOn)
      throws IOException {
    try {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        int line = parser.currentTokenLocation().getLineNr();
        if (token.isScalarValue()) {
          throw file.error(
              "line " + line, "expected an object, not " + Excerpt.of(parser.getText()));
        }
        if (token == JsonToken.START_OBJECT
            && !rowsOf(file, parser.readValueAs(Map.class), line, goOn)) {
          return false;
        }
      }
      return true;
    } catch (JsonProcessingException e) {
      // Jackson goes on with advice for programmers.
      String cause =
          e.getOriginalMessage().split(": enable| \\(start marker| \\(not recognized", 2)[0];
      throw file.error("line " + parser.currentLocation().getLineNr(), "not JSON: " + cause);
    }
  }

  private static boolean rowsOf(TextFile file, Map<?, ?> object, int line, Predicate<Row> goOn) {
    if (!(object.get("features") instanceof List<?> features && is(object, "FeatureCollection"))) {
      return goOn.test(
          new Row("line", line, isFeature(object) ? feature(object, null) : cells(object)));
    }
    long number = 0;
    for (Object member : features) {
      number++;
      if (!(member instanceof Map<?, ?> feature)) {
        throw file.error("feature " + number, "expected an object, not " + Excerpt.of(member));
      }
      if (!goOn.test(new Row("feature", number, feature(feature, object.get("crs"))))) {
        return false;
      }
    }
    return true;
  }

  /** A bare geometry counts too, but not a row that has a "type" and other fields. */
  private static boolean isFeature(Map<?, ?> object) {
    return (is(object, "Feature") && object.containsKey("geometry"))
        || (GEOMETRY_MEMBERS.containsAll(object.keySet()) && LocationColumns.isGeometry(object));
  }

  private static boolean is(Map<?, ?> object, String type) {
    return type.equalsIgnoreCase(String.valueOf(object.get("type")));
  }

  private static Map<String, @Nullable Object> feature(Map<?, ?> feature, @Nullable Object crs) {
    Map<String, @Nullable Object> cells =
        cells(feature.get("properties") instanceof Map<?, ?> properties ? properties : Map.of());
    if (feature.get("id") != null) {
      cells.putIfAbsent("id", feature.get("id"));
    }
    Map<Object, @Nullable Object> located = new HashMap<>(feature);
    located.remove("properties");
    located.putIfAbsent("crs", crs);
    cells.put(FEATURE, located);
    return cells;
  }

  private static Map<String, @Nullable Object> cells(Map<?, ?> object) {
    Map<String, @Nullable Object> cells = new LinkedHashMap<>();
    object.forEach((key, value) -> cells.put(String.valueOf(key), value));
    return cells;
  }

  @Override
  public String name() {
    return file.name();
  }

  @Override
  public List<String> header() {
    return List.of();
  }

  @Override
  public LocationColumns location() {
    return location;
  }

  @Override
  public boolean isTyped() {
    return true;
  }

  @Override
  public List<String> notes() {
    return List.of();
  }
}
