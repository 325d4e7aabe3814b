package org.apache.pinot.geo.zone;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.zone.index.ZoneIndex;
import org.jspecify.annotations.Nullable;

/** One version of a zone set's rows, in order of precedence, and the indexes made from them. */
final class ZoneTable {
  private final String description;
  private final Map<String, @Nullable Object[]> columns;
  private final Function<String, ZoneIndex> indexer;
  private final Map<String, ZoneColumn> values = new ConcurrentHashMap<>();
  private final Map<String, ZoneIndex> indexes = new ConcurrentHashMap<>();

  /** {@code indexer} indexes the shapes of the named column. */
  ZoneTable(
      String description,
      Map<String, @Nullable Object[]> columns,
      Function<String, ZoneIndex> indexer) {
    this.description = description;
    this.columns = columns;
    this.indexer = indexer;
  }

  ZoneColumn column(String name) {
    ZoneColumn column = values.get(name);
    return column != null
        ? column
        : values.computeIfAbsent(
            name,
            unused ->
                new ZoneColumn(
                    "the column " + name + " of " + description, find(description, columns, name)));
  }

  ZoneIndex index(String name) {
    ZoneIndex index = indexes.get(name);
    return index != null ? index : indexes.computeIfAbsent(name, indexer);
  }

  /** The column of a name or, failing that, of the name in another letter case. */
  static @Nullable Object[] find(
      String description, Map<String, @Nullable Object[]> columns, String name) {
    List<String> spellings =
        columns.containsKey(name)
            ? List.of(name)
            : columns.keySet().stream().filter(name::equalsIgnoreCase).toList();
    if (spellings.size() != 1) {
      throw new GeoException(
          "%s has no column %s; it has %s"
              .formatted(description, Excerpt.of(name), new TreeSet<>(columns.keySet())));
    }
    return requireNonNull(columns.get(spellings.get(0)));
  }
}
