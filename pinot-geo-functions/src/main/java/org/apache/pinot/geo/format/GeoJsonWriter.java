package org.apache.pinot.geo.format;

import java.util.List;
import java.util.function.Consumer;
import org.apache.pinot.geo.geometry.Members;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryCollection;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;

/** Writes GeoJSON as RFC 7946 asks: no {@code crs} member, and shells counter-clockwise. */
public final class GeoJsonWriter {
  public static final int DEFAULT_DECIMALS = 9;

  private final StringBuilder out = new StringBuilder();
  private final int decimals;

  private GeoJsonWriter(int decimals) {
    this.decimals = decimals;
  }

  /** The geometry must have the stored direction, in which shells are clockwise. */
  public static String write(Geometry stored, int decimals) {
    GeoJsonWriter writer = new GeoJsonWriter(decimals);
    writer.object(stored);
    return writer.out.toString();
  }

  private void object(Geometry geometry) {
    out.append("{\"type\":\"").append(geometry.getGeometryType());
    if (Members.isMixed(geometry)) {
      out.append("\",\"geometries\":");
      array(Members.direct(geometry), this::object);
    } else {
      out.append("\",\"coordinates\":");
      coordinates(geometry);
    }
    out.append('}');
  }

  private void coordinates(Geometry geometry) {
    if (geometry instanceof Polygon polygon) {
      array(Members.rings(polygon), ring -> coordinates(ring.reverse()));
    } else if (geometry instanceof GeometryCollection) {
      array(Members.direct(geometry), this::coordinates);
    } else {
      boolean nested = geometry instanceof LineString && !geometry.isEmpty();
      out.append(nested ? "[[" : "[");
      Ordinates.append(out, geometry.getCoordinates(), decimals, ',', "],[");
      out.append(nested ? "]]" : "]");
    }
  }

  private void array(List<? extends Geometry> items, Consumer<Geometry> write) {
    out.append('[');
    for (int i = 0; i < items.size(); i++) {
      out.append(i == 0 ? "" : ",");
      write.accept(items.get(i));
    }
    out.append(']');
  }
}
