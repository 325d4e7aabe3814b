package org.apache.pinot.geo.geometry;

import static org.apache.pinot.geo.geometry.GeometryBytes.COORDINATE_SIZE;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Lineal;
import org.locationtech.jts.geom.MultiPoint;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.Polygonal;

/**
 * Encodes stock Pinot's bytes. What it accepts reads back with the same meaning: empty members of a
 * multi-geometry are dropped, and a nested collection that is not the last member is spliced into
 * its parent, because the layout cannot say where it ends.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here wraps a whole array.
final class GeometryWriter {
  private final boolean geography;

  private GeometryWriter(boolean geography) {
    this.geography = geography;
  }

  static byte[] write(Geometry geometry, boolean geography) {
    return new GeometryWriter(geography).write(geometry, 0);
  }

  private byte[] write(Geometry geometry, int depth) {
    if (geometry instanceof Point point) {
      return point.isEmpty()
          ? GeometryBytes.point(Double.NaN, Double.NaN, geography)
          : put(start(GeometryBytes.POINT, 0, 1), point.getCoordinates()).array();
    }
    if (geometry instanceof MultiPoint) {
      Coordinate[] points = geometry.getCoordinates();
      ByteBuffer out = start(GeometryBytes.MULTI_POINT, 1, points.length).putInt(points.length);
      return put(out, points).array();
    }
    if (geometry instanceof Lineal) {
      return lines(geometry);
    }
    if (geometry instanceof Polygonal) {
      return polygons(geometry);
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(typeByte(GeometryBytes.COLLECTION));
    members(geometry, true, depth + 1, out);
    return out.toByteArray();
  }

  private void members(Geometry collection, boolean atEnd, int depth, ByteArrayOutputStream out) {
    if (depth > GeometryBytes.MAX_NESTING) {
      throw new GeoException("collections nest over " + GeometryBytes.MAX_NESTING + " deep");
    }
    for (int i = 0; i < collection.getNumGeometries(); i++) {
      Geometry member = collection.getGeometryN(i);
      boolean last = atEnd && i == collection.getNumGeometries() - 1;
      if (!last && Members.isMixed(member)) {
        members(member, false, depth + 1, out);
      } else {
        out.writeBytes(write(member, depth));
      }
    }
  }

  private byte[] lines(Geometry lines) {
    List<Coordinate[]> parts = new ArrayList<>();
    for (int i = 0; i < lines.getNumGeometries(); i++) {
      if (!lines.getGeometryN(i).isEmpty()) {
        parts.add(lines.getGeometryN(i).getCoordinates());
      }
    }
    boolean single = lines instanceof LineString;
    return parts(single ? GeometryBytes.LINE_STRING : GeometryBytes.MULTI_LINE_STRING, parts);
  }

  private byte[] polygons(Geometry polygons) {
    List<Coordinate[]> rings = new ArrayList<>();
    List<Integer> holeCounts = new ArrayList<>();
    for (int i = 0; i < polygons.getNumGeometries(); i++) {
      Polygon polygon = (Polygon) polygons.getGeometryN(i);
      int before = rings.size();
      addRing(polygon.getExteriorRing(), true, rings);
      for (int hole = 0; hole < polygon.getNumInteriorRing(); hole++) {
        addRing(polygon.getInteriorRingN(hole), false, rings);
      }
      if (rings.size() > before) {
        holeCounts.add(rings.size() - before - 1);
      }
    }
    if (polygons instanceof Polygon) {
      return parts(GeometryBytes.POLYGON, rings);
    }
    byte[] bytes = parts(GeometryBytes.MULTI_POLYGON, rings);
    if (rings.size() > 1
        && !rings.stream().allMatch(Rings::hasDirection)
        && !holeCounts(bytes).equals(holeCounts)) {
      throw new GeoException(
          "the multipolygon starting at "
              + polygons.getCoordinate()
              + " is invalid and has a ring of no area, which Pinot's bytes cannot mark as shell or"
              + " hole; repair it at its source, with ST_MakeValid");
    }
    return bytes;
  }

  private static List<Integer> holeCounts(byte[] multiPolygon) {
    Geometry read = GeometryReader.read(multiPolygon);
    List<Integer> counts = new ArrayList<>();
    for (int i = 0; i < read.getNumGeometries(); i++) {
      counts.add(((Polygon) read.getGeometryN(i)).getNumInteriorRing());
    }
    return counts;
  }

  private static void addRing(LineString ring, boolean shell, List<Coordinate[]> rings) {
    Coordinate[] vertices = ring.getCoordinates();
    if (vertices.length == 0) {
      return;
    }
    if (shell != (Rings.clockwiseSum(vertices) > 0)) {
      vertices = vertices.clone();
      CoordinateArrays.reverse(vertices);
    }
    rings.add(vertices);
  }

  private byte[] parts(int type, List<Coordinate[]> parts) {
    int points = 0;
    for (Coordinate[] part : parts) {
      points += part.length;
    }
    ByteBuffer out = start(type, 2 + parts.size(), points).putInt(parts.size()).putInt(points);
    int first = 0;
    for (Coordinate[] part : parts) {
      out.putInt(first);
      first += part.length;
    }
    for (Coordinate[] part : parts) {
      put(out, part);
    }
    return out.array();
  }

  private ByteBuffer start(int type, int ints, int points) {
    int size = Math.toIntExact(1 + (long) ints * Integer.BYTES + (long) points * COORDINATE_SIZE);
    return ByteBuffer.allocate(size).put(typeByte(type));
  }

  private byte typeByte(int type) {
    return (byte) (geography ? type | GeometryBytes.GEOGRAPHY_BIT : type);
  }

  private static ByteBuffer put(ByteBuffer out, Coordinate[] coordinates) {
    for (Coordinate at : coordinates) {
      if (!Double.isFinite(at.x) || !Double.isFinite(at.y)) {
        throw new GeoException("the coordinate (" + at.x + " " + at.y + ") is not finite");
      }
      out.putDouble(at.x).putDouble(at.y);
    }
    return out;
  }
}
