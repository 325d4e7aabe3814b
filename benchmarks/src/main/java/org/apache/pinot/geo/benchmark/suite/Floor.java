package org.apache.pinot.geo.benchmark.suite;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pinot.common.request.Expression;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.core.operator.filter.BitmapBasedFilterOperator;
import org.apache.pinot.core.operator.filter.FilterOperatorUtils;
import org.apache.pinot.core.operator.filter.predicate.PredicateEvaluator;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Workload;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.QueryResult;
import org.apache.pinot.segment.spi.IndexSegment;
import org.apache.pinot.segment.spi.datasource.DataSource;
import org.apache.pinot.sql.parsers.CalciteSqlParser;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/**
 * The least that Pinot can take for a radius query: it parses the same SQL, and is then handed the
 * matching rows as a ready bitmap. The rows are found by brute force, so they check ours too.
 */
public final class Floor extends FilterOperatorUtils.DefaultImplementation {
  /** Stands in for the distance filter. Pinot can neither prune by it nor fold it. */
  private static final String STAND_IN = "SELECT 1 FROM t WHERE amount <> -1.5";

  private volatile Map<DataSource, MutableRoaringBitmap> ready = Map.of();

  /** For each origin, the rows of each segment. */
  private record Circles(List<Map<DataSource, MutableRoaringBitmap>> byOrigin) {}

  /** For stock's JVM, in which the table must be open. */
  public static Workload of(Points points, String table, List<Place> origins, RadiusQuery radius) {
    List<String> statements = radius.query().statementsOn(table);
    int meters = radius.meters();
    return engine -> {
      Floor floor = engine.keep("floor", Floor.class, Floor::install);
      Circles circles =
          engine.keep(
              "circles of " + meters + " m in " + table,
              Circles.class,
              () -> bruteForce(points, engine.segments(table), origins, meters));
      Expression standIn =
          requireNonNull(CalciteSqlParser.compileToPinotQuery(STAND_IN).getFilterExpression());
      List<Map<DataSource, MutableRoaringBitmap>> rows = circles.byOrigin();
      return IntStream.range(0, statements.size())
          .<Callable<Object>>mapToObj(
              i -> () -> floor.query(engine.pinot(), statements.get(i), standIn, rows.get(i)))
          .toList();
    };
  }

  private static Floor install() {
    Floor floor = new Floor();
    FilterOperatorUtils.setImplementation(floor);
    return floor;
  }

  private QueryResult query(
      EmbeddedPinot pinot,
      String sql,
      Expression standIn,
      Map<DataSource, MutableRoaringBitmap> rows) {
    ready = rows;
    try {
      return pinot.query(sql, query -> query.setFilterExpression(standIn));
    } finally {
      ready = Map.of();
    }
  }

  @Override
  public BaseFilterOperator getLeafFilterOperator(
      QueryContext query, PredicateEvaluator evaluator, DataSource column, int numDocs) {
    MutableRoaringBitmap rows = ready.get(column);
    return rows == null
        ? super.getLeafFilterOperator(query, evaluator, column, numDocs)
        : new BitmapBasedFilterOperator(rows, false, numDocs);
  }

  private static Circles bruteForce(
      Points points, List<IndexSegment> segments, List<Place> origins, int meters) {
    List<Map<DataSource, MutableRoaringBitmap>> byOrigin =
        Stream.<Map<DataSource, MutableRoaringBitmap>>generate(HashMap::new)
            .limit(origins.size())
            .toList();
    for (int segment = 0; segment < segments.size(); segment++) {
      double[] coordinates = points.coordinates(segment);
      DataSource column = segments.get(segment).getDataSource("amount");
      IntStream.range(0, origins.size())
          .parallel()
          .forEach(i -> byOrigin.get(i).put(column, within(meters, origins.get(i), coordinates)));
    }
    return new Circles(byOrigin);
  }

  private static MutableRoaringBitmap within(int meters, Place origin, double[] coordinates) {
    MutableRoaringBitmap rows = new MutableRoaringBitmap();
    double band = meters / Place.METERS_PER_DEGREE;
    for (int row = 0; 2 * row < coordinates.length; row++) {
      if (Math.abs(coordinates[2 * row + 1] - origin.lat()) <= band
          && origin.metersTo(coordinates[2 * row], coordinates[2 * row + 1]) < meters) {
        rows.add(row);
      }
    }
    return rows;
  }
}
