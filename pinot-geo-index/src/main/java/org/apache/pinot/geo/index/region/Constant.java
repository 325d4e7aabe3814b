package org.apache.pinot.geo.index.region;

import org.apache.pinot.geo.footprint.Surface;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.store.Contents;
import org.apache.pinot.geo.index.store.RowBuffer;
import org.apache.pinot.geo.plane.PlanarShape;
import org.apache.pinot.geo.sphere.FlatPolygon;
import org.apache.pinot.geo.sphere.SphericalShape;
import org.jspecify.annotations.Nullable;

/** A query's shape, and the regions round it. Each is prepared once, for all segments. */
public final class Constant {
  /** Points within 10 micrometres intersect, though their distance is not rounded to zero. */
  private static final double BEYOND_TOUCH_METERS = 0.001;

  private record Validity(boolean valid) {}

  private record SphericalInterior(Region region) {}

  private final Shape shape;
  private final Box bounds = new Box();
  private final boolean regular;

  public Constant(Shape value) {
    shape = value.asConstant();
    regular = measure();
  }

  private boolean measure() {
    try {
      bounds.add(shape.bounds());
    } catch (GeoException malformed) {
      return false;
    }
    return RowBuffer.isRegular(bounds.minX, bounds.minY, shape.isGeography())
        && RowBuffer.isRegular(bounds.maxX, bounds.maxY, shape.isGeography());
  }

  public Shape shape() {
    return shape;
  }

  /** False where the functions give null or an error, which is for them to say. */
  private boolean suits(Contents rows) {
    return regular && rows.geography() == shape.isGeography();
  }

  /** All of a constant's rulers have the same scores. Null if the index cannot judge the rows. */
  public @Nullable Ruler ruler(Contents rows) {
    if (!suits(rows)) {
      return null;
    }
    if (!shape.isGeography()) {
      return planarRuler(rows);
    }
    return shape.isPoint()
        ? new SphereRuler(shape.x(), shape.y())
        : shape.prepared(ShapeRuler.class, Constant::sphericalRuler);
  }

  private static ShapeRuler sphericalRuler(Shape shape) {
    return new ShapeRuler(
        SphericalShape.of(shape)::signedDistance, SphericalShape.bounds(shape), Surface.SPHERE);
  }

  private Ruler planarRuler(Contents rows) {
    if (shape.isPoint()) {
      return new PlaneRuler(shape.x(), shape.y());
    }
    return isPreparedFor(rows)
        ? new ShapeRuler(PlanarShape.of(shape)::signedDistance, bounds, Surface.PLANE)
        : new BoundsRuler(bounds);
  }

  /** Other rows than points go to JTS, which has its own view of an invalid polygon's inside. */
  private boolean isPreparedFor(Contents rows) {
    return PlanarShape.canPrepare(shape)
        && (rows.points()
            || !shape.isPolygonal()
            || shape.prepared(Validity.class, s -> new Validity(s.geometry().isValid())).valid());
  }

  Region atDistance(Contents rows, Range range) {
    Ruler ruler = ruler(rows);
    return ruler == null ? Region.UNKNOWN : DistanceRegion.of(ruler, range);
  }

  /** INSIDE is within the shape's interior, and OUTSIDE is apart from the shape. */
  Region interior(Contents rows, boolean straightEdges) {
    if (!suits(rows)) {
      return Region.UNKNOWN;
    }
    if (shape.isGeography() && !straightEdges) {
      return shape.prepared(SphericalInterior.class, unused -> sphericalInterior(rows)).region();
    }
    if (!isPreparedFor(rows)) {
      return node -> bounds.intersects(node.box) ? Side.UNSURE : Side.OUTSIDE;
    }
    PlanarShape prepared = PlanarShape.of(shape);
    return prepared.isArea() ? new PolygonRegion(prepared, 0) : node -> prepared.side(node.box);
  }

  private SphericalInterior sphericalInterior(Contents rows) {
    if (shape.isPoint()) {
      Region near = atDistance(rows, Range.atMost(BEYOND_TOUCH_METERS));
      return new SphericalInterior(new Doubted(near));
    }
    FlatPolygon flat = shape.isPolygonal() ? FlatPolygon.of(shape) : null;
    return new SphericalInterior(
        flat == null
            ? atDistance(rows, Range.atMost(0))
            : new PolygonRegion(flat.shape(), flat.slack()));
  }

  /** OUTSIDE is a row that cannot hold the shape. */
  Region holders(Contents rows, boolean straightEdges) {
    if (!suits(rows)) {
      return Region.UNKNOWN;
    }
    if (shape.isGeography() && !straightEdges) {
      return new Doubted(interior(rows, false));
    }
    return node -> node.box.contains(bounds) ? Side.UNSURE : Side.OUTSIDE;
  }
}
