package org.apache.pinot.geo.benchmark.join;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Points;
import org.locationtech.jts.geom.Envelope;

/** Points shared equally among the boxes round some zones, so the smallest are the most crowded. */
final class ZonePoints extends Points {
  private static final long serialVersionUID = 1L;
  private static final int SEGMENT_ROWS = 2_000_000;

  private final Envelope[] boxes;
  private final int size;
  private final long seed;

  ZonePoints(Envelope[] boxes, int size, long seed) {
    this.boxes = boxes;
    this.size = size;
    this.seed = seed;
  }

  @Override
  public String name() {
    return String.format(Locale.ROOT, "%,d points", size);
  }

  @Override
  public String segmentKey(int segment) {
    return "zoned-%x-%d-%d-%d".formatted(Arrays.hashCode(boxes), seed, segment, rowsIn(segment));
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  protected int segmentRows() {
    return SEGMENT_ROWS;
  }

  @Override
  public double[] coordinates(int segment) {
    SplittableRandom random = new SplittableRandom(seed * 1_000_003 + segment);
    double[] coordinates = new double[2 * rowsIn(segment)];
    for (int i = 0; i < coordinates.length; i += 2) {
      Envelope box = boxes[random.nextInt(boxes.length)];
      coordinates[i] = box.getMinX() + random.nextDouble() * box.getWidth();
      coordinates[i + 1] = box.getMinY() + random.nextDouble() * box.getHeight();
    }
    return coordinates;
  }

  @Override
  public List<Place> origins(int count, long originSeed) {
    double[] at = new ZonePoints(boxes, count, -originSeed).coordinates(0);
    return IntStream.range(0, at.length / 2)
        .mapToObj(i -> new Place(at[2 * i], at[2 * i + 1]))
        .toList();
  }

  @Override
  public Points first(int rows) {
    return new ZonePoints(boxes, Math.min(rows, size), seed);
  }

  @Override
  public boolean isGenerated() {
    return true;
  }
}
