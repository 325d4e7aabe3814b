package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import org.apache.pinot.geo.format.Srid;
import org.apache.pinot.geo.format.WkbReader;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** Shapes from WKB and EWKB. Z and M are dropped, and zero bytes give null. */
public final class BinaryConstructors {
  private static final String POINT = "hexToBytes('0101000000000000000000f03f0000000000000040')";

  private BinaryConstructors() {}

  @GeoFunction(
      names = "ST_GeomFromWKB",
      summary = "Geometry from WKB. As in stock Pinot, EWKB with SRID 4326 gives geography.",
      geography = AS_STORED,
      replacesStock = true,
      example = "ST_GeomFromWKB(" + POINT + ")",
      result = "POINT(1 2)")
  public static @Nullable Shape stockGeometry(byte[] wkb) {
    return asStockReadsIt(wkb, false);
  }

  @GeoFunction(
      names = "ST_GeogFromWKB",
      summary =
          "Geography from WKB, unchecked. As in stock Pinot, EWKB with another SRID than 4326"
              + " gives geometry.",
      geography = AS_STORED,
      replacesStock = true,
      example = "ST_GeogFromWKB(" + POINT + ")",
      result = "SRID=4326;POINT(1 2)")
  public static @Nullable Shape stockGeography(byte[] wkb) {
    return asStockReadsIt(wkb, true);
  }

  private static @Nullable Shape asStockReadsIt(byte[] wkb, boolean geography) {
    Geometry read = geometry(wkb);
    if (read == null) {
      return null;
    }
    return Shape.of(
        read, read.getSRID() == Srid.UNSTATED ? geography : read.getSRID() == Srid.WGS84);
  }

  @GeoFunction(
      names = {"ST_GeomFromEWKB", "ST_GeomFromBinary"},
      summary = "Geometry from WKB or EWKB. An SRID is not stored.",
      geography = AS_STORED,
      example = "ST_GeomFromEWKB(" + POINT + ")",
      result = "POINT(1 2)")
  public static @Nullable Geometry geometry(byte[] wkb) {
    return wkb.length == 0 ? null : WkbReader.read(wkb);
  }

  @GeoFunction(
      names = "ST_GeogFromEWKB",
      summary = "Geography from WKB or EWKB, checked to be longitudes and latitudes.",
      geography = AS_STORED,
      example = "ST_GeogFromEWKB(" + POINT + ")",
      result = "SRID=4326;POINT(1 2)")
  public static @Nullable Shape geography(byte[] wkb) {
    return Kinds.checked(geometry(wkb));
  }

  @GeoFunction(
      names = "ST_PointFromWKB",
      summary = "A point from WKB, or null for any other type.",
      geography = AS_STORED,
      example = "ST_PointFromWKB(" + POINT + ")",
      result = "POINT(1 2)")
  public static @Nullable Geometry point(byte[] wkb) {
    return TextConstructors.only(Geometry.TYPENAME_POINT, geometry(wkb));
  }

  @GeoFunction(
      names = {"ST_LineFromWKB", "ST_LinestringFromWKB"},
      summary = "A line string from WKB, or null for any other type.",
      geography = AS_STORED,
      example = "ST_LineFromWKB(geoAsBinary(ST_GeomFromText('LINESTRING(1 2, 3 4)')))",
      result = "LINESTRING(1 2,3 4)")
  public static @Nullable Geometry line(byte[] wkb) {
    return TextConstructors.only(Geometry.TYPENAME_LINESTRING, geometry(wkb));
  }
}
