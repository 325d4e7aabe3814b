package org.apache.pinot.geo.benchmark.data;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.math.NumberUtils;

/** The points of a CSV file, in one segment. */
public final class FilePoints extends Points {
  private static final long serialVersionUID = 1L;

  private final String file;
  private final String digest;
  private final double[] coordinates;

  private FilePoints(String file, double[] coordinates) {
    this.file = file;
    this.coordinates = coordinates;
    digest = Integer.toHexString(Arrays.hashCode(coordinates));
  }

  public static Points read(Path file) {
    List<double[]> rows =
        CsvFile.read(file, row -> new double[] {degrees(row, "lon", 180), degrees(row, "lat", 90)});
    return new FilePoints(
        file.getFileName().toString(), rows.stream().flatMapToDouble(Arrays::stream).toArray());
  }

  private static double degrees(CSVRecord row, String column, int limit) {
    String text = row.get(column);
    double degrees = NumberUtils.toDouble(text, Double.NaN);
    if (!(Math.abs(degrees) <= limit)) {
      throw new IllegalArgumentException(
          column + " is '" + text + "', not a number from -" + limit + " to " + limit);
    }
    return degrees;
  }

  @Override
  public String name() {
    return String.format(Locale.ROOT, "%,d points of %s", size(), file);
  }

  @Override
  public String segmentKey(int segment) {
    return "file-" + digest + "-" + size();
  }

  @Override
  public int size() {
    return coordinates.length / 2;
  }

  @Override
  protected int segmentRows() {
    return size();
  }

  @Override
  public double[] coordinates(int segment) {
    return coordinates;
  }

  /** Each is up to 100 m from a row, so that crowded places are asked about most. */
  @Override
  public List<Place> origins(int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return random
        .split()
        .ints(count, 0, size())
        .mapToObj(row -> new Place(coordinates[2 * row], coordinates[2 * row + 1]))
        .map(place -> place.moved(random.nextDouble(-70, 70), random.nextDouble(-70, 70)))
        .toList();
  }

  @Override
  public Points first(int rows) {
    return rows >= size() ? this : new FilePoints(file, Arrays.copyOf(coordinates, 2 * rows));
  }

  @Override
  public boolean isGenerated() {
    return false;
  }
}
