package org.apache.pinot.geo.index.harness;

import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.geo.geometry.Shape;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;

/** A row's or a query's geometry, as brute force, the table and SQL each need it. */
public final class Figure {
  /** Products of coordinates below this do not overflow. */
  private static final Envelope COMPUTABLE = new Envelope(-1e100, 1e100, -1e100, 1e100);

  private static final Pattern VERTEX = Pattern.compile("(?<=\\(|, )[-\\dIN][^,()]*");

  private final Geometry geometry;
  private final Space space;
  private final Shape shape;
  private Boolean sound;
  private Arcs arcs;

  Figure(Geometry geometry, Space space) {
    this(geometry, space, encode(geometry, space == Space.SPHERE));
  }

  /** Stock's ST_Point stores infinite coordinates, which our writer refuses. */
  private static Shape encode(Geometry geometry, boolean geography) {
    return geometry instanceof Point point && !point.isEmpty()
        ? Shape.of(GeometryBytes.point(point.getX(), point.getY(), geography))
        : Shape.of(geometry, geography);
  }

  private Figure(Geometry geometry, Space space, Shape shape) {
    this.geometry = geometry;
    this.space = space;
    this.shape = shape;
  }

  public Geometry geometry() {
    return geometry;
  }

  public Space space() {
    return space;
  }

  public byte[] bytes() {
    return shape.bytes();
  }

  /** The constant as a user writes it, with every digit. */
  public String sql() {
    if (isPoint()) {
      Point point = (Point) geometry;
      String kind = space == Space.SPHERE ? ", 1" : "";
      return "ST_Point(%s, %s%s)".formatted(point.getX(), point.getY(), kind);
    }
    return (space == Space.SPHERE ? "ST_GeogFromText('" : "ST_GeomFromText('") + this + "')";
  }

  @Override
  public String toString() {
    // JTS's writer drops the digits of the smallest numbers, such as the next one above zero.
    Iterator<Coordinate> vertices = List.of(geometry.getCoordinates()).iterator();
    return VERTEX
        .matcher(geometry.toText())
        .replaceAll(
            rounded -> {
              Coordinate vertex = vertices.next();
              return vertex.x + " " + vertex.y;
            });
  }

  Figure asConstant() {
    return new Figure(geometry, space, shape.asConstant());
  }

  Shape shape() {
    return shape;
  }

  boolean isPoint() {
    return geometry instanceof Point && !geometry.isEmpty();
  }

  /** Whether JTS promises a right answer for it. */
  boolean isSoundInPlane() {
    if (sound == null) {
      sound = COMPUTABLE.covers(geometry.getEnvelopeInternal()) && geometry.isValid();
    }
    return sound;
  }

  Arcs arcs() {
    if (arcs == null) {
      arcs = new Arcs(geometry);
    }
    return arcs;
  }
}
