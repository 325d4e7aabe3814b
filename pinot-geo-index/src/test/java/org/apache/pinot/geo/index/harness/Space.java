package org.apache.pinot.geo.index.harness;

import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

/** Where figures lie: geometry on the plane, geography on the sphere. */
public enum Space {
  PLANE,
  SPHERE;

  static final GeometryFactory JTS = new GeometryFactory();

  public Figure of(Geometry geometry) {
    return new Figure(geometry, this);
  }

  public Figure point(double x, double y) {
    return of(JTS.createPoint(new Coordinate(x, y)));
  }

  public Figure box(double west, double south, double east, double north) {
    return read(
        "POLYGON((%1$s %2$s, %3$s %2$s, %3$s %4$s, %1$s %4$s, %1$s %2$s))"
            .formatted(west, south, east, north));
  }

  public Figure read(String wkt) {
    try {
      return of(new WKTReader().read(wkt));
    } catch (ParseException e) {
      throw new IllegalArgumentException(wkt, e);
    }
  }
}
