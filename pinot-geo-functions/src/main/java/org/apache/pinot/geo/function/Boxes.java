package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;
import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;

import java.util.List;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;

/** Boxes with sides along the axes. */
public final class Boxes {
  private Boxes() {}

  @GeoFunction(
      names = "ST_Envelope",
      summary =
          "The box round a shape: a point or a line if it has no area. An empty shape stays"
              + " as it is.",
      example = "ST_Envelope(ST_GeomFromText('LINESTRING(1 2, 3 4)'))",
      result = "POLYGON((1 2,1 4,3 4,3 2,1 2))")
  public static Geometry envelope(Shape shape) {
    Envelope box = shape.envelope();
    return box.isNull() ? shape.geometry() : FACTORY.toGeometry(box);
  }

  @GeoFunction(
      names = "ST_EnvelopeAsPts",
      summary =
          "The lower left and upper right corners of the box round a shape, as an array of"
              + " shapes; null if it is empty.",
      example = "ST_EnvelopeAsPts(ST_GeomFromText('LINESTRING(1 4, 3 2)'))",
      result = "[POINT(1 2), POINT(3 4)]")
  public static String @Nullable [] corners(Shape shape) {
    LineString diagonal = (LineString) diagonal(shape);
    return diagonal.isEmpty()
        ? null
        : ShapeArrays.write(List.of(diagonal.getStartPoint(), diagonal.getEndPoint()), false);
  }

  @GeoFunction(
      names = "ST_BoundingDiagonal",
      summary = "The line from the lower left to the upper right corner of the box round a shape.",
      example = "ST_BoundingDiagonal(ST_GeomFromText('LINESTRING(1 4, 3 2)'))",
      result = "LINESTRING(1 2,3 4)")
  public static Geometry diagonal(Shape shape) {
    Envelope box = shape.envelope();
    return box.isNull()
        ? FACTORY.createLineString()
        : FACTORY.createLineString(
            new Coordinate[] {
              new Coordinate(box.getMinX(), box.getMinY()),
              new Coordinate(box.getMaxX(), box.getMaxY())
            });
  }

  @GeoFunction(
      names = "ST_Expand",
      summary = "The box round a shape, grown on every side. An empty shape stays as it is.",
      example = "ST_Expand(ST_Point(3, 4), 2)",
      result = "POLYGON((1 2,1 6,5 6,5 2,1 2))")
  public static Geometry expand(Shape shape, double distance) {
    return expand(shape, distance, distance);
  }

  @GeoFunction(
      names = "ST_Expand",
      summary = "The same, by one distance in x and another in y.",
      example = "ST_Expand(ST_Point(3, 4), 2, 1)",
      result = "POLYGON((1 3,1 5,5 5,5 3,1 3))")
  public static Geometry expand(Shape shape, double dx, double dy) {
    Envelope box = shape.envelope();
    return box.isNull()
        ? shape.geometry()
        : box(box.getMinX() - dx, box.getMinY() - dy, box.getMaxX() + dx, box.getMaxY() + dy);
  }

  @GeoFunction(
      names = {"ST_MakeEnvelope", "ST_PolygonFromEnvelope"},
      summary = "The polygon with these sides, as geometry.",
      geography = AS_STORED,
      example = "ST_MakeEnvelope(1, 2, 3, 4)",
      result = "POLYGON((1 2,1 4,3 4,3 2,1 2))")
  public static Geometry box(double minX, double minY, double maxX, double maxY) {
    return FACTORY.createPolygon(
        new Coordinate[] {
          new Coordinate(minX, minY),
          new Coordinate(minX, maxY),
          new Coordinate(maxX, maxY),
          new Coordinate(maxX, minY),
          new Coordinate(minX, minY)
        });
  }

  @GeoFunction(
      names = "ST_MakeEnvelope",
      summary = "The same. The SRID is not stored, and 4326 does not make it geography.",
      geography = AS_STORED,
      example = "ST_MakeEnvelope(1, 2, 3, 4, 4326)",
      result = "POLYGON((1 2,1 4,3 4,3 2,1 2))")
  public static Geometry box(double minX, double minY, double maxX, double maxY, int srid) {
    Require.nonNegative(srid, "SRID");
    return box(minX, minY, maxX, maxY);
  }

  @GeoFunction(
      names = "ST_MakeBox2D",
      summary = "The box with two points as opposite corners, as a polygon.",
      example = "ST_MakeBox2D(ST_Point(1, 2), ST_Point(3, 4))",
      result = "POLYGON((1 2,1 4,3 4,3 2,1 2))")
  public static Geometry between(Geometry corner, Geometry opposite) {
    return polygon(new Envelope(Require.point(corner), Require.point(opposite)));
  }

  static Geometry polygon(Envelope box) {
    return box(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY());
  }
}
