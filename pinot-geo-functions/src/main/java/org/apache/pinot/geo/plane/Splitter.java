package org.apache.pinot.geo.plane;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Members;
import org.locationtech.jts.algorithm.InteriorPoint;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.Polygonal;
import org.locationtech.jts.geom.Puntal;
import org.locationtech.jts.linearref.LinearLocation;
import org.locationtech.jts.linearref.LocationIndexedLine;
import org.locationtech.jts.operation.relateng.RelateNG;

/** Cuts lines and polygons with a blade. */
public final class Splitter {
  private Splitter() {}

  /** The pieces, as a collection. A polygonal blade cuts with its boundary. */
  public static Geometry split(Geometry geometry, Geometry blade) {
    if (Members.isMixed(blade) || !Members.of(geometry, Point.class).isEmpty()) {
      throw new GeoException(
          "cannot split a %s by a %s"
              .formatted(geometry.getGeometryType(), blade.getGeometryType()));
    }
    Geometry edge = blade instanceof Polygonal ? blade.getBoundary() : blade;
    List<Geometry> pieces = new ArrayList<>();
    Members.of(geometry, LineString.class).forEach(line -> pieces.addAll(split(line, edge)));
    Members.of(geometry, Polygon.class).forEach(polygon -> pieces.addAll(split(polygon, edge)));
    return Members.collection(pieces);
  }

  private static List<Polygon> split(Polygon polygon, Geometry blade) {
    if (blade instanceof Puntal) {
      throw new GeoException("cannot split a Polygon by a " + blade.getGeometryType());
    }
    IndexedPointInAreaLocator whole = new IndexedPointInAreaLocator(polygon);
    return Faces.of(Overlay.union(polygon.getBoundary(), blade)).stream()
        .filter(face -> whole.locate(InteriorPoint.getInteriorPoint(face)) == Location.INTERIOR)
        .toList();
  }

  private static List<? extends Geometry> split(LineString line, Geometry blade) {
    if (blade instanceof Puntal) {
      return splitAt(line, blade.getCoordinates());
    }
    if (RelateNG.relate(line, blade, "1********")) {
      throw new GeoException("the blade runs along the line, so there is no one place to cut");
    }
    return Members.of(Overlay.difference(line, blade), LineString.class);
  }

  private static List<Geometry> splitAt(LineString line, Coordinate[] points) {
    LocationIndexedLine indexed = new LocationIndexedLine(line);
    List<LinearLocation> cuts =
        new ArrayList<>(List.of(indexed.getStartIndex(), indexed.getEndIndex()));
    for (Coordinate point : points) {
      LinearLocation nearest = indexed.project(point);
      // A point worked out to lie on a line misses it by a few roundings.
      double slack =
          8 * Math.ulp(Math.abs(point.x) + Math.abs(point.y) + nearest.getSegmentLength(line));
      if (indexed.extractPoint(nearest).distance(point) <= slack) {
        cuts.add(nearest);
      }
    }
    cuts.sort(LinearLocation::compareTo);
    return IntStream.range(1, cuts.size())
        .mapToObj(i -> indexed.extractLine(cuts.get(i - 1), cuts.get(i)))
        .filter(piece -> piece.getLength() > 0)
        .toList();
  }
}
