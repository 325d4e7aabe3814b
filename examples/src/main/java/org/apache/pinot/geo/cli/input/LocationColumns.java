package org.apache.pinot.geo.cli.input;

import static java.util.stream.Collectors.joining;
import static org.apache.pinot.geo.format.LocationReader.LATITUDE_NAMES;
import static org.apache.pinot.geo.format.LocationReader.LONGITUDE_NAMES;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.pinot.geo.format.Degrees;
import org.apache.pinot.geo.format.LocationReader;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.ingest.function.Locations;
import org.jspecify.annotations.Nullable;

/** Where a file keeps its locations: one geometry column, or latitude and then longitude. */
public record LocationColumns(List<String> names) {
  private static final List<String> GEOMETRY_NAMES =
      List.of("geo", "geom", "geometry", "geog", "geography", "the_geom", "wkt", "wkb", "geojson");

  /**
   * The columns that the user named; else a column that holds geometry; else latitude and longitude
   * by their names; else null.
   */
  static @Nullable LocationColumns find(
      TextFile file, Collection<String> header, List<Row> sample, List<LocationColumns> named) {
    for (LocationColumns wanted : named) {
      LocationColumns found = wanted.among(header);
      if (found != null) {
        return found;
      }
    }
    List<LocationColumns> found =
        single(header.stream().filter(column -> holdsGeometry(column, sample)));
    if (found.isEmpty()) {
      found = pairs(header);
    }
    if (found.isEmpty()) {
      found = single(header.stream().filter(column -> GEOMETRY_NAMES.contains(words(column))));
    }
    if (found.isEmpty()) {
      found = Stream.ofNullable(new LocationColumns(List.of("y", "x")).among(header)).toList();
    }
    if (found.size() > 1) {
      throw file.error(
          "the location could be the "
              + found.stream().map(String::valueOf).collect(joining(" or the "))
              + "; choose with "
              + (found.get(0).names.size() == 1 ? "--geo" : "--lat and --lng"));
    }
    return found.isEmpty() ? null : found.get(0);
  }

  static InputException notFound(TextFile file, Object seen) {
    return file.error(
        "found no latitude and longitude columns and no geometry column in "
            + seen
            + "; name them with --lat and --lng, or --geo");
  }

  private static List<LocationColumns> single(Stream<String> columns) {
    return columns.map(column -> new LocationColumns(List.of(column))).toList();
  }

  private static boolean holdsGeometry(String column, List<Row> sample) {
    return sample.stream().anyMatch(row -> isGeometry(row.cells().get(column)));
  }

  static boolean isGeometry(@Nullable Object cell) {
    try {
      return !(cell instanceof Number) && LocationReader.read(cell) != null;
    } catch (GeoException somethingElse) {
      return false;
    }
  }

  /** Pairs such as lat and lon, or else such as pickup_latitude and pickup_longitude. */
  private static List<LocationColumns> pairs(Collection<String> header) {
    List<LocationColumns> plain = new ArrayList<>();
    List<LocationColumns> qualified = new ArrayList<>();
    for (String latitude : header) {
      String qualifier = without(LATITUDE_NAMES, latitude);
      for (String longitude : qualifier == null ? List.<String>of() : header) {
        if (Objects.equals(qualifier, without(LONGITUDE_NAMES, longitude))) {
          ("".equals(qualifier) ? plain : qualified)
              .add(new LocationColumns(List.of(latitude, longitude)));
        }
      }
    }
    return plain.isEmpty() ? qualified : plain;
  }

  /** The other words of a column's name, or null if it has none of these. */
  private static @Nullable String without(List<String> usual, String column) {
    List<String> words = new ArrayList<>(List.of(words(column).split("_", -1)));
    return words.removeAll(usual) ? String.join("", words) : null;
  }

  private static String words(String column) {
    return column
        .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{N}]+", "_")
        .toLowerCase(Locale.ROOT);
  }

  /** These columns as the header spells them, or null if it lacks one. */
  public @Nullable LocationColumns among(Collection<String> header) {
    List<String> spelt =
        names.stream()
            .flatMap(name -> header.stream().filter(name::equalsIgnoreCase).limit(1))
            .toList();
    return spelt.size() == names.size() ? new LocationColumns(spelt) : null;
  }

  /** A row's location, through the same functions as a table's transformConfigs. */
  public @Nullable Shape read(Row row, DecimalMark mark, boolean planar) {
    List<Object> cells = new ArrayList<>(2);
    for (String name : names) {
      Object cell = row.cells().get(name);
      if (cell == null || Degrees.isMissing(cell) || Column.meansMissing(cell)) {
        return null;
      }
      cells.add(cell);
    }
    if (names.size() == 1) {
      return Locations.geoParse(cells.get(0), planar ? "geometry" : "geography");
    }
    cells.replaceAll(cell -> cell instanceof String text ? mark.coordinate(text) : cell);
    return planar
        ? Shape.point(Degrees.number("x", cells.get(1)), Degrees.number("y", cells.get(0)), false)
        : Locations.latLngToPoint(cells.get(0), cells.get(1));
  }

  @Override
  public String toString() {
    return (names.size() == 1 ? "column " : "columns ") + String.join(" and ", names);
  }
}
