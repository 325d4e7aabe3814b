package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;
import static org.apache.pinot.geo.sql.GeoFunction.Geography.SPHERICAL;
import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;

import java.util.Arrays;
import org.apache.pinot.geo.footprint.Footprint;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.h3.Cells;
import org.apache.pinot.geo.partition.PartitionLayout;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** Keeps nearby rows in the same segments, and tells a query which to ask for. */
public final class Partitions {
  /** West of 10 degrees east; and the rest, south and north of 50 degrees north. */
  private static final String LAYOUT = "'4120000042480001'";

  private Partitions() {}

  @GeoFunction(
      names = "geoPartitionLayout",
      summary = "Text for partitions that hold equal shares of a sample of H3 cells.",
      example = "geoPartitionLayout(h3_get_res0_cells(), 3)",
      result = "c266cccc4272d656")
  public static String layout(long[] sampleCells, int partitions) {
    Coordinate[] sample =
        Arrays.stream(sampleCells)
            .filter(Cells::isCell)
            .mapToObj(H3_CORE::cellToLatLng)
            .map(center -> new Coordinate(center.lng, center.lat))
            .toArray(Coordinate[]::new);
    return PartitionLayout.of(sample, partitions).text();
  }

  @GeoFunction(
      names = "geoPartition",
      summary = "The partition of a point, from 0, or null if it is empty.",
      geography = AS_STORED,
      example = "geoPartition(ST_Point(13.4, 52.5), " + LAYOUT + ")",
      result = "2")
  public static @Nullable Integer partition(Shape point, String layout) {
    Double x = Coordinates.x(point);
    return x == null ? null : new PartitionLayout(layout).partitionOf(x, point.y());
  }

  @GeoFunction(
      names = "geoPartitions",
      summary = "Every partition that could hold a point of a shape.",
      geography = SPHERICAL,
      example =
          "arrayLength(geoPartitions(ST_GeomFromText('LINESTRING(13 49, 13 51)'), " + LAYOUT + "))",
      result = "2")
  public static int[] partitions(Shape shape, String layout) {
    return partitions(shape, 0, layout);
  }

  @GeoFunction(
      names = "geoPartitions",
      summary = "Every partition that could hold a point within a distance of a shape.",
      geography = SPHERICAL,
      example = "arrayLength(geoPartitions(ST_Point(11, 50, 1), 100000, " + LAYOUT + "))",
      result = "3")
  public static int[] partitions(Shape shape, double distance, String layout) {
    return shape.isEmpty()
        ? new int[0]
        : new PartitionLayout(layout).partitionsOf(Footprint.of(shape, distance));
  }
}
