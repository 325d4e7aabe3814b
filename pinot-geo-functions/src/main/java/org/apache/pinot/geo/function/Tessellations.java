package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.sql.GeoFunction;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.TopologyException;
import org.locationtech.jts.triangulate.DelaunayTriangulationBuilder;
import org.locationtech.jts.triangulate.VoronoiDiagramBuilder;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;

/** Triangles and cells that tile an area. */
public final class Tessellations {
  private static final String SITES = "ST_GeomFromText('MULTIPOINT(0 0, 4 0, 0 3, 5 5)')";

  private Tessellations() {}

  @GeoFunction(
      names = "ST_DelaunayTriangles",
      summary = "A collection of the Delaunay triangles of a shape's vertices.",
      example = "ST_NumGeometries(ST_DelaunayTriangles(" + SITES + "))",
      result = "2")
  public static Geometry delaunay(Geometry sites) {
    return delaunay(sites, 0);
  }

  @GeoFunction(
      names = "ST_DelaunayTriangles",
      summary = "The same, taking vertices within the tolerance as one.",
      example = "ST_NumGeometries(ST_DelaunayTriangles(" + SITES + ", 0.1))",
      result = "2")
  public static Geometry delaunay(Geometry sites, double tolerance) {
    return delaunay(sites, tolerance, 0);
  }

  @GeoFunction(
      names = "ST_DelaunayTriangles",
      summary = "The same if flags is 0. If it is 1, their edges as a multi-line.",
      example = "ST_NumGeometries(ST_DelaunayTriangles(" + SITES + ", 0, 1))",
      result = "5")
  public static Geometry delaunay(Geometry sites, double tolerance, int flags) {
    boolean edges = Require.between(flags, 0, 1, "flags") == 1;
    if (sites.isEmpty()) {
      return edges ? FACTORY.createMultiLineString() : FACTORY.createGeometryCollection();
    }
    DelaunayTriangulationBuilder builder = new DelaunayTriangulationBuilder();
    builder.setSites(sites);
    builder.setTolerance(Require.nonNegative(tolerance, "tolerance"));
    return edges ? builder.getEdges(FACTORY) : builder.getTriangles(FACTORY);
  }

  @GeoFunction(
      names = "ST_VoronoiPolygons",
      summary =
          "A collection of the Voronoi cells of a shape's vertices, cut to their box grown by"
              + " its longer side.",
      example = "ST_NumGeometries(ST_VoronoiPolygons(" + SITES + "))",
      result = "4")
  public static Geometry voronoi(Geometry sites) {
    return voronoi(sites, 0);
  }

  @GeoFunction(
      names = "ST_VoronoiPolygons",
      summary = "The same, taking vertices within the tolerance as one.",
      example = "ST_NumGeometries(ST_VoronoiPolygons(" + SITES + ", 0.1))",
      result = "4")
  public static Geometry voronoi(Geometry sites, double tolerance) {
    return voronoi(sites, tolerance, sites);
  }

  @GeoFunction(
      names = "ST_VoronoiPolygons",
      summary = "The same, reaching at least to the box round another shape.",
      example = "ST_XMax(ST_VoronoiPolygons(" + SITES + ", 0, ST_Point(20, 0)))",
      result = "20.0")
  public static Geometry voronoi(Geometry sites, double tolerance, Geometry extent) {
    Envelope reach = sites.getEnvelopeInternal();
    if (reach.maxExtent() == 0) {
      return FACTORY.createGeometryCollection();
    }
    reach.expandBy(reach.maxExtent());
    reach.expandToInclude(extent.getEnvelopeInternal());
    VoronoiDiagramBuilder builder = new VoronoiDiagramBuilder();
    builder.setSites(sites);
    builder.setTolerance(Require.nonNegative(tolerance, "tolerance"));
    builder.setClipEnvelope(reach);
    return builder.getDiagram(FACTORY);
  }

  @GeoFunction(
      names = "ST_TriangulatePolygon",
      summary = "A collection of the constrained Delaunay triangles that fill a shape's polygons.",
      example = "ST_NumGeometries(ST_TriangulatePolygon(ST_MakeEnvelope(0, 0, 4, 2)))",
      result = "2")
  public static Geometry triangulate(Geometry polygons) {
    return ConstrainedDelaunayTriangulator.triangulate(
        valid(Members.collection(Members.of(polygons, Polygon.class))));
  }

  /** Given an invalid polygon, JTS's triangulation quietly covers the wrong area. */
  static Geometry valid(Geometry polygons) {
    String fault = Validity.fault(polygons);
    if (fault != null) {
      throw new TopologyException(fault);
    }
    return polygons;
  }
}
