package org.apache.pinot.geo.benchmark.data;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Points crowded around ten cities, which are mixed at random through every segment. */
public final class CityPoints extends Points {
  private static final long serialVersionUID = 1L;

  static final List<Place> CITIES =
      List.of(
          new Place(-73.98, 40.75),
          new Place(-0.12, 51.51),
          new Place(139.69, 35.69),
          new Place(-46.63, -23.55),
          new Place(77.21, 28.61),
          new Place(3.38, 6.52),
          new Place(151.21, -33.87),
          new Place(-122.42, 37.77),
          new Place(18.07, 59.33),
          new Place(103.82, 1.35));

  private final int size;
  private final int segmentRows;
  private final long seed;

  public CityPoints(int size, int segmentRows, long seed) {
    this.size = size;
    this.segmentRows = segmentRows;
    this.seed = seed;
  }

  /** Gaussian around a city: half spread by 4 km, 40% by 12 km and the rest by 40 km. */
  static Place draw(SplittableRandom random) {
    Place city = CITIES.get(random.nextInt(CITIES.size()));
    int tenth = random.nextInt(10);
    double spread = tenth < 5 ? 4_000 : tenth < 9 ? 12_000 : 40_000;
    return city.moved(random.nextGaussian() * spread, random.nextGaussian() * spread);
  }

  /** The cities by turns, up to 5 km east or west and north or south of the centre. */
  static List<Place> downtown(int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return IntStream.range(0, count)
        .mapToObj(i -> CITIES.get(i % CITIES.size()))
        .map(city -> city.moved(random.nextDouble(-5_000, 5_000), random.nextDouble(-5_000, 5_000)))
        .toList();
  }

  @Override
  public String name() {
    return String.format(Locale.ROOT, "%,d clustered points", size)
        + (segments() > 1 ? " in " + segments() + " segments" : "");
  }

  @Override
  public String segmentKey(int segment) {
    return "clustered-" + seed + "-" + segmentRows + "-" + segment + "-" + rowsIn(segment);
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
      Place place = draw(random);
      coordinates[i] = place.lng();
      coordinates[i + 1] = place.lat();
    }
    return coordinates;
  }

  @Override
  public List<Place> origins(int count, long originSeed) {
    return downtown(count, originSeed);
  }

  @Override
  public Points first(int rows) {
    return new CityPoints(Math.min(rows, size), segmentRows, seed);
  }

  @Override
  public boolean isGenerated() {
    return true;
  }
}
