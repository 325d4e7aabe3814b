package org.apache.pinot.geo.projection;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pinot.geo.geometry.GeoException;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.proj4j.BasicCoordinateTransform;
import org.locationtech.proj4j.CoordinateTransform;
import org.locationtech.proj4j.Proj4jException;
import org.locationtech.proj4j.ProjCoordinate;

/** Moves coordinates from one EPSG system to another, with x as longitude or easting. */
public final class Reprojection {
  public static final int WGS84 = 4326;

  /** Enough for a column that names each row's UTM zone. */
  private static final int KEPT_PER_THREAD = 256;

  /** Some of proj4j's projections work in their own fields, so threads share none. */
  private static final ThreadLocal<Map<Codes, Reprojection>> KEPT =
      ThreadLocal.withInitial(HashMap::new);

  private record Codes(int from, int to) {}

  private final Codes codes;
  private final boolean fromDegrees;
  private final List<CoordinateTransform> steps;

  private Reprojection(Codes codes) {
    this.codes = codes;
    EpsgSystem from = EpsgSystem.of(codes.from);
    EpsgSystem to = EpsgSystem.of(codes.to);
    fromDegrees = from.isInDegrees();
    if (codes.from == codes.to) {
      steps = List.of();
    } else if (from.datum().equals(to.datum())) {
      steps = List.of(step(from, to));
    } else {
      requireShift(from);
      requireShift(to);
      // In one step proj4j skips the datum shift if either side is web Mercator.
      EpsgSystem hub = EpsgSystem.of(WGS84);
      steps =
          codes.from == WGS84 || codes.to == WGS84
              ? List.of(step(from, to))
              : List.of(step(from, hub), step(hub, to));
    }
  }

  private static CoordinateTransform step(EpsgSystem from, EpsgSystem to) {
    return new BasicCoordinateTransform(from.build(), to.build());
  }

  private static void requireShift(EpsgSystem system) {
    if (!system.isTiedToWgs84()) {
      throw new GeoException(
          "EPSG:%d converts only within its own datum: the shift to WGS 84 is unknown or needs a grid file"
              .formatted(system.code()));
    }
  }

  /** The result belongs to the calling thread. */
  public static Reprojection between(int from, int to) {
    Map<Codes, Reprojection> kept = KEPT.get();
    if (kept.size() > KEPT_PER_THREAD) {
      kept.clear();
    }
    return kept.computeIfAbsent(new Codes(from, to), Reprojection::new);
  }

  /** Changes the coordinate in place. */
  public void move(Coordinate at) {
    if (fromDegrees && !(Math.abs(at.x) <= 360 && Math.abs(at.y) <= 90)) {
      throw new GeoException(
          "(%s %s) is not a longitude and a latitude, which EPSG:%d needs"
              .formatted(at.x, at.y, codes.from));
    }
    ProjCoordinate moved =
        new ProjCoordinate(fromDegrees ? Math.IEEEremainder(at.x, 360) : at.x, at.y);
    try {
      for (CoordinateTransform step : steps) {
        moved = step.transform(new ProjCoordinate(moved.x, moved.y), moved);
      }
    } catch (Proj4jException | IllegalStateException e) {
      throw new GeoException(noPlace(at), e);
    }
    if (!Double.isFinite(moved.x + moved.y)) {
      throw new GeoException(noPlace(at));
    }
    at.x = moved.x;
    at.y = moved.y;
  }

  private String noPlace(Coordinate at) {
    return "(%s %s) in EPSG:%d has no place in EPSG:%d".formatted(at.x, at.y, codes.from, codes.to);
  }
}
