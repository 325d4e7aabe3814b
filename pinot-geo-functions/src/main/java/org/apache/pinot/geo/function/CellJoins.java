package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;
import static org.apache.pinot.geo.sql.GeoFunction.Geography.SPHERICAL;

import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.h3.Cells;
import org.apache.pinot.geo.h3.JoinKeys;
import org.apache.pinot.geo.h3.Levels;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;

/** The keys for joining two large tables in the multi-stage engine. */
public final class CellJoins {
  private static final String BERLIN = "ST_Point(13.4, 52.5, 1)";
  private static final String TRIANGLE = "ST_GeomFromText('POLYGON((13 52, 14 52, 14 53, 13 52))')";
  private static final String DENSE = "ARRAY[h3_cell_to_parent(613036919474880511, 6)]";
  private static final String KEYS = "geoJoinKeys(" + BERLIN + ", 8, 100)";

  private CellJoins() {}

  @GeoFunction(
      names = "geoJoinKey",
      summary = "The cell on which a point joins, or null if it is empty.",
      geography = AS_STORED,
      example = "geoJoinKey(" + BERLIN + ", 8)",
      result = "613036919474880511")
  public static @Nullable Long key(Shape point, int resolution) {
    return key(point, resolution, new long[0]);
  }

  @GeoFunction(
      names = "geoJoinKey",
      summary = "The same, but two resolutions finer within each of the dense cells.",
      geography = AS_STORED,
      example = "geoJoinKey(" + BERLIN + ", 6, " + DENSE + ")",
      result = "613036919474880511")
  public static @Nullable Long key(Shape point, int resolution, long[] denseCells) {
    Levels levels = new Levels(resolution, denseCells);
    Double x = Coordinates.x(point);
    return x == null ? null : JoinKeys.ofPoint(x, point.y(), levels);
  }

  @GeoFunction(
      names = "geoJoinKeys",
      summary = "A key for each cell in which something could touch a shape.",
      geography = SPHERICAL,
      example = "arrayLength(geoJoinKeys(" + TRIANGLE + ", 4))",
      result = "11")
  public static long[] keys(Shape shape, int resolution) {
    return keys(shape, resolution, 0);
  }

  @GeoFunction(
      names = "geoJoinKeys",
      summary = "A key for each cell in which something could be within a distance of a shape.",
      geography = SPHERICAL,
      example = "arrayLength(" + KEYS + ")",
      result = "2")
  public static long[] keys(Shape shape, int resolution, double distance) {
    return keys(shape, resolution, distance, new long[0]);
  }

  @GeoFunction(
      names = "geoJoinKeys",
      summary = "The same, but two resolutions finer within each of the dense cells.",
      geography = SPHERICAL,
      example = "arrayLength(geoJoinKeys(" + BERLIN + ", 6, 1000, " + DENSE + "))",
      result = "7")
  public static long[] keys(Shape shape, int resolution, double distance, long[] denseCells) {
    return JoinKeys.of(shape, distance, new Levels(resolution, denseCells));
  }

  @GeoFunction(
      names = "geoJoinCell",
      summary = "The cell of one of geoJoinKeys.",
      example = "geoJoinCell(-613036919474880511)",
      result = "613036919474880511")
  public static @Nullable Long cell(long key) {
    return Cells.isNull(key) ? null : JoinKeys.cell(key);
  }

  @GeoFunction(
      names = "geoJoinInside",
      summary = "Whether every point in a key's cell is a match, so that no exact test is needed.",
      example = "geoJoinInside(-613036919474880511)",
      result = "true")
  public static boolean isInside(long key) {
    return JoinKeys.isInside(key);
  }

  @GeoFunction(
      names = "geoJoinFirstCell",
      summary = "The first cell that two shapes' geoJoinKeys share, or null if there is none.",
      example = "geoJoinFirstCell(ARRAY[613036919474880511], " + KEYS + ")",
      result = "613036919474880511")
  public static @Nullable Long firstCell(long[] keysA, long[] keysB) {
    return JoinKeys.firstSharedCell(keysA, keysB);
  }
}
