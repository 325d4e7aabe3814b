package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import java.util.HexFormat;
import org.apache.pinot.geo.format.GeoJsonWriter;
import org.apache.pinot.geo.format.Ordinates;
import org.apache.pinot.geo.format.Srid;
import org.apache.pinot.geo.format.StockText;
import org.apache.pinot.geo.format.WktWriter;
import org.apache.pinot.geo.format.XmlWriter;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.ByteOrderValues;
import org.locationtech.jts.io.WKBWriter;

/** Shapes as text and bytes. Shells come out clockwise, as stored, unless it says otherwise. */
public final class Outputs {
  private Outputs() {}

  @GeoFunction(
      names = "ST_AsText",
      summary = "WKT, spaced as stock Pinot writes it.",
      geography = AS_STORED,
      replacesStock = true,
      example = "ST_AsText(ST_GeomFromText('LINESTRING(1 2, 3 4)'))",
      result = "LINESTRING (1 2, 3 4)")
  public static String stockText(Shape shape) {
    return StockText.of(shape);
  }

  @GeoFunction(
      names = "geoAsText",
      summary = "WKT as PostGIS writes it, to 15 decimals.",
      geography = AS_STORED,
      example = "geoAsText(ST_GeomFromText('LINESTRING(1 2, 3 4)'))",
      result = "LINESTRING(1 2,3 4)")
  public static String text(Geometry shape) {
    return text(shape, WktWriter.DEFAULT_DECIMALS);
  }

  @GeoFunction(
      names = "geoAsText",
      summary = "The same, to at most so many decimals.",
      geography = AS_STORED,
      example = "geoAsText(ST_Point(1.23456, 2), 2)",
      result = "POINT(1.23 2)")
  public static String text(Geometry shape, int decimals) {
    return WktWriter.write(shape, decimals(decimals));
  }

  @GeoFunction(
      names = "ST_AsEWKT",
      summary = "WKT as PostGIS writes it, after SRID=4326; for geography.",
      geography = AS_STORED,
      example = "ST_AsEWKT(ST_Point(13.4, 52.5, 1))",
      result = "SRID=4326;POINT(13.4 52.5)")
  public static String extendedText(Shape shape) {
    return WktWriter.writeExtended(
        shape.geometry(), shape.isGeography(), WktWriter.DEFAULT_DECIMALS);
  }

  @GeoFunction(
      names = "ST_AsBinary",
      summary = "Big-endian WKB, as stock Pinot writes it.",
      geography = AS_STORED,
      replacesStock = true,
      example = "ST_AsBinary(ST_Point(1, 2))",
      result = "00000000013ff00000000000004000000000000000")
  public static byte[] stockBinary(Geometry shape) {
    return new WKBWriter().write(shape);
  }

  @GeoFunction(
      names = "geoAsBinary",
      summary = "Little-endian WKB, as PostGIS writes it.",
      geography = AS_STORED,
      example = "geoAsBinary(ST_Point(1, 2))",
      result = "0101000000000000000000f03f0000000000000040")
  public static byte[] binary(Geometry shape) {
    return new WKBWriter(2, ByteOrderValues.LITTLE_ENDIAN).write(shape);
  }

  @GeoFunction(
      names = "ST_AsEWKB",
      summary = "Little-endian WKB, with SRID 4326 for geography.",
      geography = AS_STORED,
      example = "ST_AsEWKB(ST_Point(1, 2, 1))",
      result = "0101000020e6100000000000000000f03f0000000000000040")
  public static byte[] extendedBinary(Shape shape) {
    return new WKBWriter(2, ByteOrderValues.LITTLE_ENDIAN, shape.isGeography())
        .write(withSrid(shape));
  }

  @GeoFunction(
      names = "ST_AsHEXEWKB",
      summary = "ST_AsEWKB as hexadecimal text.",
      geography = AS_STORED,
      example = "ST_AsHEXEWKB(ST_Point(1, 2))",
      result = "0101000000000000000000F03F0000000000000040")
  public static String hex(Shape shape) {
    return HexFormat.of().withUpperCase().formatHex(extendedBinary(shape));
  }

  @GeoFunction(
      names = "ST_AsGeoJSON",
      summary = "GeoJSON as stock Pinot writes it: 8 decimals, and a crs member.",
      geography = AS_STORED,
      replacesStock = true,
      example = "ST_AsGeoJSON(ST_Point(1, 2, 1))",
      result =
          "{\"type\":\"Point\",\"coordinates\":[1,2],\"crs\":{\"type\":\"name\",\"properties\":{\"name\":\"EPSG:4326\"}}}")
  public static String stockGeoJson(Shape shape) {
    return new org.locationtech.jts.io.geojson.GeoJsonWriter().write(withSrid(shape));
  }

  @GeoFunction(
      names = {"geoAsGeoJSON", "to_geojson_geometry"},
      summary = "RFC 7946 GeoJSON to 9 decimals: shells counter-clockwise, and no crs member.",
      geography = AS_STORED,
      example = "geoAsGeoJSON(ST_Point(1, 2))",
      result = "{\"type\":\"Point\",\"coordinates\":[1,2]}")
  public static String geoJson(Geometry shape) {
    return geoJson(shape, GeoJsonWriter.DEFAULT_DECIMALS);
  }

  @GeoFunction(
      names = "geoAsGeoJSON",
      summary = "The same, to at most so many decimals.",
      geography = AS_STORED,
      example = "geoAsGeoJSON(ST_Point(1.23456, 2), 2)",
      result = "{\"type\":\"Point\",\"coordinates\":[1.23,2]}")
  public static String geoJson(Geometry shape, int decimals) {
    return GeoJsonWriter.write(shape, decimals(decimals));
  }

  @GeoFunction(
      names = "ST_AsGML",
      summary = "A GML 2 fragment, or null if the shape is empty.",
      geography = AS_STORED,
      example = "ST_AsGML(ST_Point(1, 2))",
      result = "<gml:Point><gml:coordinates>1,2</gml:coordinates></gml:Point>")
  public static @Nullable String gml(Shape shape) {
    return shape.isEmpty() ? null : XmlWriter.gml(shape.geometry(), shape.isGeography());
  }

  @GeoFunction(
      names = "ST_AsKML",
      summary = "A KML fragment, or null if the shape is empty.",
      geography = AS_STORED,
      example = "ST_AsKML(ST_Point(1, 2))",
      result = "<Point><coordinates>1,2</coordinates></Point>")
  public static @Nullable String kml(Geometry shape) {
    return shape.isEmpty() ? null : XmlWriter.kml(shape);
  }

  private static int decimals(int decimals) {
    return Require.between(decimals, 0, Ordinates.EXACT, "number of decimals");
  }

  private static Geometry withSrid(Shape shape) {
    if (!shape.isGeography()) {
      return shape.geometry();
    }
    Geometry own = shape.decode();
    own.setSRID(Srid.WGS84);
    return own;
  }
}
