package org.apache.pinot.geo.benchmark.data;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.pinot.segment.local.utils.GeometrySerializer;
import org.apache.pinot.segment.local.utils.GeometryUtils;
import org.locationtech.jts.geom.Coordinate;

/** Geography points, each with the time, amount and courier of a made-up order. */
public abstract class Points implements Dataset {
  private static final long serialVersionUID = 1L;
  private static final long FIRST_MILLIS = 1_700_000_000_000L;

  /** Two million rows span 30 days. */
  private static final long MILLIS_PER_ROW = 1296;

  private static final int ROWS_PER_COURIER = 100;

  private static final String SCHEMA =
      """
      {"schemaName": "points", "primaryKeyColumns": ["courier"],
       "dimensionFieldSpecs": [{"name": "loc", "dataType": "BYTES"},
         {"name": "courier", "dataType": "INT"}, {"name": "available", "dataType": "INT"},
         {"name": "reach", "dataType": "INT"}],
       "metricFieldSpecs": [{"name": "amount", "dataType": "DOUBLE"}],
       "dateTimeFieldSpecs": [{"name": "ts", "dataType": "LONG",
         "format": "EPOCH|MILLISECONDS", "granularity": "1:MILLISECONDS"}]}
      """;

  public abstract int size();

  /** The rows of every segment but the last, which may have fewer. */
  protected abstract int segmentRows();

  /** Longitude and latitude by turns. */
  public abstract double[] coordinates(int segment);

  /** Places where people would ask about these points. */
  public abstract List<Place> origins(int count, long seed);

  /** The first rows, or all if there are fewer. */
  public abstract Points first(int rows);

  public abstract boolean isGenerated();

  public final Points firstSegment() {
    return first(segmentRows());
  }

  public final long lastMillis() {
    return millisBeforeLast(0);
  }

  /** The time after which there are this many rows. */
  public final long millisBeforeLast(int rows) {
    return FIRST_MILLIS + (size() - 1L - rows) * MILLIS_PER_ROW;
  }

  @Override
  public final String schema() {
    return SCHEMA;
  }

  @Override
  public final int segments() {
    return (size() - 1) / segmentRows() + 1;
  }

  protected final int rowsIn(int segment) {
    return Math.min(segmentRows(), size() - segment * segmentRows());
  }

  @Override
  public final Iterable<Map<String, Object>> rows(int segment) {
    double[] coordinates = coordinates(segment);
    int rows = rowsIn(segment);
    int couriers = Math.max(1, rows / ROWS_PER_COURIER);
    long firstRow = (long) segment * segmentRows();
    return () -> {
      SplittableRandom random = new SplittableRandom(segment);
      return IntStream.range(0, rows)
          .mapToObj(
              row ->
                  Map.<String, Object>of(
                      "loc",
                      geography(coordinates[2 * row], coordinates[2 * row + 1]),
                      "ts",
                      FIRST_MILLIS + (firstRow + row) * MILLIS_PER_ROW,
                      // Whole numbers, so that a sum does not depend on the order of its rows.
                      "amount",
                      (double) random.nextInt(1, 200),
                      "courier",
                      row % couriers,
                      "available",
                      random.nextInt(2),
                      "reach",
                      500 * random.nextInt(1, 11)))
          .iterator();
    };
  }

  private static byte[] geography(double lng, double lat) {
    return GeometrySerializer.serialize(
        GeometryUtils.GEOGRAPHY_FACTORY.createPoint(new Coordinate(lng, lat)));
  }

  @Override
  public final boolean equals(Object other) {
    return other instanceof Points points && lastKey().equals(points.lastKey());
  }

  @Override
  public final int hashCode() {
    return lastKey().hashCode();
  }

  private String lastKey() {
    return segmentKey(segments() - 1);
  }
}
