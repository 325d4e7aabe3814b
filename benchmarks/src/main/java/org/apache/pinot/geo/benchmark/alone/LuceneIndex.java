package org.apache.pinot.geo.benchmark.alone;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.LatLonPoint;
import org.apache.lucene.document.LatLonShape;
import org.apache.lucene.document.ShapeField.QueryRelation;
import org.apache.lucene.geo.GeoUtils;
import org.apache.lucene.geo.Line;
import org.apache.lucene.geo.Polygon;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiReader;
import org.apache.lucene.sandbox.search.LatLonPointPrototypeQueries;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.FieldDoc;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.Weight;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.MMapDirectory;
import org.apache.pinot.geo.benchmark.data.Dataset;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.harness.Engine;
import org.apache.pinot.geo.benchmark.harness.LateAnswer;
import org.apache.pinot.geo.benchmark.harness.Table;
import org.apache.pinot.geo.benchmark.harness.Workload;
import org.apache.pinot.segment.local.utils.GeometrySerializer;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygonal;

/** Lucene's points and shapes: mapped, in one merged segment for each of Pinot's, with no cache. */
public final class LuceneIndex {
  private static final String FIELD = "loc";
  private static final int WRITE_BUFFER_MB = 512;

  /** Lucene's sphere is about a metre smaller than Pinot's. */
  private static final double TO_LUCENE_METERS =
      Math.toRadians(GeoUtils.EARTH_MEAN_RADIUS_METERS) / Place.METERS_PER_DEGREE;

  private final IndexSearcher searcher;
  private final boolean points;

  private LuceneIndex(Engine engine, Dataset data) throws Exception {
    IndexReader[] readers = new IndexReader[data.segments()];
    for (int i = 0; i < readers.length; i++) {
      int segment = i;
      Path dir =
          engine.cache().directory(data.segmentKey(i) + "-lucene", to -> write(data, segment, to));
      readers[i] = DirectoryReader.open(new MMapDirectory(dir));
    }
    searcher = new IndexSearcher(new MultiReader(readers));
    searcher.setQueryCache(null);
    points = data instanceof Points;
  }

  public static Workload of(Dataset data, Probes probes) {
    return engine -> {
      String key = "lucene " + Table.unindexed(data).name();
      LuceneIndex index = engine.keep(key, LuceneIndex.class, () -> new LuceneIndex(engine, data));
      return probes.batches(shape -> index.search(probes, shape));
    };
  }

  private Callable<Object> search(Probes probes, Geometry shape) {
    if (probes.question() == Probes.Question.NEAREST) {
      Coordinate origin = shape.getCoordinate();
      return () -> nearest(origin);
    }
    Supplier<Query> query = query(probes, shape);
    return probes.result() == Probes.Result.COUNT
        ? () -> searcher.count(query.get())
        : () -> rows(query.get());
  }

  private Supplier<Query> query(Probes probes, Geometry shape) {
    if (shape instanceof Polygonal) {
      Polygon[] polygons = parts(shape).map(LuceneIndex::polygon).toArray(Polygon[]::new);
      return points
          ? () -> LatLonPoint.newPolygonQuery(FIELD, polygons)
          : () -> LatLonShape.newPolygonQuery(FIELD, QueryRelation.INTERSECTS, polygons);
    }
    Coordinate at = shape.getCoordinate();
    return points
        ? () -> LatLonPoint.newDistanceQuery(FIELD, at.y, at.x, probes.meters() * TO_LUCENE_METERS)
        : () ->
            LatLonShape.newPointQuery(FIELD, QueryRelation.INTERSECTS, new double[] {at.y, at.x});
  }

  private Object nearest(Coordinate origin) throws IOException {
    ScoreDoc[] hits =
        LatLonPointPrototypeQueries.nearest(searcher, FIELD, origin.y, origin.x, Probes.NEAREST)
            .scoreDocs;
    return Math.round((Double) ((FieldDoc) hits[hits.length - 1]).fields[0] / TO_LUCENE_METERS);
  }

  /** Making a scorer collects the set of rows. Walking it is not timed. */
  private Object rows(Query query) throws IOException {
    Weight weight = searcher.createWeight(searcher.rewrite(query), ScoreMode.COMPLETE_NO_SCORES, 1);
    List<DocIdSetIterator> sets = new ArrayList<>();
    for (LeafReaderContext leaf : searcher.getLeafContexts()) {
      Scorer scorer = weight.scorer(leaf);
      sets.add(scorer == null ? DocIdSetIterator.empty() : scorer.iterator());
    }
    return new LateAnswer(
        () -> {
          int count = 0;
          for (DocIdSetIterator set : sets) {
            while (set.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
              count++;
            }
          }
          return count;
        });
  }

  private static void write(Dataset data, int segment, Path dir) throws IOException {
    IndexWriterConfig config = new IndexWriterConfig().setRAMBufferSizeMB(WRITE_BUFFER_MB);
    try (Directory files = new MMapDirectory(dir);
        IndexWriter writer = new IndexWriter(files, config)) {
      for (Map<String, Object> row : data.rows(segment)) {
        Geometry value = GeometrySerializer.deserialize((byte[]) requireNonNull(row.get(FIELD)));
        writer.addDocument(parts(value).flatMap(part -> Stream.of(fields(part))).toList());
      }
      writer.forceMerge(1);
    }
  }

  private static Field[] fields(Geometry part) {
    return switch (part.getDimension()) {
      case 0 ->
          new Field[] {new LatLonPoint(FIELD, part.getCoordinate().y, part.getCoordinate().x)};
      case 1 -> LatLonShape.createIndexableFields(FIELD, new Line(lats(part), lngs(part)));
      default -> LatLonShape.createIndexableFields(FIELD, polygon(part));
    };
  }

  private static Polygon polygon(Geometry part) {
    List<Geometry> rings = parts(part.getBoundary()).toList();
    Polygon[] holes =
        rings.stream().skip(1).map(r -> new Polygon(lats(r), lngs(r))).toArray(Polygon[]::new);
    return new Polygon(lats(rings.get(0)), lngs(rings.get(0)), holes);
  }

  private static Stream<Geometry> parts(Geometry geometry) {
    return IntStream.range(0, geometry.getNumGeometries())
        .mapToObj(geometry::getGeometryN)
        .filter(part -> !part.isEmpty());
  }

  private static double[] lats(Geometry line) {
    return Stream.of(line.getCoordinates()).mapToDouble(Coordinate::getY).toArray();
  }

  private static double[] lngs(Geometry line) {
    return Stream.of(line.getCoordinates()).mapToDouble(Coordinate::getX).toArray();
  }
}
