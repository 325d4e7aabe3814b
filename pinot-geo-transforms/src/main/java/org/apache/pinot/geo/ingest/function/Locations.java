package org.apache.pinot.geo.ingest.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import org.apache.pinot.geo.format.Degrees;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.format.Geographies;
import org.apache.pinot.geo.format.LocationReader;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** Turns locations, as sources send them, into stored values. Meant for transformConfigs. */
public final class Locations {
  private Locations() {}

  @GeoFunction(
      names = "latLngToPoint",
      summary =
          "A geography point from numbers or numeric text, latitude first, or null if either is"
              + " missing.",
      geography = AS_STORED,
      example = "ST_AsText(latLngToPoint(52.5, 13.4))",
      result = "POINT (13.4 52.5)")
  public static @Nullable Shape latLngToPoint(Object latitude, Object longitude) {
    if (Degrees.isMissing(latitude) || Degrees.isMissing(longitude)) {
      return null;
    }
    double y = Degrees.latitude(latitude);
    return Shape.point(Degrees.longitude(longitude), y, true);
  }

  @GeoFunction(
      names = "geoParse",
      summary =
          "Geography from WKT, EWKT, WKB, EWKB, GeoJSON, {wkb, srid} or {lat, lon}, or null if the"
              + " value is missing.",
      geography = AS_STORED,
      example = "ST_AsText(geoParse('SRID=4326;POINT Z (13.4 52.5 34)'))",
      result = "POINT (13.4 52.5)")
  public static @Nullable Shape geoParse(Object value) {
    Geometry read = LocationReader.read(value);
    if (read == null) {
      return null;
    }
    try {
      return Geographies.of(read);
    } catch (GeoException e) {
      throw new GeoException("cannot store " + Excerpt.of(value) + ": " + e.getMessage());
    }
  }

  @GeoFunction(
      names = "geoParse",
      summary = "The same as 'geography' or, with coordinates as given in any SRID, as 'geometry'.",
      geography = AS_STORED,
      example = "ST_AsText(geoParse('SRID=2263;POINT (1005482 221686)', 'geometry'))",
      result = "POINT (1005482 221686)")
  public static @Nullable Shape geoParse(Object value, String kind) {
    if (kind.equalsIgnoreCase("geography")) {
      return geoParse(value);
    }
    if (!kind.equalsIgnoreCase("geometry")) {
      throw new GeoException("the kind must be 'geography' or 'geometry', not " + Excerpt.of(kind));
    }
    Geometry read = LocationReader.read(value);
    return read == null ? null : Shape.of(read, false);
  }
}
