package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.plane.Faces;
import org.apache.pinot.geo.plane.Overlay;
import org.apache.pinot.geo.plane.Splitter;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.operation.linemerge.LineMerger;

/** Shapes made by laying others over each other. */
public final class Overlays {
  private static final String SQUARES = "ST_MakeEnvelope(0, 0, 2, 2), ST_MakeEnvelope(1, 1, 3, 3)";

  private Overlays() {}

  @GeoFunction(
      names = "ST_Intersection",
      summary = "The points that are in both shapes.",
      example = "ST_Area(ST_Intersection(" + SQUARES + "))",
      result = "1.0")
  public static Geometry intersection(Geometry a, Geometry b) {
    return Overlay.intersection(a, b);
  }

  @GeoFunction(
      names = "ST_Difference",
      summary = "The points of a that are not in b.",
      example = "ST_Area(ST_Difference(" + SQUARES + "))",
      result = "3.0")
  public static Geometry difference(Geometry a, Geometry b) {
    return Overlay.difference(a, b);
  }

  @GeoFunction(
      names = "ST_SymDifference",
      summary = "The points that are in just one of two shapes.",
      example = "ST_Area(ST_SymDifference(" + SQUARES + "))",
      result = "6.0")
  public static Geometry symDifference(Geometry a, Geometry b) {
    return Overlay.symDifference(a, b);
  }

  @GeoFunction(
      names = {"geoUnion", "geometry_union"},
      summary = "The points that are in any of an array of shapes.",
      example = "geoUnion(ARRAY['POINT(1 2)', 'POINT(1 2)'])",
      result = "POINT(1 2)")
  public static @Nullable Shape union(String[] shapes) {
    return ShapeArrays.combine(shapes, false, Overlay::unionOf);
  }

  @GeoFunction(
      names = {"geoUnion", "geometry_union"},
      summary =
          "The points that are in either shape. The name ST_Union belongs to Pinot's"
              + " aggregate.",
      example = "ST_Area(geoUnion(" + SQUARES + "))",
      result = "7.0")
  public static Geometry union(Geometry a, Geometry b) {
    return Overlay.union(a, b);
  }

  @GeoFunction(
      names = "ST_UnaryUnion",
      summary = "The union of a shape's own members. Lines are cut where they cross.",
      example = "ST_Area(ST_UnaryUnion(ST_Collect(" + SQUARES + ")))",
      result = "7.0")
  public static Geometry unaryUnion(Geometry shape) {
    return Overlay.union(shape);
  }

  @GeoFunction(
      names = "ST_Split",
      summary =
          "A collection of the pieces of lines or polygons, cut by a blade. Points cut only"
              + " lines.",
      example = "ST_Split(ST_GeomFromText('LINESTRING(0 0, 4 0)'), ST_Point(1, 0))",
      result = "GEOMETRYCOLLECTION(LINESTRING(0 0,1 0),LINESTRING(1 0,4 0))")
  public static Geometry split(Geometry shape, Geometry blade) {
    return Splitter.split(shape, blade);
  }

  @GeoFunction(
      names = "ST_LineMerge",
      summary = "A shape's lines, joined wherever just two ends meet.",
      example = "ST_LineMerge(ST_GeomFromText('MULTILINESTRING((0 0, 1 1), (1 1, 2 0))'))",
      result = "LINESTRING(0 0,1 1,2 0)")
  public static Geometry lineMerge(Geometry lines) {
    LineMerger merger = new LineMerger();
    Members.of(lines, LineString.class).forEach(merger::add);
    return FACTORY.buildGeometry(merger.getMergedLineStrings());
  }

  @GeoFunction(
      names = "ST_Polygonize",
      summary =
          "A collection of the polygons that an array of lines enclose. The lines must meet"
              + " only at their ends.",
      example = "ST_Polygonize(ARRAY['LINESTRING(0 0, 0 1, 1 1)', 'LINESTRING(1 1, 0 0)'])",
      result = "GEOMETRYCOLLECTION(POLYGON((0 0,0 1,1 1,0 0)))")
  public static @Nullable Shape polygonize(String[] lines) {
    return ShapeArrays.combine(
        lines, false, all -> Members.collection(Faces.of(Members.collection(all))));
  }

  @GeoFunction(
      names = "ST_BuildArea",
      summary =
          "The area that a shape's lines enclose, with inner rings as holes, or null if there"
              + " is none.",
      example = "ST_BuildArea(ST_GeomFromText('LINESTRING(0 0, 0 1, 1 1, 0 0)'))",
      result = "POLYGON((0 0,0 1,1 1,0 0))")
  public static @Nullable Geometry buildArea(Geometry lines) {
    if (lines.isEmpty()) {
      return FACTORY.createPolygon();
    }
    Geometry area = Faces.area(lines);
    return area.isEmpty() ? null : area;
  }
}
