package org.apache.pinot.geo.benchmark.data;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.segment.local.utils.GeometrySerializer;
import org.apache.pinot.segment.local.utils.GeometryUtils;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygonal;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

/** Planar polygons or lines, in one segment. */
public final class Shapes implements Dataset {
  private static final long serialVersionUID = 1L;
  private static final String SCHEMA =
      """
      {"schemaName": "shapes", "dimensionFieldSpecs": [{"name": "loc", "dataType": "BYTES"}],
       "metricFieldSpecs": [{"name": "amount", "dataType": "DOUBLE"}],
       "dateTimeFieldSpecs": [{"name": "ts", "dataType": "LONG",
         "format": "EPOCH|MILLISECONDS", "granularity": "1:MILLISECONDS"}]}
      """;

  private final String what;
  private final String digest;

  // Bytes pass between JVMs far quicker than JTS's objects.
  private final List<byte[]> stored;

  private Shapes(String what, List<byte[]> stored) {
    this.what = what;
    this.stored = stored;
    digest = Integer.toHexString(Arrays.deepHashCode(stored.toArray()));
  }

  public static Shapes of(String what, Stream<Geometry> shapes) {
    return new Shapes(what, shapes.map(GeometrySerializer::serialize).toList());
  }

  /** Zones of 8 to 40 vertices and 50 to 500 m in radius, clustered as points are. */
  public static Shapes zones(int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Supplier<Geometry> zone =
        () ->
            Outlines.wavyRing(
                Spread.CLUSTERED.draw(random), random.nextDouble(50, 500), random.nextInt(8, 41));
    return of("clustered polygons", Stream.generate(zone).limit(count));
  }

  /** Roads of 2 to 30 vertices, 50 m apart, clustered as points are. */
  public static Shapes roads(int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Supplier<Geometry> road =
        () -> Outlines.road(Spread.CLUSTERED.draw(random), 50, random.nextInt(2, 31), random);
    return of("clustered lines", Stream.generate(road).limit(count));
  }

  public static Shapes read(Path file) {
    return of("shapes of " + file.getFileName(), CsvFile.read(file, Shapes::parse).stream());
  }

  private static Geometry parse(CSVRecord row) {
    String text = row.get("wkt");
    try {
      return new WKTReader(GeometryUtils.GEOMETRY_FACTORY).read(text);
    } catch (ParseException e) {
      throw new IllegalArgumentException(
          "wkt is '" + StringUtils.abbreviate(text, 40) + "': " + e.getMessage(), e);
    }
  }

  public List<Geometry> geometries() {
    return stored.stream().map(GeometrySerializer::deserialize).toList();
  }

  public boolean isPolygonal() {
    return GeometrySerializer.deserialize(stored.get(0)) instanceof Polygonal;
  }

  /** The middles of shapes taken at random. */
  public List<Place> origins(int count, long seed) {
    return new SplittableRandom(seed)
        .ints(count, 0, stored.size())
        .mapToObj(row -> GeometrySerializer.deserialize(stored.get(row)).getEnvelopeInternal())
        .map(box -> new Place(box.centre().x, box.centre().y).moved(0, 0))
        .toList();
  }

  public Shapes first(int rows) {
    return new Shapes(what, stored.stream().limit(rows).toList());
  }

  @Override
  public String name() {
    return String.format(Locale.ROOT, "%,d %s", stored.size(), what);
  }

  @Override
  public String schema() {
    return SCHEMA;
  }

  @Override
  public int segments() {
    return 1;
  }

  @Override
  public String segmentKey(int segment) {
    return "shapes-" + digest + "-" + stored.size();
  }

  @Override
  public Iterable<Map<String, Object>> rows(int segment) {
    return IntStream.range(0, stored.size())
        .mapToObj(
            row ->
                Map.<String, Object>of(
                    "loc", stored.get(row), "amount", (double) row, "ts", 1_700_000_000_000L))
        .toList();
  }
}
