package org.apache.pinot.geo.format;

import java.util.Locale;
import org.apache.pinot.geo.geometry.Members;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.MultiPoint;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;

/** Writes WKT and EWKT to the letter as PostGIS does. */
public final class WktWriter {
  public static final int DEFAULT_DECIMALS = 15;
  public static final String GEOGRAPHY_PREFIX = "SRID=" + Srid.WGS84 + ";";

  private final StringBuilder out = new StringBuilder();
  private final int decimals;
  private final boolean extended;

  private WktWriter(int decimals, boolean extended) {
    this.decimals = decimals;
    this.extended = extended;
  }

  public static String write(Geometry geometry, int decimals) {
    return new WktWriter(decimals, false).tagged(geometry).toString();
  }

  /** EWKT, in which geography states its SRID. */
  public static String writeExtended(Geometry geometry, boolean geography, int decimals) {
    WktWriter writer = new WktWriter(decimals, true);
    writer.out.append(geography ? GEOGRAPHY_PREFIX : "");
    return writer.tagged(geometry).toString();
  }

  private StringBuilder tagged(Geometry geometry) {
    out.append(geometry.getGeometryType().toUpperCase(Locale.ROOT));
    if (geometry.isEmpty() && (!Members.isMixed(geometry) || geometry.getNumGeometries() == 0)) {
      return out.append(" EMPTY");
    }
    return body(geometry);
  }

  private StringBuilder body(Geometry geometry) {
    out.append('(');
    if (geometry instanceof Point
        || geometry instanceof LineString
        || (extended && geometry instanceof MultiPoint)) {
      Ordinates.append(out, geometry.getCoordinates(), decimals, ' ', ",");
      return out.append(')');
    }
    for (Geometry part :
        geometry instanceof Polygon polygon ? Members.rings(polygon) : Members.direct(geometry)) {
      (Members.isMixed(geometry) ? tagged(part) : body(part)).append(',');
    }
    out.setLength(out.length() - 1);
    return out.append(')');
  }
}
