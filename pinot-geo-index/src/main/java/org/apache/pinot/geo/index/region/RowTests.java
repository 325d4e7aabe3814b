package org.apache.pinot.geo.index.region;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.apache.pinot.geo.function.generated.SqlGeoToH3;
import org.apache.pinot.geo.function.generated.SqlSTContains;
import org.apache.pinot.geo.function.generated.SqlSTCovers;
import org.apache.pinot.geo.function.generated.SqlSTDWithin;
import org.apache.pinot.geo.function.generated.SqlSTDistance;
import org.apache.pinot.geo.function.generated.SqlSTIntersects;
import org.apache.pinot.geo.function.generated.SqlSTX;
import org.apache.pinot.geo.function.generated.SqlSTY;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.store.CellMap;
import org.apache.pinot.geo.index.store.Contents;
import org.apache.pinot.geo.zone.index.ZoneIndex;
import org.jspecify.annotations.Nullable;

/** Pairs each SQL predicate with its region. Argument order can change a distance's last bit. */
public final class RowTests {
  private RowTests() {}

  /** ST_Distance between a row and a constant. */
  public static Function<@Nullable Shape, @Nullable Double> distanceTo(
      Constant constant, boolean rowFirst) {
    return bind(SqlSTDistance::run, constant, rowFirst);
  }

  public static RowTest distance(Constant constant, boolean rowFirst, Range range) {
    return new RowTest(inRange(distanceTo(constant, rowFirst), range), circle(constant, range));
  }

  public static RowTest withinDistance(Constant constant, boolean rowFirst, double distance) {
    return new RowTest(
        bind((a, b) -> SqlSTDWithin.run(a, b, distance), constant, rowFirst)::apply,
        distance >= 0 ? circle(constant, Range.atMost(distance)) : rows -> Region.UNKNOWN);
  }

  private static Function<Contents, Region> circle(Constant constant, Range range) {
    Function<Contents, Region> circles = oncePerKind(rows -> constant.atDistance(rows, range));
    if (!constant.shape().isPoint() || !constant.shape().isGeography()) {
      return circles;
    }
    RingPrefilter ring = new RingPrefilter(constant.shape(), range.max());
    return rows -> {
      Region circle = circles.apply(rows);
      return circle == Region.UNKNOWN ? circle : ring.narrow(circle, rows);
    };
  }

  public static RowTest intersects(Constant constant, boolean rowFirst) {
    return new RowTest(
        bind(SqlSTIntersects::run, constant, rowFirst)::apply,
        oncePerKind(rows -> constant.interior(rows, false)));
  }

  public static RowTest covers(Constant constant, boolean rowFirst) {
    return new RowTest(
        bind(SqlSTCovers::run, constant, rowFirst)::apply,
        oncePerKind(
            rows -> rowFirst ? constant.holders(rows, false) : constant.interior(rows, false)));
  }

  public static RowTest contains(Constant constant, boolean rowFirst) {
    Function<@Nullable Shape, @Nullable Integer> contains =
        bind(SqlSTContains::run, constant, rowFirst);
    return new RowTest(
        row -> {
          Integer result = contains.apply(row);
          return result == null ? null : result == 1;
        },
        oncePerKind(
            rows -> rowFirst ? constant.holders(rows, true) : constant.interior(rows, true)));
  }

  /** A range on ST_X, or on ST_Y. */
  public static RowTest coordinate(boolean x, Range range) {
    Region band =
        node -> {
          double min = x ? node.box.minX : node.box.minY;
          double max = x ? node.box.maxX : node.box.maxY;
          if (range.isAbove(max) || range.isBelow(min)) {
            return Side.OUTSIDE;
          }
          return range.contains(min) && range.contains(max) ? Side.INSIDE : Side.UNSURE;
        };
    return new RowTest(
        inRange(x ? SqlSTX::run : SqlSTY::run, range),
        rows -> rows.points() ? band : Region.UNKNOWN);
  }

  /** The rows whose geoToH3 is one of some cells. */
  public static RowTest cells(int resolution, long[] cells) {
    long[] sorted = Arrays.stream(cells).sorted().toArray();
    Region near = CellRegion.near(sorted);
    return new RowTest(
        row -> {
          Long cell = SqlGeoToH3.run(row, resolution);
          return cell == null ? null : Arrays.binarySearch(sorted, cell) >= 0;
        },
        rows -> {
          CellMap map = rows.cellMap(resolution);
          return map == null ? near : CellRegion.of(map, sorted);
        });
  }

  /** A comparison of geoLookup's value, given as its result for each zone. */
  public static RowTest zones(ZoneIndex zones, IntFunction<@Nullable Boolean> verdict) {
    return new RowTest(
        row -> row == null ? null : verdict.apply(zones.find(row)),
        inZones(zones, zone -> Boolean.TRUE.equals(verdict.apply(zone))),
        inZones(zones, zone -> Boolean.FALSE.equals(verdict.apply(zone))));
  }

  private static Function<Contents, Region> inZones(ZoneIndex zones, IntPredicate wanted) {
    // Measured on first use, as a query needs only one of its two regions.
    AtomicReference<@Nullable Box> measured = new AtomicReference<>();
    Supplier<Box> reach =
        () ->
            requireNonNull(
                measured.updateAndGet(box -> box == null ? ZoneRegion.reach(zones, wanted) : box));
    return rows ->
        rows.points()
            ? new ZoneRegion(zones, wanted, reach.get(), rows.geography())
            : Region.UNKNOWN;
  }

  /** For regions that take no account of cell maps. A race only makes one twice. */
  private static Function<Contents, Region> oncePerKind(Function<Contents, Region> regions) {
    AtomicReferenceArray<@Nullable Region> made = new AtomicReferenceArray<>(4);
    return rows -> {
      int kind = (rows.geography() ? 2 : 0) + (rows.points() ? 1 : 0);
      Region region = made.get(kind);
      if (region == null) {
        region = regions.apply(rows);
        made.set(kind, region);
      }
      return region;
    };
  }

  private static RowTest.Exact inRange(
      Function<@Nullable Shape, @Nullable Double> measure, Range range) {
    return row -> {
      Double value = measure.apply(row);
      return value == null ? null : range.contains(value);
    };
  }

  private static <T> Function<@Nullable Shape, @Nullable T> bind(
      BiFunction<@Nullable Shape, @Nullable Shape, @Nullable T> function,
      Constant constant,
      boolean rowFirst) {
    Shape shape = constant.shape();
    return rowFirst ? row -> function.apply(row, shape) : row -> function.apply(shape, row);
  }
}
