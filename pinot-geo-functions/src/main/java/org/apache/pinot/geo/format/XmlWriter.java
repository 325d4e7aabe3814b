package org.apache.pinot.geo.format;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.geo.geometry.Members;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryCollection;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/** Writes GML 2 and KML geometry fragments as PostGIS does. Empty members are left out. */
public final class XmlWriter {
  private final StringBuilder out = new StringBuilder();
  private final boolean gml;

  private XmlWriter(boolean gml) {
    this.gml = gml;
  }

  public static String gml(Geometry geometry, boolean geography) {
    XmlWriter writer = new XmlWriter(true);
    writer.write(geometry);
    if (geography) {
      writer.out.insert(writer.out.indexOf(">"), " srsName=\"EPSG:" + Srid.WGS84 + '"');
    }
    return writer.out.toString();
  }

  public static String kml(Geometry geometry) {
    XmlWriter writer = new XmlWriter(false);
    writer.write(geometry);
    return writer.out.toString();
  }

  private void write(Geometry geometry) {
    boolean anyMembers =
        Members.isMixed(geometry) || (!gml && geometry instanceof GeometryCollection);
    element(anyMembers ? "MultiGeometry" : geometry.getGeometryType(), () -> content(geometry));
  }

  private void content(Geometry geometry) {
    if (geometry instanceof Polygon polygon) {
      List<LinearRing> rings = Members.rings(polygon);
      for (int i = 0; i < rings.size(); i++) {
        LinearRing ring = rings.get(i);
        element(i == 0 ? "outerBoundaryIs" : "innerBoundaryIs", () -> write(ring));
      }
    } else if (geometry instanceof GeometryCollection) {
      Members.direct(geometry).stream()
          .filter(member -> !member.isEmpty())
          .forEach(member -> member(member, geometry));
    } else {
      element(
          "coordinates",
          () ->
              Ordinates.append(
                  out, geometry.getCoordinates(), WktWriter.DEFAULT_DECIMALS, ',', " "));
    }
  }

  private void member(Geometry member, Geometry parent) {
    if (gml) {
      String kind = Members.isMixed(parent) ? "geometry" : member.getGeometryType();
      element(StringUtils.uncapitalize(kind) + "Member", () -> write(member));
    } else {
      write(member);
    }
  }

  private void element(String name, Runnable content) {
    out.append(gml ? "<gml:" : "<").append(name).append('>');
    content.run();
    out.append(gml ? "</gml:" : "</").append(name).append('>');
  }
}
