package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.sql.GeoFunction.Geography.SPHERICAL;

import java.util.ArrayList;
import java.util.List;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sphere.Sphere;
import org.apache.pinot.geo.sql.GeoFunction;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;

/** Adding vertices along edges. */
public final class Segments {
  private Segments() {}

  @GeoFunction(
      names = "ST_Segmentize",
      summary = "The same shape with each edge cut into equal pieces, none over a given length.",
      geography = SPHERICAL,
      example = "ST_Segmentize(ST_GeomFromText('LINESTRING(0 0, 6 0)'), 2.5)",
      result = "LINESTRING(0 0,2 0,4 0,6 0)")
  public static Geometry segmentize(Shape shape, double maxLength) {
    if (!(maxLength > 0)) {
      throw new GeoException("the length " + maxLength + " is not a positive number");
    }
    return Members.editPaths(shape.geometry(), new Cutter(shape.isGeography(), maxLength));
  }

  private static final class Cutter implements Members.PathEdit {
    private final boolean geography;
    private final double maxLength;
    private double added;

    Cutter(boolean geography, double maxLength) {
      this.geography = geography;
      this.maxLength = maxLength;
    }

    @Override
    public Coordinate[] apply(Coordinate[] vertices, boolean ring) {
      List<Coordinate> cut = new ArrayList<>();
      for (int i = 0; i < vertices.length; i++) {
        if (i > 0) {
          addBetween(vertices[i - 1], vertices[i], cut);
        }
        cut.add(vertices[i]);
      }
      return cut.toArray(Coordinate[]::new);
    }

    private void addBetween(Coordinate a, Coordinate b, List<Coordinate> cut) {
      double pieces = pieces(a, b);
      added += Math.max(0, pieces - 1);
      Require.withinLimit(added, "new vertices or more");
      for (int i = 1; i < pieces; i++) {
        cut.add(
            geography
                ? Sphere.along(a, b, i / pieces)
                : new LineSegment(a, b).pointAlong(i / pieces));
      }
    }

    /** PostGIS halves a geography's edges until they are short enough. */
    private double pieces(Coordinate a, Coordinate b) {
      if (!geography) {
        return Math.ceil(a.distance(b) / maxLength);
      }
      double least = Math.ceil(Sphere.distance(a.x, a.y, b.x, b.y) / maxLength);
      return least <= 1 ? 1 : Math.scalb(2.0, Math.getExponent(least - 1));
    }
  }
}
