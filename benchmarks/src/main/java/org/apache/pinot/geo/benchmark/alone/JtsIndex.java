package org.apache.pinot.geo.benchmark.alone;

import org.apache.pinot.geo.benchmark.data.Shapes;
import org.apache.pinot.geo.benchmark.harness.Workload;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygonal;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.index.strtree.STRtree;

/** JTS's STRtree over prepared geometries, all on the heap. */
public final class JtsIndex {
  private final STRtree tree = new STRtree();

  private JtsIndex(Shapes shapes) {
    for (Geometry shape : shapes.geometries()) {
      tree.insert(shape.getEnvelopeInternal(), PreparedGeometryFactory.prepare(shape));
    }
    tree.build();
  }

  public static Workload of(Shapes shapes, Probes probes) {
    return engine -> {
      String key = "jts " + shapes.segmentKey(0);
      JtsIndex index = engine.keep(key, JtsIndex.class, () -> new JtsIndex(shapes));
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
