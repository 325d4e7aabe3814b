package org.apache.pinot.geo.cli.demo;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.apache.pinot.geo.cli.engine.Engine;
import org.apache.pinot.geo.cli.engine.TableLoader;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.spi.config.table.TableType;
import org.apache.pinot.spi.config.table.ingestion.IngestionConfig;
import org.apache.pinot.spi.config.table.ingestion.TransformConfig;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.utils.builder.TableConfigBuilder;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.triangulate.VoronoiDiagramBuilder;

/** A made-up city where Berlin is: orders that crowd round the centres of its districts. */
public final class DemoCity {
  public static final int DEFAULT_ORDERS = 1_000_000;

  private static final int ORDERS_A_SEGMENT = 500_000;
  private static final Duration BETWEEN_ORDERS = Duration.ofMillis(20);
  private static final List<String> DISHES =
      List.of("pizza", "ramen", "falafel", "curry", "tacos", "salad", "dumplings", "burger");
  private static final List<String> DISTRICTS =
      List.of(
          ("Old Town,Harbour,University,Market,Foundry,Riverside,Parkside,Mill Lane,Hilltop,"
                  + "Canal,Orchard,Brewery,Garrison,Lakeside,Tannery,Meadows,Quarry,Airfield")
              .split(",", -1));

  /** Orders reach a stream a little late, and so out of order. */
  private static final int MOST_DELAY_MILLIS = 2000;

  private static final double RADIUS_KM = 13;

  /** From kilometres east and north of the centre to longitude and latitude. */
  private static final AffineTransformation TO_DEGREES =
      AffineTransformation.scaleInstance(1 / 67.7, 1 / 111.2).translate(13.405, 52.52);

  private final Engine engine;
  private final long started = System.currentTimeMillis();
  private @Nullable EmbeddedTable orders;
  private long count;

  public DemoCity(Engine engine) {
    this.engine = engine;
  }

  /** Creates the table {@code orders}, with a progress bar. */
  public void loadOrders(int rows, PrintWriter progress) {
    IngestionConfig ingestion = new IngestionConfig();
    ingestion.setTransformConfigs(
        List.of(new TransformConfig(Engine.GEO, "latLngToPoint(lat, lng)")));
    EmbeddedTable table =
        engine.createTable(
            new TableConfigBuilder(TableType.REALTIME)
                .setTimeColumnName("ts")
                .setIngestionConfig(ingestion),
            new Schema.SchemaBuilder()
                .setSchemaName("orders")
                .addSingleValueDimension("id", DataType.LONG)
                .addSingleValueDimension("dish", DataType.STRING)
                .addSingleValueDimension(Engine.GEO, DataType.BYTES)
                .addMetric("total", DataType.DOUBLE)
                .addDateTime("ts", DataType.LONG, "EPOCH|MILLISECONDS", "1:MILLISECONDS")
                .build(),
            List.of());
    AtomicLong reads = new AtomicLong();
    try (ProgressBar bar = progressBar(rows, progress)) {
      for (long first = 0; first < rows; first += ORDERS_A_SEGMENT) {
        long from = first;
        table.addSegment(
            () ->
                LongStream.range(from, Math.min(rows, from + ORDERS_A_SEGMENT))
                    .mapToObj(
                        id -> {
                          // Pinot reads each row twice.
                          bar.stepTo(reads.incrementAndGet() / 2);
                          return order(id, started - (rows - id) * BETWEEN_ORDERS.toMillis());
                        })
                    .iterator());
      }
    }
    progress.println();
    orders = table;
    count = rows;
  }

  private static ProgressBar progressBar(int rows, PrintWriter out) {
    return new ProgressBarBuilder()
        .setTaskName("Loading orders")
        .setInitialMax(rows)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(500)
        .hideEta()
        .setConsumer(new DelegatingProgressBarConsumer(bar -> out.printf("\r%s", bar), 79))
        .build();
  }

  /** Creates the dimension table {@code districts}. */
  public void loadDistricts() {
    Schema schema =
        new Schema.SchemaBuilder()
            .setSchemaName("districts")
            .addSingleValueDimension("name", DataType.STRING)
            .addSingleValueDimension(Engine.GEO, DataType.BYTES)
            .build();
    Geometry city = GeometryBytes.FACTORY.createPoint(new Coordinate()).buffer(RADIUS_KM, 5);
    VoronoiDiagramBuilder voronoi = new VoronoiDiagramBuilder();
    List<Coordinate> centres = new ArrayList<>();
    DISTRICTS.forEach(name -> centres.add(centre(centres.size())));
    voronoi.setSites(centres);
    voronoi.setClipEnvelope(city.getEnvelopeInternal());
    Geometry cells = voronoi.getDiagram(GeometryBytes.FACTORY);
    List<Map<String, Object>> rows = new ArrayList<>();
    for (int i = 0; i < cells.getNumGeometries(); i++) {
      Geometry cell = cells.getGeometryN(i);
      String name = DISTRICTS.get(centres.indexOf((Coordinate) cell.getUserData()));
      byte[] outline = Shape.of(TO_DEGREES.transform(cell.intersection(city)), true).bytes();
      rows.add(Map.of(TableLoader.ZONE_KEY, i + 1L, "name", name, Engine.GEO, outline));
    }
    TableConfigBuilder config = new TableConfigBuilder(TableType.OFFLINE);
    engine
        .createTable(TableLoader.dimensionTable(config, schema), schema, List.of())
        .addSegment(rows);
  }

  /** Feeds new orders to a consuming segment until the process ends. */
  public void keepOrdering() {
    EmbeddedTable table = Objects.requireNonNull(orders);
    Thread feed =
        new Thread(
            () -> {
              for (long id = count; ; id++) {
                table.consume(order(id, System.currentTimeMillis()));
                if ((id - count + 1) % ORDERS_A_SEGMENT == 0) {
                  table.commit();
                }
                LockSupport.parkNanos(BETWEEN_ORDERS.toNanos());
              }
            },
            "demo-orders");
    feed.setDaemon(true);
    feed.start();
  }

  /** The districts wind out from the middle, like the seeds of a sunflower. */
  private static Coordinate centre(int district) {
    double km = 2.5 * Math.sqrt(district);
    return new Coordinate(km * Math.cos(2.4 * district), km * Math.sin(2.4 * district));
  }

  private static Map<String, Object> order(long id, long millis) {
    SplittableRandom random = new SplittableRandom(id);
    Coordinate at = centre((int) (DISTRICTS.size() * Math.pow(random.nextDouble(), 1.4)));
    double spreadKm = random.nextInt(3) == 0 ? 0.6 : 1.5;
    at.x += spreadKm * random.nextGaussian();
    at.y += spreadKm * random.nextGaussian();
    TO_DEGREES.transform(at, at);
    return Map.of(
        "id",
        id + 1,
        "dish",
        DISHES.get(random.nextInt(DISHES.size())),
        "total",
        random.nextInt(16, 120) / 2.0,
        "ts",
        millis - random.nextInt(MOST_DELAY_MILLIS),
        "lat",
        at.y,
        "lng",
        at.x);
  }
}
