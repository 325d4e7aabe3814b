package org.apache.pinot.geo.ingest.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import org.apache.pinot.geo.format.Degrees;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;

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
}
