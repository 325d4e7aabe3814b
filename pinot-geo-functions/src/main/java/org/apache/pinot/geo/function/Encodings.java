package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;
import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.geo.format.GeoHash;
import org.apache.pinot.geo.format.Polyline;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sphere.Sphere;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;

/** Geohashes and encoded polylines. Both take x and y as longitude and latitude. */
public final class Encodings {
  private static final int POLYLINE_DECIMALS = 5;
  private static final int MAX_POLYLINE_DECIMALS = 15;

  private Encodings() {}

  @GeoFunction(
      names = "ST_GeoHash",
      summary =
          "The longest geohash whose cell holds a shape (20 letters for a point), or null if"
              + " it is empty.",
      geography = AS_STORED,
      example = "ST_GeoHash(ST_GeomFromText('LINESTRING(13.4 52.5, 13.41 52.51)'))",
      result = "u33d")
  public static @Nullable String geoHash(Shape shape) {
    Envelope box = degrees(shape);
    return box.isNull()
        ? null
        : StringUtils.getCommonPrefix(
            GeoHash.encode(box.getMinX(), box.getMinY(), GeoHash.MAX_LETTERS),
            GeoHash.encode(box.getMaxX(), box.getMaxY(), GeoHash.MAX_LETTERS));
  }

  @GeoFunction(
      names = "ST_GeoHash",
      summary =
          "The geohash of the middle of a shape's box, with 1 to 20 letters. 0 is as without"
              + " it.",
      geography = AS_STORED,
      example = "ST_GeoHash(ST_Point(13.4, 52.5), 6)",
      result = "u33d8v")
  public static @Nullable String geoHash(Shape shape, int letters) {
    if (Require.between(letters, 0, GeoHash.MAX_LETTERS, "number of letters") == 0) {
      return geoHash(shape);
    }
    Coordinate middle = degrees(shape).centre();
    return middle == null ? null : GeoHash.encode(middle.x, middle.y, letters);
  }

  /** The box round a shape, checked to be longitudes and latitudes. */
  static Envelope degrees(Shape shape) {
    Envelope box = shape.envelope();
    if (!box.isNull()) {
      Sphere.requireValid(box.getMinX(), box.getMinY());
      Sphere.requireValid(box.getMaxX(), box.getMaxY());
    }
    return box;
  }

  @GeoFunction(
      names = "ST_GeomFromGeoHash",
      summary = "The cell of a geohash, as a geometry polygon.",
      geography = AS_STORED,
      example = "ST_GeomFromGeoHash('u')",
      result = "POLYGON((0 45,0 90,45 90,45 45,0 45))")
  public static Geometry cell(String hash) {
    return Boxes.polygon(GeoHash.decode(hash));
  }

  @GeoFunction(
      names = "ST_GeomFromGeoHash",
      summary = "The same, from only its first letters.",
      geography = AS_STORED,
      example = "ST_GeomFromGeoHash('u33d', 1)",
      result = "POLYGON((0 45,0 90,45 90,45 45,0 45))")
  public static Geometry cell(String hash, int letters) {
    return cell(start(hash, letters));
  }

  @GeoFunction(
      names = "ST_PointFromGeoHash",
      summary = "The middle of a geohash's cell, as a geometry point.",
      geography = AS_STORED,
      example = "ST_PointFromGeoHash('u')",
      result = "POINT(22.5 67.5)")
  public static Geometry middle(String hash) {
    return FACTORY.createPoint(GeoHash.decode(hash).centre());
  }

  @GeoFunction(
      names = "ST_PointFromGeoHash",
      summary = "The same, from only its first letters.",
      geography = AS_STORED,
      example = "ST_PointFromGeoHash('u33d', 1)",
      result = "POINT(22.5 67.5)")
  public static Geometry middle(String hash, int letters) {
    return middle(start(hash, letters));
  }

  private static String start(String hash, int letters) {
    return letters < 0 ? hash : StringUtils.left(hash, letters);
  }

  @GeoFunction(
      names = {"ST_AsEncodedPolyline", "to_encoded_polyline"},
      summary = "A line string or multipoint as Google's encoded polyline, to 5 decimals.",
      geography = AS_STORED,
      example = "ST_AsEncodedPolyline(ST_GeomFromText('LINESTRING(1 2, 3 4)'))",
      result = "_seK_ibE_seK_seK")
  public static String polyline(Shape line) {
    return polyline(line, POLYLINE_DECIMALS);
  }

  @GeoFunction(
      names = "ST_AsEncodedPolyline",
      summary = "The same, to so many decimals.",
      geography = AS_STORED,
      example = "ST_AsEncodedPolyline(ST_GeomFromText('LINESTRING(1 2, 3 4)'), 0)",
      result = "CACC")
  public static String polyline(Shape line, int decimals) {
    if (!line.isMultiPoint() && !(line.geometry() instanceof LineString)) {
      throw Require.wrongType(line.geometry(), "a LineString or MultiPoint");
    }
    degrees(line);
    return Polyline.encode(line.geometry().getCoordinates(), decimals(decimals));
  }

  @GeoFunction(
      names = {"ST_LineFromEncodedPolyline", "from_encoded_polyline"},
      summary = "A geometry line from Google's encoded polyline with 5 decimals.",
      geography = AS_STORED,
      example = "ST_LineFromEncodedPolyline('_seK_ibE_seK_seK')",
      result = "LINESTRING(1 2,3 4)")
  public static @Nullable Geometry fromPolyline(String text) {
    return fromPolyline(text, POLYLINE_DECIMALS);
  }

  @GeoFunction(
      names = "ST_LineFromEncodedPolyline",
      summary = "The same, with so many decimals.",
      geography = AS_STORED,
      example = "ST_LineFromEncodedPolyline('CACC', 0)",
      result = "LINESTRING(1 2,3 4)")
  public static @Nullable Geometry fromPolyline(String text, int decimals) {
    // Pinot stores a null string as "null", which is not a whole polyline.
    return text.equals("null") ? null : Builders.through(Polyline.decode(text, decimals(decimals)));
  }

  private static int decimals(int decimals) {
    return Require.between(decimals, 0, MAX_POLYLINE_DECIMALS, "number of decimals");
  }
}
