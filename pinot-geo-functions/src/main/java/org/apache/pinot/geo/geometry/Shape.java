package org.apache.pinot.geo.geometry;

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
    byte[] marked = bytes.clone();
    marked[0] = (byte) (type() | (geography ? GeometryBytes.GEOGRAPHY_BIT : 0));
    return new Shape(marked, null);
  }

  /** The box round the vertices, which is null in JTS's sense if there are none. */
  public Envelope envelope() {
    if (isPoint()) {
      return new Envelope(x(), x(), y(), y());
    }
    if (isConstant() || !(isPolygonal() || isLineal())) {
      return geometry().getEnvelopeInternal();
    }
    StoredParts parts = parts();
    Envelope box = new Envelope();
    for (int vertex = 0, end = parts.start(parts.size()); vertex < end; vertex++) {
      box.expandToInclude(parts.x(vertex), parts.y(vertex));
    }
    return box;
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

  /** True if {@link #parts} applies. */
  public boolean hasParts() {
    return isPolygonal() || isLineal() || isMultiPoint();
  }

  public boolean isEmpty() {
    if (isPoint()) {
      return false;
    }
    if (hasParts() && !isMultiPoint()) {
      StoredParts parts = parts();
      return parts.start(parts.size()) == 0;
    }
    return geometry().isEmpty();
  }

  /** The x of a point. */
  public double x() {
    return GeometryBytes.x(bytes);
  }

  /** The y of a point. */
  public double y() {
    return GeometryBytes.y(bytes);
  }

  /** The rings, lines or points, read in place. */
  public StoredParts parts() {
    return prepared(StoredParts.class, shape -> GeometryReader.parts(shape.bytes));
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
