package org.apache.pinot.geo.benchmark.alone;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.apache.pinot.geo.benchmark.data.Dataset;
import org.apache.pinot.geo.benchmark.harness.Workload;
import org.apache.pinot.segment.local.utils.GeometrySerializer;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygonal;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.index.strtree.STRtree;

/** JTS's STRtree over prepared geometries, all on the heap. */
public final class JtsIndex {
  private static final String KEY = "jts";

  private final STRtree tree = new STRtree();
  private final String source;

  private JtsIndex(Dataset data) {
    source = data.segmentKey(0);
    for (Map<String, Object> row : data.rows(0)) {
      Geometry shape = GeometrySerializer.deserialize((byte[]) requireNonNull(row.get("loc")));
      tree.insert(shape.getEnvelopeInternal(), PreparedGeometryFactory.prepare(shape));
    }
    tree.build();
  }

  /** Of the first segment. Only the newest tree is kept, as each takes much of the heap. */
  public static Workload of(Dataset data, Probes probes) {
    return engine -> {
      if (!engine
          .keep(KEY, JtsIndex.class, () -> new JtsIndex(data))
          .source
          .equals(data.segmentKey(0))) {
        engine.forget(KEY);
      }
      JtsIndex index = engine.keep(KEY, JtsIndex.class, () -> new JtsIndex(data));
      return probes.batches(shape -> () -> index.intersecting(shape));
    };
  }

  /** Of each pair, the polygon is the one whose prepared form is used. */
  private int intersecting(Geometry shape) {
    PreparedGeometry area =
        shape instanceof Polygonal ? PreparedGeometryFactory.prepare(shape) : null;
    int count = 0;
    for (Object item : tree.query(shape.getEnvelopeInternal())) {
      PreparedGeometry row = (PreparedGeometry) item;
      if (area == null ? row.intersects(shape) : area.intersects(row.getGeometry())) {
        count++;
      }
    }
    return count;
  }
}
