package org.apache.pinot.geo.benchmark.alone;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.apache.pinot.geo.benchmark.harness.Workload;
import org.apache.pinot.geo.function.Distances;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.index.region.Constant;
import org.apache.pinot.geo.index.region.RowTest;
import org.apache.pinot.geo.index.region.RowTests;
import org.apache.pinot.geo.index.search.Nearest;
import org.apache.pinot.geo.index.search.NearestQuery;
import org.apache.pinot.geo.index.search.Search;
import org.apache.pinot.geo.index.search.StoredRows;
import org.apache.pinot.geo.index.segment.GeoIndexReader;
import org.apache.pinot.geo.index.store.SpatialIndex;
import org.apache.pinot.segment.local.segment.readers.PinotSegmentColumnReader;
import org.apache.pinot.segment.spi.IndexSegment;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** Our index in Pinot's mapped segments, searched with no SQL. For our JVM only. */
public final class OurIndex {
  private record Segment(SpatialIndex index, StoredRows rows) {}

  private final List<Segment> segments = new ArrayList<>();

  private OurIndex(List<IndexSegment> loaded) {
    for (IndexSegment segment : loaded) {
      SpatialIndex index = requireNonNull(GeoIndexReader.of(segment.getDataSource("loc")));
      segments.add(new Segment(index, new PinotSegmentColumnReader(segment, "loc")::getBytes));
    }
  }

  public static Workload of(Table table, Probes probes) {
    return engine -> {
      OurIndex index =
          engine.keep(
              "alone " + table.name(),
              OurIndex.class,
              () -> new OurIndex(engine.open(table).segments()));
      return probes.batches(
          shape -> {
            byte[] bytes = Shape.of(shape, table.data() instanceof Points).bytes();
            return () -> index.search(probes, new Constant(requireNonNull(Shape.of(bytes))));
          });
    };
  }

  private Object search(Probes probes, Constant shape) {
    return switch (probes.question()) {
      case CIRCLE -> filter(probes, RowTests.withinDistance(shape, true, probes.meters()));
      case INSIDE -> filter(probes, RowTests.contains(shape, false));
      case INTERSECTS -> filter(probes, RowTests.intersects(shape, true));
      case NEAREST -> nearest(shape);
    };
  }

  private Object filter(Probes probes, RowTest test) {
    int count = 0;
    for (Segment segment : segments) {
      Search search = new Search(segment.index(), test, segment.rows());
      count +=
          probes.result() == Probes.Result.COUNT
              ? search.count()
              : search.bitmap().getCardinality();
    }
    return count;
  }

  /** The index gives candidates, so putting them in order is part of the work. */
  private Object nearest(Constant origin) {
    NearestQuery query = new NearestQuery(origin, true, Probes.NEAREST, false);
    DoubleArrayList meters = new DoubleArrayList();
    for (Segment segment : segments) {
      ImmutableRoaringBitmap rows =
          new Nearest(segment.index(), query, segment.rows()).find(null, null);
      for (int row : requireNonNull(rows).toArray()) {
        Shape point = requireNonNull(Shape.of(segment.rows().get(row)));
        meters.add((double) requireNonNull(Distances.distance(point, origin.shape())));
      }
    }
    Arrays.sort(meters.elements(), 0, meters.size());
    return Math.round(meters.getDouble(Math.min(Probes.NEAREST, meters.size()) - 1));
  }
}
