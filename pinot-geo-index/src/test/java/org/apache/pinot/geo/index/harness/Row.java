package org.apache.pinot.geo.index.harness;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A row of the test table.
 *
 * @param id unique, and rising in the order of arrival
 * @param loc the indexed column; null for a null
 * @param reach a radius of the row's own
 * @param courier the primary key of upsert and dedup tables
 * @param minute the time, which decides between rows of one courier
 * @param gone whether the row deletes its courier
 */
public record Row(int id, Figure loc, double reach, int courier, int minute, boolean gone) {
  static final int KINDS = 7;
  static final long START_MILLIS = 1_700_000_000_000L;

  public Row(int id, Figure loc) {
    this(id, loc, 0, id, id, false);
  }

  /** Rows numbered from 1. */
  public static List<Row> of(List<Figure> figures) {
    return IntStream.range(0, figures.size())
        .mapToObj(i -> new Row(i + 1, figures.get(i)))
        .toList();
  }

  /** Rows numbered from 1, from WKT, from a point's bare coordinates, or from "null". */
  public static List<Row> parse(Space space, String... texts) {
    return of(Arrays.stream(texts).map(text -> figure(space, text)).toList());
  }

  private static Figure figure(Space space, String text) {
    return text.equals("null")
        ? null
        : space.read(Character.isLetter(text.charAt(0)) ? text : "POINT(" + text + ")");
  }

  /** A column with an inverted index. */
  public int kind() {
    return id % KINDS;
  }

  /** A column with no index, in no order. */
  public int fare() {
    return Math.floorMod(id * 7919, 1000);
  }

  public long ts() {
    return START_MILLIS + minute * 60_000L;
  }

  public Map<String, Object> values() {
    Map<String, Object> values =
        new HashMap<>(
            Map.of(
                "id", id,
                "kind", kind(),
                "fare", fare(),
                "reach", reach,
                "courier", courier,
                "ts", ts(),
                "gone", gone));
    values.put("loc", loc == null ? null : loc.bytes());
    return values;
  }
}
