package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import org.apache.pinot.geo.format.Geographies;
import org.apache.pinot.geo.format.Srid;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sphere.Sphere;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** Between geometry and geography. */
public final class Kinds {
  private Kinds() {}

  @GeoFunction(
      names = {"toGeometry", "ST_GeogToGeometry"},
      summary = "The same vertices as geometry: edges are straight, and units are degrees.",
      geography = AS_STORED,
      replacesStock = true,
      example = "toGeometry(ST_Point(13.4, 52.5, 1))",
      result = "POINT(13.4 52.5)")
  public static Shape toGeometry(Shape shape) {
    return marked(shape, false);
  }

  @GeoFunction(
      names = "toSphericalGeography",
      summary =
          "The same vertices as geography, unchecked: edges are great circles, and units are"
              + " metres.",
      geography = AS_STORED,
      replacesStock = true,
      example = "toSphericalGeography(ST_Point(13.4, 52.5))",
      result = "SRID=4326;POINT(13.4 52.5)")
  public static Shape toGeography(Shape shape) {
    return marked(shape, true);
  }

  private static Shape marked(Shape shape, boolean geography) {
    // Asking whether it is empty refuses bytes that are not a shape.
    return shape.isEmpty() ? Shape.of(shape.geometry(), geography) : shape.as(geography);
  }

  @GeoFunction(
      names = "ST_GeomToGeography",
      summary = "The same vertices as geography, checked to be longitudes and latitudes.",
      geography = AS_STORED,
      example = "ST_GeomToGeography(ST_Point(190, 52.5))",
      result = "SRID=4326;POINT(-170 52.5)")
  public static Shape toCheckedGeography(Shape shape) {
    Envelope box = shape.envelope();
    boolean inRange =
        Sphere.isValid(box.getMinX(), box.getMinY())
            && Sphere.isValid(box.getMaxX(), box.getMaxY());
    return inRange ? shape.as(true) : Geographies.of(shape.geometry());
  }

  @GeoFunction(
      names = "ST_Force2D",
      summary = "The shape itself, since every stored shape has two dimensions.",
      geography = AS_STORED,
      example = "ST_Force2D(ST_GeomFromText('POINT Z (1 2 3)'))",
      result = "POINT(1 2)")
  public static Shape flat(Shape shape) {
    return shape;
  }

  static @Nullable Shape checked(@Nullable Geometry read) {
    return read == null ? null : Geographies.of(read);
  }

  /** Takes any coordinates, as stock does, but no SRID that says they are not degrees. */
  static @Nullable Shape unchecked(@Nullable Geometry read) {
    return (read == null || read.getSRID() != Srid.UNSTATED) ? checked(read) : Shape.of(read, true);
  }
}
