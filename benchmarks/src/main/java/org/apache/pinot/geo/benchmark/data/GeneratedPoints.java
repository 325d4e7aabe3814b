package org.apache.pinot.geo.benchmark.data;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Points drawn from one {@link Spread}, so that every segment covers all of it. */
public final class GeneratedPoints extends Points {
  private static final long serialVersionUID = 1L;

  private final Spread spread;
  private final int size;
  private final int segmentRows;
  private final long seed;

  public GeneratedPoints(Spread spread, int size, int segmentRows, long seed) {
    this.spread = spread;
    this.size = size;
    this.segmentRows = segmentRows;
    this.seed = seed;
  }

  public Spread spread() {
    return spread;
  }

  @Override
  public String name() {
    return String.format(Locale.ROOT, "%,d points, %s", size, spread.label())
        + (segments() > 1 ? ", in " + segments() + " segments" : "");
  }

  @Override
  public String segmentKey(int segment) {
    return spread + "-" + seed + "-" + segmentRows + "-" + segment + "-" + rowsIn(segment);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  protected int segmentRows() {
    return segmentRows;
  }

  @Override
  public double[] coordinates(int segment) {
    SplittableRandom random = new SplittableRandom(seed * 1_000_003 + segment);
    double[] coordinates = new double[2 * rowsIn(segment)];
    for (int i = 0; i < coordinates.length; i += 2) {
      Place place = spread.draw(random);
      coordinates[i] = place.lng();
      coordinates[i + 1] = place.lat();
    }
    return coordinates;
  }

  @Override
  public List<Place> origins(int count, long originSeed) {
    SplittableRandom random = new SplittableRandom(originSeed);
    return IntStream.range(0, count).mapToObj(index -> spread.origin(index, random)).toList();
  }

  @Override
  public Points first(int rows) {
    return new GeneratedPoints(spread, Math.min(rows, size), segmentRows, seed);
  }

  @Override
  public boolean isGenerated() {
    return true;
  }
}
