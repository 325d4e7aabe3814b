package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import java.util.function.Function;
import org.apache.pinot.geo.format.Degrees;
import org.apache.pinot.geo.format.GeoJsonReader;
import org.apache.pinot.geo.format.WktReader;
import org.apache.pinot.geo.format.XmlReader;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** Shapes from text. Z and M are dropped, and blank text or "null" gives null. */
public final class TextConstructors {
  private TextConstructors() {}

  /** Pinot stores a null string as "null". */
  private static @Nullable Geometry read(String text, Function<String, @Nullable Geometry> reader) {
    return Degrees.isMissing(text) ? null : reader.apply(text);
  }

  @GeoFunction(
      names = {"ST_GeomFromText", "ST_GeometryFromText", "ST_GeomFromWKT", "ST_GeomFromEWKT"},
      summary = "Geometry from WKT or EWKT. An SRID is not stored.",
      geography = AS_STORED,
      replacesStock = true,
      example = "ST_GeomFromText('POINT(1 2)')",
      result = "POINT(1 2)")
  public static @Nullable Geometry fromText(String wkt) {
    return read(wkt, WktReader::read);
  }

  @GeoFunction(
      names = {"ST_GeometryFromText", "ST_GeomFromWKT"},
      summary = "The same. The SRID is not stored, and 4326 does not make it geography.",
      geography = AS_STORED,
      example = "ST_GeometryFromText('POINT(1 2)', 4326)",
      result = "POINT(1 2)")
  public static @Nullable Geometry fromText(String wkt, int srid) {
    Require.nonNegative(srid, "SRID");
    return fromText(wkt);
  }

  @GeoFunction(
      names = "ST_GeogFromText",
      summary = "Geography from WKT, with its coordinates unchecked.",
      geography = AS_STORED,
      replacesStock = true,
      example = "ST_GeogFromText('POINT(13.4 52.5)')",
      result = "SRID=4326;POINT(13.4 52.5)")
  public static @Nullable Shape uncheckedGeography(String wkt) {
    return Kinds.unchecked(fromText(wkt));
  }

  @GeoFunction(
      names = {"ST_GeographyFromText", "ST_GeogFromWKT", "ST_GeogFromEWKT"},
      summary = "Geography from WKT or EWKT, checked to be longitudes and latitudes.",
      geography = AS_STORED,
      example = "ST_GeographyFromText('SRID=4326;POINT(190 52.5)')",
      result = "SRID=4326;POINT(-170 52.5)")
  public static @Nullable Shape geography(String wkt) {
    return Kinds.checked(fromText(wkt));
  }

  @GeoFunction(
      names = "ST_Polygon",
      summary = "A polygon from WKT. Any other type is an error.",
      geography = AS_STORED,
      example = "ST_Polygon('POLYGON((0 0, 0 1, 1 1, 0 0))')",
      result = "POLYGON((0 0,0 1,1 1,0 0))")
  public static @Nullable Geometry polygonOrError(String wkt) {
    Geometry read = fromText(wkt);
    return read == null ? null : Require.type(read, Polygon.class);
  }

  @GeoFunction(
      names = "ST_PointFromText",
      summary = "A point from WKT, or null for any other type.",
      geography = AS_STORED,
      example = "ST_PointFromText('POINT(1 2)')",
      result = "POINT(1 2)")
  public static @Nullable Geometry point(String wkt) {
    return only(Geometry.TYPENAME_POINT, fromText(wkt));
  }

  @GeoFunction(
      names = "ST_LineFromText",
      summary = "A line string from WKT, or null for any other type.",
      geography = AS_STORED,
      example = "ST_LineFromText('LINESTRING(1 2, 3 4)')",
      result = "LINESTRING(1 2,3 4)")
  public static @Nullable Geometry line(String wkt) {
    return only(Geometry.TYPENAME_LINESTRING, fromText(wkt));
  }

  @GeoFunction(
      names = "ST_PolygonFromText",
      summary = "A polygon from WKT, or null for any other type.",
      geography = AS_STORED,
      example = "ST_PolygonFromText('POLYGON((0 0, 0 1, 1 1, 0 0))')",
      result = "POLYGON((0 0,0 1,1 1,0 0))")
  public static @Nullable Geometry polygon(String wkt) {
    return only(Geometry.TYPENAME_POLYGON, fromText(wkt));
  }

  @GeoFunction(
      names = "ST_MPointFromText",
      summary = "A multipoint from WKT, or null for any other type.",
      geography = AS_STORED,
      example = "ST_MPointFromText('MULTIPOINT(1 2, 3 4)')",
      result = "MULTIPOINT(1 2,3 4)")
  public static @Nullable Geometry multiPoint(String wkt) {
    return only(Geometry.TYPENAME_MULTIPOINT, fromText(wkt));
  }

  @GeoFunction(
      names = "ST_MLineFromText",
      summary = "A multi-line from WKT, or null for any other type.",
      geography = AS_STORED,
      example = "ST_MLineFromText('MULTILINESTRING((1 2, 3 4))')",
      result = "MULTILINESTRING((1 2,3 4))")
  public static @Nullable Geometry multiLine(String wkt) {
    return only(Geometry.TYPENAME_MULTILINESTRING, fromText(wkt));
  }

  @GeoFunction(
      names = "ST_MPolyFromText",
      summary = "A multipolygon from WKT, or null for any other type.",
      geography = AS_STORED,
      example = "ST_MPolyFromText('MULTIPOLYGON(((0 0, 0 1, 1 1, 0 0)))')",
      result = "MULTIPOLYGON(((0 0,0 1,1 1,0 0)))")
  public static @Nullable Geometry multiPolygon(String wkt) {
    return only(Geometry.TYPENAME_MULTIPOLYGON, fromText(wkt));
  }

  @GeoFunction(
      names = "ST_GeomCollFromText",
      summary = "A geometry collection from WKT, or null for any other type.",
      geography = AS_STORED,
      example = "ST_GeomCollFromText('GEOMETRYCOLLECTION(POINT(1 2))')",
      result = "GEOMETRYCOLLECTION(POINT(1 2))")
  public static @Nullable Geometry collection(String wkt) {
    return only(Geometry.TYPENAME_GEOMETRYCOLLECTION, fromText(wkt));
  }

  static @Nullable Geometry only(String type, @Nullable Geometry read) {
    return (read != null && read.getGeometryType().equals(type)) ? read : null;
  }

  @GeoFunction(
      names = "ST_GeomFromGeoJSON",
      summary = "Geometry from a GeoJSON geometry, feature or feature collection.",
      geography = AS_STORED,
      replacesStock = true,
      example = "ST_GeomFromGeoJSON('{\"type\":\"Point\",\"coordinates\":[1,2]}')",
      result = "POINT(1 2)")
  public static @Nullable Geometry fromGeoJson(String json) {
    return read(json, GeoJsonReader::read);
  }

  @GeoFunction(
      names = "ST_GeogFromGeoJSON",
      summary = "Geography from GeoJSON, with its coordinates unchecked.",
      geography = AS_STORED,
      replacesStock = true,
      example = "ST_GeogFromGeoJSON('{\"type\":\"Point\",\"coordinates\":[1,2]}')",
      result = "SRID=4326;POINT(1 2)")
  public static @Nullable Shape uncheckedGeographyFromGeoJson(String json) {
    Geometry read = fromGeoJson(json);
    return read == null ? null : Shape.of(read, true);
  }

  @GeoFunction(
      names = "from_geojson_geometry",
      summary = "Geography from GeoJSON, checked to be longitudes and latitudes.",
      geography = AS_STORED,
      example = "from_geojson_geometry('{\"type\":\"Point\",\"coordinates\":[1,2]}')",
      result = "SRID=4326;POINT(1 2)")
  public static @Nullable Shape geographyFromGeoJson(String json) {
    return Kinds.checked(fromGeoJson(json));
  }

  @GeoFunction(
      names = "ST_GeomFromGML",
      summary = "Geometry from GML 2 or GML 3 with straight edges.",
      geography = AS_STORED,
      example = "ST_GeomFromGML('<gml:Point><gml:pos>1 2</gml:pos></gml:Point>')",
      result = "POINT(1 2)")
  public static @Nullable Geometry fromGml(String gml) {
    return read(gml, XmlReader::gml);
  }

  @GeoFunction(
      names = "ST_GeomFromKML",
      summary = "Geometry from a KML geometry, or from all those in a KML document.",
      geography = AS_STORED,
      example = "ST_GeomFromKML('<Point><coordinates>1,2,0</coordinates></Point>')",
      result = "POINT(1 2)")
  public static @Nullable Geometry fromKml(String kml) {
    return read(kml, XmlReader::kml);
  }
}
