package org.apache.pinot.geo.zone.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.SPHERICAL;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.apache.pinot.geo.zone.Zones;
import org.apache.pinot.geo.zone.index.Relation;
import org.jspecify.annotations.Nullable;

/**
 * Broadcast joins against a dimension table or a zone file. Each comes in three types, because the
 * multi-stage engine needs one when it plans. None is deterministic, so the broker folds none.
 */
public final class ZoneLookups {
  private static final String ZONES = "'zones', 'name', 'geo', ";
  private static final String IDS = "'zones', 'id', 'geo', ";
  private static final String INSIDE = "ST_Point(1, 1)";
  private static final String OUTSIDE = "ST_Point(5, 1)";

  private ZoneLookups() {}

  @GeoFunction(
      names = "geoLookup",
      summary = "A column of the first zone that covers a shape, or null.",
      geography = SPHERICAL,
      deterministic = false,
      example = "geoLookup(" + ZONES + INSIDE + ")",
      result = "west")
  public static @Nullable String lookup(
      String zones, String column, String shapeColumn, Shape probe) {
    Zones set = Zones.of(zones, column, shapeColumn);
    return set.column().text(set.index().find(probe));
  }

  @GeoFunction(
      names = "geoLookupLong",
      summary = "geoLookup, as a LONG.",
      geography = SPHERICAL,
      deterministic = false,
      example = "geoLookupLong(" + IDS + INSIDE + ")",
      result = "1")
  public static @Nullable Long lookupLong(
      String zones, String column, String shapeColumn, Shape probe) {
    Zones set = Zones.of(zones, column, shapeColumn);
    return set.column().asLong(set.index().find(probe));
  }

  @GeoFunction(
      names = "geoLookupDouble",
      summary = "geoLookup, as a DOUBLE.",
      geography = SPHERICAL,
      deterministic = false,
      example = "geoLookupDouble(" + IDS + INSIDE + ")",
      result = "1.0")
  public static @Nullable Double lookupDouble(
      String zones, String column, String shapeColumn, Shape probe) {
    Zones set = Zones.of(zones, column, shapeColumn);
    return set.column().asDouble(set.index().find(probe));
  }

  @GeoFunction(
      names = "geoLookupAll",
      summary = "A column of every zone that a shape intersects, as a multi-value.",
      geography = SPHERICAL,
      deterministic = false,
      example = "arrayLength(geoLookupAll(" + ZONES + INSIDE + "))",
      result = "1")
  public static String[] lookupAll(String zones, String column, String shapeColumn, Shape probe) {
    return lookupAll(zones, column, shapeColumn, probe, Relation.INTERSECTS);
  }

  @GeoFunction(
      names = "geoLookupAll",
      summary = "The same for zones within a distance, or by 'covers', 'coveredBy' or 'contains'.",
      geography = SPHERICAL,
      deterministic = false,
      example = "arrayLength(geoLookupAll(" + ZONES + INSIDE + ", 1.5))",
      result = "2")
  public static String[] lookupAll(
      String zones, String column, String shapeColumn, Shape probe, Object distanceOrRelation) {
    Zones set = Zones.of(zones, column, shapeColumn);
    return values(set, probe, distanceOrRelation, set.column()::text).toArray(String[]::new);
  }

  @GeoFunction(
      names = "geoLookupAllLong",
      summary = "geoLookupAll, as LONGs.",
      geography = SPHERICAL,
      deterministic = false,
      example = "arrayLength(geoLookupAllLong(" + IDS + INSIDE + "))",
      result = "1")
  public static long[] lookupAllLong(String zones, String column, String shapeColumn, Shape probe) {
    return lookupAllLong(zones, column, shapeColumn, probe, Relation.INTERSECTS);
  }

  @GeoFunction(
      names = "geoLookupAllLong",
      summary = "The same with a distance or a relation.",
      geography = SPHERICAL,
      deterministic = false,
      example = "arrayLength(geoLookupAllLong(" + IDS + INSIDE + ", 1.5))",
      result = "2")
  public static long[] lookupAllLong(
      String zones, String column, String shapeColumn, Shape probe, Object distanceOrRelation) {
    Zones set = Zones.of(zones, column, shapeColumn);
    return values(set, probe, distanceOrRelation, set.column()::asLong)
        .mapToLong(Long::longValue)
        .toArray();
  }

  @GeoFunction(
      names = "geoLookupAllDouble",
      summary = "geoLookupAll, as DOUBLEs.",
      geography = SPHERICAL,
      deterministic = false,
      example = "arrayLength(geoLookupAllDouble(" + IDS + INSIDE + "))",
      result = "1")
  public static double[] lookupAllDouble(
      String zones, String column, String shapeColumn, Shape probe) {
    return lookupAllDouble(zones, column, shapeColumn, probe, Relation.INTERSECTS);
  }

  @GeoFunction(
      names = "geoLookupAllDouble",
      summary = "The same with a distance or a relation.",
      geography = SPHERICAL,
      deterministic = false,
      example = "arrayLength(geoLookupAllDouble(" + IDS + INSIDE + ", 1.5))",
      result = "2")
  public static double[] lookupAllDouble(
      String zones, String column, String shapeColumn, Shape probe, Object distanceOrRelation) {
    Zones set = Zones.of(zones, column, shapeColumn);
    return values(set, probe, distanceOrRelation, set.column()::asDouble)
        .mapToDouble(Double::doubleValue)
        .toArray();
  }

  @GeoFunction(
      names = "geoNearest",
      summary = "A column of the nearest zone, or null if there is none.",
      geography = SPHERICAL,
      deterministic = false,
      example = "geoNearest(" + ZONES + OUTSIDE + ")",
      result = "east")
  public static @Nullable String nearest(
      String zones, String column, String shapeColumn, Shape probe) {
    return nearest(zones, column, shapeColumn, probe, Double.POSITIVE_INFINITY);
  }

  @GeoFunction(
      names = "geoNearest",
      summary = "The same, or null if the nearest is beyond a distance.",
      geography = SPHERICAL,
      deterministic = false,
      example = "geoNearest(" + ZONES + OUTSIDE + ", 2)",
      result = "east")
  public static @Nullable String nearest(
      String zones, String column, String shapeColumn, Shape probe, double greatestDistance) {
    Zones set = Zones.of(zones, column, shapeColumn);
    return set.column().text(set.index().nearest(probe, greatestDistance));
  }

  @GeoFunction(
      names = "geoNearestLong",
      summary = "geoNearest, as a LONG.",
      geography = SPHERICAL,
      deterministic = false,
      example = "geoNearestLong(" + IDS + OUTSIDE + ")",
      result = "2")
  public static @Nullable Long nearestLong(
      String zones, String column, String shapeColumn, Shape probe) {
    return nearestLong(zones, column, shapeColumn, probe, Double.POSITIVE_INFINITY);
  }

  @GeoFunction(
      names = "geoNearestLong",
      summary = "The same, or null if the nearest is beyond a distance.",
      geography = SPHERICAL,
      deterministic = false,
      example = "geoNearestLong(" + IDS + OUTSIDE + ", 2)",
      result = "2")
  public static @Nullable Long nearestLong(
      String zones, String column, String shapeColumn, Shape probe, double greatestDistance) {
    Zones set = Zones.of(zones, column, shapeColumn);
    return set.column().asLong(set.index().nearest(probe, greatestDistance));
  }

  @GeoFunction(
      names = "geoNearestDouble",
      summary = "geoNearest, as a DOUBLE.",
      geography = SPHERICAL,
      deterministic = false,
      example = "geoNearestDouble(" + IDS + OUTSIDE + ")",
      result = "2.0")
  public static @Nullable Double nearestDouble(
      String zones, String column, String shapeColumn, Shape probe) {
    return nearestDouble(zones, column, shapeColumn, probe, Double.POSITIVE_INFINITY);
  }

  @GeoFunction(
      names = "geoNearestDouble",
      summary = "The same, or null if the nearest is beyond a distance.",
      geography = SPHERICAL,
      deterministic = false,
      example = "geoNearestDouble(" + IDS + OUTSIDE + ", 2)",
      result = "2.0")
  public static @Nullable Double nearestDouble(
      String zones, String column, String shapeColumn, Shape probe, double greatestDistance) {
    Zones set = Zones.of(zones, column, shapeColumn);
    return set.column().asDouble(set.index().nearest(probe, greatestDistance));
  }

  /** A multi-value cannot hold nulls, so zones whose value is null are left out. */
  private static <T> Stream<T> values(
      Zones set, Shape probe, Object how, IntFunction<@Nullable T> value) {
    int[] zones =
        how instanceof Number distance
            ? set.index().within(probe, distance.doubleValue())
            : set.index()
                .matching(
                    probe,
                    how instanceof Relation relation ? relation : Relation.named(how.toString()));
    return Arrays.stream(zones).<T>mapToObj(value).filter(Objects::nonNull);
  }
}
