package org.apache.pinot.geo.plane;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pinot.geo.geometry.Members;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.Polygonal;
import org.locationtech.jts.geom.util.LinearComponentExtracter;
import org.locationtech.jts.operation.polygonize.Polygonizer;

/** The areas that lines enclose. */
public final class Faces {
  private Faces() {}

  /** The lines must meet only at their ends. */
  public static List<Polygon> of(Geometry lines) {
    Polygonizer polygonizer = new Polygonizer();
    polygonizer.add(lines);
    // JTS's order changes from run to run. Pinot transforms each row twice to build a segment, and
    // loses a value that is not the same both times.
    return Members.of(polygonizer.getGeometry().norm(), Polygon.class);
  }

  /** The faces, less those that fill a hole of one that is kept. */
  public static Geometry area(Geometry lines) {
    List<Polygon> faces = of(lines);
    if (faces.size() == 1) {
      return faces.get(0);
    }
    Map<Geometry, Polygon> holders = new HashMap<>();
    for (Polygon face : faces) {
      Members.rings(face).stream().skip(1).forEach(hole -> holders.put(hole.norm(), face));
    }
    List<Polygon> kept = new ArrayList<>();
    for (Polygon face : faces) {
      int depth = 0;
      for (Polygon at = face; (at = holders.get(at.getExteriorRing().norm())) != null; ) {
        depth++;
      }
      if (depth % 2 == 0) {
        kept.add(face);
      }
    }
    return kept.size() == 1 ? kept.get(0) : Overlay.unionOf(kept);
  }

  /** A valid geometry that keeps every vertex and edge, by PostGIS's "linework" rule. */
  public static Geometry repair(Geometry geometry) {
    if (geometry.isValid()) {
      return geometry;
    }
    if (Members.isMixed(geometry)) {
      return Members.collection(Members.direct(geometry).stream().map(Faces::repair).toList());
    }
    List<Geometry> lines = new ArrayList<>();
    List<Geometry> leftOver = new ArrayList<>();
    for (Object path : LinearComponentExtracter.getLines(geometry, true)) {
      LineString line = (LineString) path;
      if (line.getLength() > 0) {
        lines.add(line);
      } else {
        leftOver.add(line.getStartPoint());
      }
    }
    Geometry area = FACTORY.createPolygon();
    Geometry edges =
        geometry instanceof Polygonal ? Overlay.unionOf(lines) : Members.collection(lines);
    // Each round peels off an outline, and turns what is inside it from out to in, or back.
    while (geometry instanceof Polygonal && !edges.isEmpty()) {
      Geometry enclosed = area(edges);
      if (enclosed.isEmpty()) {
        break;
      }
      area = Overlay.symDifference(area, enclosed);
      edges = Overlay.difference(edges, enclosed.getBoundary());
    }
    List<Geometry> parts = new ArrayList<>();
    for (Geometry part :
        List.of(
            area,
            Members.simplest(Members.of(edges, LineString.class)),
            Members.simplest(leftOver))) {
      if (!part.isEmpty()) {
        parts.add(part);
      }
    }
    return Members.simplest(parts);
  }
}
