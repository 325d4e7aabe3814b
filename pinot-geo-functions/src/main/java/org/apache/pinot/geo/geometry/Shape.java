package org.apache.pinot.geo.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryComponentFilter;

/**
 * A geometry or geography value: its bytes, decoded only on demand. A constant is shared between
 * threads and keeps what is prepared from it; any other shape belongs to one thread.
 */
public final class Shape {
  /** Below this, preparing a shape saves less than remembering it costs. */
  private static final int WORTH_REMEMBERING_BYTES = 256;

  /** By array identity. A query holds one array per constant, and the entry dies with it. */
  private static final Map<byte[], Optional<Shape>> SEEN = new WeakHashMap<>();

  private final byte[] bytes;
  private final @Nullable Map<Class<?>, Object> prepared;
  private @Nullable Geometry geometry;

  /** Immutable, so a race between a constant's threads only reads it twice. */
  private @Nullable StoredParts parts;

  private record Flattened(List<Shape> members) {}

  private Shape(byte[] bytes, @Nullable Map<Class<?>, Object> prepared) {
    this.bytes = bytes;
    this.prepared = prepared;
  }

  /** A row's value. Pinot stores null as zero bytes. */
  public static @Nullable Shape of(byte[] bytes) {
    return bytes.length == 0 ? null : new Shape(bytes, null);
  }

  public static Shape of(Geometry geometry, boolean geography) {
    return new Shape(GeometryWriter.write(geometry, geography), null);
  }

  public static Shape point(double x, double y, boolean geography) {
    return new Shape(GeometryBytes.point(x, y, geography), null);
  }

  /** A query's constant: the same array gives the same shape, for every segment and operator. */
  public static @Nullable Shape ofConstant(byte[] bytes) {
    if (bytes.length == 0 || GeometryBytes.isPoint(bytes)) {
      return bytes.length == 0 ? null : new Shape(bytes, null).asConstant();
    }
    synchronized (SEEN) {
      Shape shape = SEEN.getOrDefault(bytes, Optional.empty()).orElse(null);
      if (shape == null) {
        // A copy, or the entry's value would keep its key alive.
        shape = new Shape(bytes.clone(), null).asConstant();
        SEEN.put(bytes, Optional.of(shape));
      }
      return shape;
    }
  }

  /** A scalar's argument. Pinot does not say which are constant, so a repeat is taken as one. */
  public static @Nullable Shape ofArgument(byte[] bytes) {
    if (bytes.length >= WORTH_REMEMBERING_BYTES) {
      synchronized (SEEN) {
        if (SEEN.putIfAbsent(bytes, Optional.empty()) != null) {
          return ofConstant(bytes);
        }
      }
    }
    return of(bytes);
  }

  /** This value as a shape that can be shared, and that keeps what is prepared from it. */
  public Shape asConstant() {
    return isConstant() ? this : new Shape(bytes, new ConcurrentHashMap<>(2));
  }

  /** True if the shape will be used many times, so that preparing it pays. */
  public boolean isConstant() {
    return prepared != null;
  }

  /** What {@code prepare} makes of this shape; a constant keeps it, so it must be thread-safe. */
  public <T> T prepared(Class<T> type, Function<Shape, T> prepare) {
    if (prepared == null) {
      return prepare.apply(this);
    }
    Object value = prepared.get(type);
    if (value == null) {
      // Not computeIfAbsent: one prepared form may be built from another.
      synchronized (this) {
        value = prepared.get(type);
        if (value == null) {
          value = prepare.apply(this);
          prepared.put(type, value);
        }
      }
    }
    return type.cast(value);
  }

  public byte[] bytes() {
    return bytes;
  }

  public boolean isGeography() {
    return GeometryBytes.isGeography(bytes);
  }

  /** The same vertices, marked as the given kind. */
  public Shape as(boolean geography) {
    return marked(bytes.clone(), geography);
  }

  private static Shape marked(byte[] own, boolean geography) {
    own[0] = (byte) (GeometryBytes.type(own[0]) | (geography ? GeometryBytes.GEOGRAPHY_BIT : 0));
    return new Shape(own, null);
  }

  /** The box round the vertices, which is empty if there are none. Not to be changed. */
  public Box bounds() {
    return prepared(Box.class, Shape::measure);
  }

  private Box measure() {
    if (!isCollection()) {
      return parts().bounds(0, parts().vertices());
    }
    Box box = new Box();
    members().forEach(member -> box.add(member.bounds()));
    return box;
  }

  /** As {@link #bounds}, and null in JTS's sense if there are no vertices. */
  public Envelope envelope() {
    Box box = bounds();
    return box.isEmpty() ? new Envelope() : new Envelope(box.minX, box.maxX, box.minY, box.maxY);
  }

  /** True for a point that is not empty. */
  public boolean isPoint() {
    return GeometryBytes.isPoint(bytes);
  }

  public boolean isPolygonal() {
    return type() == GeometryBytes.POLYGON || type() == GeometryBytes.MULTI_POLYGON;
  }

  public boolean isLineal() {
    return type() == GeometryBytes.LINE_STRING || type() == GeometryBytes.MULTI_LINE_STRING;
  }

  public boolean isMultiPoint() {
    return type() == GeometryBytes.MULTI_POINT;
  }

  /** True for a GEOMETRYCOLLECTION, and false for a multi-geometry. */
  public boolean isCollection() {
    return type() == GeometryBytes.COLLECTION;
  }

  public boolean isEmpty() {
    return !isPoint() && (isCollection() ? members().isEmpty() : parts().vertices() == 0);
  }

  /** The x of a point. */
  public double x() {
    return GeometryBytes.x(bytes);
  }

  /** The y of a point. */
  public double y() {
    return GeometryBytes.y(bytes);
  }

  /** The rings, lines or points of anything but a collection, read in place. */
  public StoredParts parts() {
    StoredParts known = parts;
    if (known == null) {
      known = GeometryReader.parts(bytes);
      parts = known;
    }
    return known;
  }

  /** This shape, or what a collection holds at any depth. None is empty or a collection. */
  public List<Shape> members() {
    if (isCollection()) {
      return prepared(Flattened.class, Shape::flatten).members;
    }
    return isEmpty() ? List.of() : List.of(this);
  }

  private Flattened flatten() {
    List<Shape> members = new ArrayList<>();
    for (byte[] stored : GeometryReader.members(bytes)) {
      Shape member = marked(stored, isGeography());
      if (!member.isEmpty()) {
        members.add(isConstant() ? member.asConstant() : member);
      }
    }
    return new Flattened(members);
  }

  /** The decoded geometry, with no SRID. It may be shared: copy it before changing it. */
  public Geometry geometry() {
    if (isConstant()) {
      return prepared(Geometry.class, Shape::decodeForSharing);
    }
    if (geometry == null) {
      geometry = GeometryReader.read(bytes);
    }
    return geometry;
  }

  /** A geometry that nobody else has, and so may be changed. */
  public Geometry decode() {
    return GeometryReader.read(bytes);
  }

  private Geometry decodeForSharing() {
    Geometry decoded = decode();
    // JTS caches envelopes with no lock, so fill them in before other threads look.
    decoded.apply((GeometryComponentFilter) Geometry::getEnvelopeInternal);
    return decoded;
  }

  private int type() {
    return GeometryBytes.type(bytes[0]);
  }
}
