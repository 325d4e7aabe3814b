package org.apache.pinot.geo.benchmark.functions;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pinot.geo.benchmark.data.Outlines;
import org.apache.pinot.geo.benchmark.data.Place;
import org.apache.pinot.geo.format.Polyline;
import org.apache.pinot.geo.format.XmlWriter;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.SqlFunction;
import org.apache.pinot.segment.local.utils.GeometrySerializer;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.MinimumAreaRectangle;
import org.locationtech.jts.algorithm.MinimumBoundingCircle;
import org.locationtech.jts.algorithm.construct.MaximumInscribedCircle;
import org.locationtech.jts.algorithm.distance.DiscreteFrechetDistance;
import org.locationtech.jts.algorithm.distance.DiscreteHausdorffDistance;
import org.locationtech.jts.algorithm.hull.ConcaveHull;
import org.locationtech.jts.densify.Densifier;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.PointExtracter;
import org.locationtech.jts.io.WKBReader;
import org.locationtech.jts.io.WKBWriter;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.io.geojson.GeoJsonReader;
import org.locationtech.jts.io.geojson.GeoJsonWriter;
import org.locationtech.jts.io.gml2.GMLReader;
import org.locationtech.jts.io.gml2.GMLWriter;
import org.locationtech.jts.io.kml.KMLReader;
import org.locationtech.jts.io.kml.KMLWriter;
import org.locationtech.jts.linearref.LengthIndexedLine;
import org.locationtech.jts.operation.buffer.OffsetCurve;
import org.locationtech.jts.operation.distance.DistanceOp;
import org.locationtech.jts.operation.linemerge.LineMerger;
import org.locationtech.jts.operation.overlay.snap.GeometrySnapper;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.locationtech.jts.precision.GeometryPrecisionReducer;
import org.locationtech.jts.precision.MinimumClearance;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import org.locationtech.jts.simplify.PolygonHullSimplifier;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;
import org.locationtech.jts.simplify.VWSimplifier;
import org.locationtech.jts.triangulate.DelaunayTriangulationBuilder;
import org.locationtech.jts.triangulate.VoronoiDiagramBuilder;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;

/** The calls whose cost depends on the size of a shape, on the columns of {@link #row}. */
final class ShapeCalls {
  private static final Pattern COLUMN =
      Pattern.compile(
          "\\b(area|other|line|track|point|points|globeArea|globeLine|globePoint|wkt|wkb|json|gml|kml|polyline)\\b");
  private static final double STEP = 0.001;

  private final List<TimedCall> calls = new ArrayList<>();

  private ShapeCalls() {}

  /** Two overlapping rings of 5 km radius, their outlines, and a point within the first. */
  static Map<String, Object> row(int id, int vertices) {
    Place centre = new Place(13 + id % 97 * 0.01, 52 + id % 89 * 0.01);
    Geometry area = Outlines.wavyRing(centre, 5000, vertices);
    Geometry other = Outlines.wavyRing(centre.moved(3000, 1000), 5000, vertices);
    Geometry line = FACTORY.createLineString(Arrays.copyOf(area.getCoordinates(), vertices));
    Geometry point = FACTORY.createPoint(centre.moved(1000, 500).coordinate());
    Map<String, Object> row = new HashMap<>(Map.of("id", id));
    row.put("area", Shape.of(area, false).bytes());
    row.put("other", Shape.of(other, false).bytes());
    row.put("line", Shape.of(line, false).bytes());
    row.put("track", Shape.of(other.getBoundary(), false).bytes());
    row.put("point", Shape.of(point, false).bytes());
    row.put(
        "points",
        Shape.of(FACTORY.createMultiPointFromCoords(line.getCoordinates()), false).bytes());
    row.put("globeArea", Shape.of(area, true).bytes());
    row.put("globeLine", Shape.of(line, true).bytes());
    row.put("globePoint", Shape.of(point, true).bytes());
    row.put("wkt", area.toText());
    row.put("wkb", new WKBWriter().write(area));
    row.put("json", new GeoJsonWriter().write(area));
    row.put("gml", XmlWriter.gml(area, false));
    row.put("kml", XmlWriter.kml(area));
    row.put("polyline", Polyline.encode(line.getCoordinates(), 5));
    return row;
  }

  static List<TimedCall> all() {
    ShapeCalls all = new ShapeCalls();
    all.formats();
    all.accessors();
    all.relations();
    all.derivedShapes();
    all.edits();
    all.withNoLibraryCall();
    return all.calls;
  }

  private void formats() {
    for (String name :
        List.of(
            "ST_GeomFromText",
            "ST_GeogFromText",
            "ST_GeographyFromText",
            "ST_Polygon",
            "ST_PolygonFromText",
            "geoParse")) {
      add(name + "(wkt)", values -> new WKTReader().read((String) values[0]));
    }
    for (String name :
        List.of("ST_GeomFromWKB", "ST_GeogFromWKB", "ST_GeomFromEWKB", "ST_GeogFromEWKB")) {
      add(name + "(wkb)", values -> new WKBReader().read((byte[]) values[0]));
    }
    for (String name :
        List.of("ST_GeomFromGeoJSON", "ST_GeogFromGeoJSON", "from_geojson_geometry")) {
      add(name + "(json)", values -> new GeoJsonReader().read((String) values[0]));
    }
    add("ST_GeomFromGML(gml)", values -> new GMLReader().read((String) values[0], FACTORY));
    add("ST_GeomFromKML(kml)", values -> new KMLReader().read((String) values[0]));
    each("ST_AsText geoAsText ST_AsEWKT", "(area)", Geometry::toText);
    each("ST_AsBinary geoAsBinary ST_AsEWKB", "(area)", g -> new WKBWriter().write(g));
    one("ST_AsHEXEWKB(area)", g -> WKBWriter.toHex(new WKBWriter().write(g)));
    each("ST_AsGeoJSON geoAsGeoJSON", "(area)", g -> new GeoJsonWriter().write(g));
    one("ST_AsGML(area)", g -> new GMLWriter().write(g));
    one("ST_AsKML(area)", g -> new KMLWriter().write(g));
    each(
        "toGeometry toSphericalGeography ST_GeomToGeography ST_Force2D ST_CoordDim ST_IsCollection",
        "(area)",
        g -> g);
  }

  private void accessors() {
    each(
        "ST_XMin ST_XMax ST_YMin ST_YMax ST_BoundingDiagonal",
        "(area)",
        Geometry::getEnvelopeInternal);
    one("ST_Envelope(area)", Geometry::getEnvelope);
    one("ST_Expand(area, 1)", Geometry::getEnvelope);
    each("ST_GeometryType GeometryType", "(area)", Geometry::getGeometryType);
    one("ST_Dimension(area)", Geometry::getDimension);
    one("ST_IsEmpty(area)", Geometry::isEmpty);
    one("ST_IsClosed(line)", g -> ((LineString) g).isClosed());
    each("ST_NPoints ST_NumPoints", "(line)", Geometry::getNumPoints);
    one("ST_NumGeometries(points)", Geometry::getNumGeometries);
    each("ST_NRings ST_NumInteriorRings", "(area)", g -> ((Polygon) g).getNumInteriorRing());
    one("ST_GeometryN(points, 2)", g -> g.getGeometryN(1));
    one("ST_ExteriorRing(area)", g -> ((Polygon) g).getExteriorRing());
    one("ST_Boundary(area)", Geometry::getBoundary);
    one("ST_Points(area)", g -> FACTORY.createMultiPointFromCoords(g.getCoordinates()));
    one("ST_PointN(line, 2)", g -> ((LineString) g).getPointN(1));
    one("ST_StartPoint(line)", g -> ((LineString) g).getStartPoint());
    one("ST_EndPoint(line)", g -> ((LineString) g).getEndPoint());
    each(
        "ST_Multi ST_ForceCollection",
        "(area)",
        g -> FACTORY.createGeometryCollection(new Geometry[] {g}));
    one("ST_CollectionExtract(points, 1)", PointExtracter::getPoints);
    two("ST_Collect(area, other)", (a, b) -> FACTORY.buildGeometry(List.of(a, b)));
    one("ST_MakePolygon(track)", g -> FACTORY.createPolygon(g.getCoordinates()));
    one("ST_LineFromMultiPoint(points)", g -> FACTORY.createLineString(g.getCoordinates()));
    one("ST_Area(area)", Geometry::getArea);
    one("ST_Length(line)", Geometry::getLength);
    one("ST_Perimeter(area)", Geometry::getLength);
    one("ST_Centroid(area)", Geometry::getCentroid);
    one("ST_PointOnSurface(area)", Geometry::getInteriorPoint);
    each(
        "ST_IsValid ST_IsValidReason ST_IsValidDetail geometry_invalid_reason",
        "(area)",
        Geometry::isValid);
    one("ST_IsSimple(line)", Geometry::isSimple);
    one("ST_IsRing(track)", g -> ((LineString) g).isRing());
    each("ST_MinimumClearance ST_MinimumClearanceLine", "(area)", MinimumClearance::getLine);
  }

  private void relations() {
    two("ST_Contains(area, point)", Geometry::contains);
    two("ST_Within(point, area)", Geometry::within);
    two("ST_Covers(area, other)", Geometry::covers);
    two("ST_CoveredBy(area, other)", Geometry::coveredBy);
    two("ST_Intersects(area, other)", Geometry::intersects);
    two("ST_Disjoint(area, other)", Geometry::disjoint);
    two("ST_Touches(area, other)", Geometry::touches);
    two("ST_Crosses(line, other)", Geometry::crosses);
    two("ST_Overlaps(area, other)", Geometry::overlaps);
    two("ST_Equals(area, other)", Geometry::equalsTopo);
    two("ST_OrderingEquals(area, other)", Geometry::equalsExact);
    two("ST_ContainsProperly(area, other)", (a, b) -> a.relate(b, "T**FF*FF*"));
    two("ST_Relate(area, other)", Geometry::relate);
    two("ST_Distance(line, point)", Geometry::distance);
    two("ST_DWithin(line, point, 0.05)", (a, b) -> a.isWithinDistance(b, 0.05));
    two("ST_ClosestPoint(line, point)", DistanceOp::nearestPoints);
    two("ST_ShortestLine(line, track)", DistanceOp::nearestPoints);
    two("ST_HausdorffDistance(line, track)", DiscreteHausdorffDistance::distance);
    two("ST_FrechetDistance(line, track)", DiscreteFrechetDistance::distance);
  }

  private void derivedShapes() {
    two(
        "ST_Intersection(area, other)",
        (a, b) -> OverlayNGRobust.overlay(a, b, OverlayNG.INTERSECTION));
    two(
        "ST_Difference(area, other)",
        (a, b) -> OverlayNGRobust.overlay(a, b, OverlayNG.DIFFERENCE));
    two(
        "ST_SymDifference(area, other)",
        (a, b) -> OverlayNGRobust.overlay(a, b, OverlayNG.SYMDIFFERENCE));
    two("geoUnion(area, other)", (a, b) -> OverlayNGRobust.overlay(a, b, OverlayNG.UNION));
    one("ST_UnaryUnion(line)", g -> OverlayNGRobust.union(g));
    one("ST_MakeValid(area)", GeometryFixer::fix);
    one("ST_Buffer(area, 0.001)", g -> g.buffer(STEP));
    one("ST_OffsetCurve(line, 0.001)", g -> OffsetCurve.getCurve(g, STEP));
    one("ST_ConvexHull(area)", Geometry::convexHull);
    one("ST_ConcaveHull(points, 0.5)", g -> ConcaveHull.concaveHullByLengthRatio(g, 0.5));
    one("ST_SimplifyPolygonHull(area, 0.5)", g -> PolygonHullSimplifier.hull(g, true, 0.5));
    one("ST_OrientedEnvelope(area)", MinimumAreaRectangle::getMinimumRectangle);
    one("ST_MinimumBoundingCircle(area)", g -> new MinimumBoundingCircle(g).getCircle());
    one("ST_MinimumBoundingRadius(area)", g -> new MinimumBoundingCircle(g).getRadius());
    one(
        "ST_MaximumInscribedCircle(area)",
        g -> MaximumInscribedCircle.getRadiusLine(g, g.getEnvelopeInternal().maxExtent() / 1000));
    one("ST_TriangulatePolygon(area)", ConstrainedDelaunayTriangulator::triangulate);
    one(
        "ST_DelaunayTriangles(points)",
        g -> {
          DelaunayTriangulationBuilder builder = new DelaunayTriangulationBuilder();
          builder.setSites(g);
          return builder.getTriangles(FACTORY);
        });
    one(
        "ST_VoronoiPolygons(points)",
        g -> {
          VoronoiDiagramBuilder builder = new VoronoiDiagramBuilder();
          builder.setSites(g);
          return builder.getDiagram(FACTORY);
        });
    one(
        "ST_LineMerge(line)",
        g -> {
          LineMerger merger = new LineMerger();
          merger.add(g);
          return merger.getMergedLineStrings();
        });
    one(
        "ST_BuildArea(track)",
        g -> {
          Polygonizer polygonizer = new Polygonizer();
          polygonizer.add(g);
          return polygonizer.getGeometry();
        });
  }

  private void edits() {
    one("ST_Simplify(area, 0.001)", g -> DouglasPeuckerSimplifier.simplify(g, STEP));
    one(
        "ST_SimplifyPreserveTopology(area, 0.001)",
        g -> TopologyPreservingSimplifier.simplify(g, STEP));
    one("ST_SimplifyVW(line, 0.000001)", g -> VWSimplifier.simplify(g, STEP));
    one(
        "ST_ReducePrecision(area, 0.001)",
        g -> GeometryPrecisionReducer.reduce(g, new PrecisionModel(1 / STEP)));
    one(
        "ST_SnapToGrid(area, 0.001)",
        g -> GeometryPrecisionReducer.reducePointwise(g, new PrecisionModel(1 / STEP)));
    one(
        "ST_RemoveRepeatedPoints(line)",
        g -> CoordinateArrays.removeRepeatedPoints(g.getCoordinates()));
    two("ST_Snap(line, point, 0.001)", (a, b) -> new GeometrySnapper(a).snapTo(b, STEP));
    one("ST_Segmentize(line, 0.001)", g -> Densifier.densify(g, STEP));
    one("ST_Reverse(line)", Geometry::reverse);
    one("ST_Normalize(area)", Geometry::norm);
    AffineTransformation turn = AffineTransformation.rotationInstance(1);
    for (String call :
        List.of(
            "ST_Affine(area, 1, 2, 3, 4, 5, 6)",
            "ST_Translate(area, 1, 2)",
            "ST_Scale(area, 2, 3)",
            "ST_Rotate(area, 1)",
            "ST_FlipCoordinates(area)",
            "ST_ShiftLongitude(area)")) {
      one(call, turn::transform);
    }
    one(
        "ST_LineInterpolatePoint(line, 0.4)",
        g -> new LengthIndexedLine(g).extractPoint(0.4 * g.getLength()));
    one(
        "ST_LineSubstring(line, 0, 0.4)",
        g -> new LengthIndexedLine(g).extractLine(0, 0.4 * g.getLength()));
    two(
        "ST_LineLocatePoint(line, point)",
        (a, b) -> new LengthIndexedLine(a).project(b.getCoordinate()) / a.getLength());
  }

  private void withNoLibraryCall() {
    """
    ST_Split(area, track); ST_LongestLine(line, track); ST_MaxDistance(line, track); ST_GeometricMedian(points)
    ST_GeneratePoints(area, 10, 1); ST_LineInterpolatePoints(line, 0.1); ST_MakeLine(line, point); ST_GeoHash(area)
    ST_AddPoint(line, point); ST_SetPoint(line, 1, point); ST_RemovePoint(line, 1); ST_AsEncodedPolyline(line)
    ST_LineFromEncodedPolyline(polyline); ST_Geometries(points); geometry_to_bing_tiles(area, 12)
    ST_Transform(area, 4326, 3857); ST_Area(globeArea); ST_Length(globeLine); ST_Centroid(globeArea)
    ST_Distance(globeLine, globePoint); ST_Covers(globeArea, globePoint); ST_Intersects(globeArea, globeLine)
    ST_Buffer(globeLine, 100); ST_DistanceSphere(line, point); ST_DistanceSpheroid(line, point)
    ST_LengthSpheroid(line); ST_AreaSpheroid(area); h3_coverage(area, 7); h3_polygon_to_cells(area, 7)
    h3_tessellate(area, 7); geoJoinKeys(area, 7)
    """
        .lines()
        .flatMap(line -> Stream.of(line.split("; ")))
        .forEach(call -> add(call, null));
  }

  private void each(String names, String arguments, Function<Geometry, Object> bare) {
    Stream.of(names.split(" ")).forEach(name -> one(name + arguments, bare));
  }

  private void one(String sql, Function<Geometry, Object> bare) {
    add(sql, values -> bare.apply(decoded(values[0])));
  }

  private void two(String sql, BiFunction<Geometry, Geometry, Object> bare) {
    add(sql, values -> bare.apply(decoded(values[0]), decoded(values[1])));
  }

  private static Geometry decoded(Object value) {
    return GeometrySerializer.deserialize((byte[]) value);
  }

  private void add(String sql, TimedCall.@Nullable Bare bare) {
    List<String> columns = COLUMN.matcher(sql).results().map(found -> found.group()).toList();
    SqlFunction.all().stream()
        .filter(function -> sql.startsWith(function.sqlName() + "("))
        .forEach(
            function ->
                calls.add(
                    new TimedCall(
                        sql, columns, ExampleCalls.givesArray(function.overloads().get(0)), bare)));
  }
}
