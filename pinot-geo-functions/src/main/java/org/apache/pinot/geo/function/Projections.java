package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import org.apache.commons.lang3.math.NumberUtils;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.projection.Reprojection;
import org.apache.pinot.geo.sql.GeoFunction;

/** From one coordinate system to another. */
public final class Projections {
  private static final String AUTHORITY = "EPSG:";

  private Projections() {}

  @GeoFunction(
      names = "ST_Transform",
      summary =
          "A geometry with the vertices moved between two EPSG codes, given as 4326 or 'EPSG:4326'. x is always longitude or easting.",
      geography = AS_STORED,
      example = "roundDecimal(ST_X(ST_Transform(ST_Point(13.4, 52.5), 4326, 32633)))",
      result = "391391.0")
  public static Shape transform(Shape shape, Object fromCode, Object toCode) {
    int from = code(fromCode);
    if (shape.isGeography() && from != Reprojection.WGS84) {
      throw new GeoException(
          "a geography is in EPSG:4326, not EPSG:" + from + "; convert it with toGeometry");
    }
    Reprojection reprojection = Reprojection.between(from, code(toCode));
    return Shape.of(Members.moved(shape.geometry(), reprojection::move), false);
  }

  private static int code(Object given) {
    if (given instanceof Number number && number.intValue() == number.doubleValue()) {
      return number.intValue();
    }
    String text = given.toString().strip();
    boolean prefixed = text.regionMatches(true, 0, AUTHORITY, 0, AUTHORITY.length());
    int code = NumberUtils.toInt(prefixed ? text.substring(AUTHORITY.length()) : text, -1);
    if (code < 0) {
      throw new GeoException(Excerpt.of(given) + " is not an EPSG code like 4326 or 'EPSG:4326'");
    }
    return code;
  }
}
