package org.apache.pinot.geo.function;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.util.Locale;
import java.util.Objects;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.plane.Faces;
import org.apache.pinot.geo.sql.GeoFunction;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;
import org.locationtech.jts.precision.MinimumClearance;

/** Whether a shape is well formed, and repairing it. */
public final class Validity {
  private static final String BOW_TIE = "ST_GeomFromText('POLYGON((0 0, 2 2, 2 0, 0 2, 0 0))')";

  private Validity() {}

  @GeoFunction(
      names = "ST_IsValid",
      summary = "Whether a shape is valid by the OGC's rules.",
      example = "ST_IsValid(" + BOW_TIE + ")",
      result = "false")
  public static boolean isValid(Geometry shape) {
    return shape.isValid();
  }

  @GeoFunction(
      names = "ST_IsValidReason",
      summary = "Why and where a shape is invalid, or Valid Geometry.",
      example = "ST_IsValidReason(" + BOW_TIE + ")",
      result = "Self-intersection[1 1]")
  public static String reason(Geometry shape) {
    return Objects.requireNonNullElse(fault(shape), "Valid Geometry");
  }

  @GeoFunction(
      names = "geometry_invalid_reason",
      summary = "Why and where a shape is invalid, or null if it is valid.",
      example = "geometry_invalid_reason(" + BOW_TIE + ")",
      result = "Self-intersection[1 1]")
  public static @Nullable String fault(Geometry shape) {
    TopologyValidationError error = error(shape);
    return error == null
        ? null
        : message(error) + location(error).replace("POINT(", "[").replace(')', ']');
  }

  @GeoFunction(
      names = "ST_IsValidDetail",
      summary =
          "JSON with valid, reason and location (as WKT); the last two are null for a valid"
              + " shape.",
      example = "ST_IsValidDetail(" + BOW_TIE + ")",
      result = "{\"valid\":false,\"reason\":\"Self-intersection\",\"location\":\"POINT(1 1)\"}")
  public static String detail(Geometry shape) {
    TopologyValidationError error = error(shape);
    return error == null
        ? "{\"valid\":true,\"reason\":null,\"location\":null}"
        : "{\"valid\":false,\"reason\":\""
            + message(error)
            + "\",\"location\":\""
            + location(error)
            + "\"}";
  }

  /** A ring that both touches and crosses itself is said to cross, whichever way it is stored. */
  private static @Nullable TopologyValidationError error(Geometry shape) {
    TopologyValidationError error = new IsValidOp(shape).getValidationError();
    if (error == null || error.getErrorType() != TopologyValidationError.RING_SELF_INTERSECTION) {
      return error;
    }
    IsValidOp allowingTouches = new IsValidOp(shape);
    allowingTouches.setSelfTouchingRingFormingHoleValid(true);
    TopologyValidationError worse = allowingTouches.getValidationError();
    return (worse != null && worse.getErrorType() == TopologyValidationError.SELF_INTERSECTION)
        ? worse
        : error;
  }

  /** In PostGIS's words, which differ from JTS's in one case. */
  private static String message(TopologyValidationError error) {
    return error.getMessage().replace("distinct points", "points");
  }

  private static String location(TopologyValidationError error) {
    return Outputs.text(FACTORY.createPoint(error.getCoordinate()));
  }

  @GeoFunction(
      names = "ST_MakeValid",
      summary =
          "A valid shape that keeps every vertex. Areas alternate between inside and outside"
              + " at each ring.",
      example = "ST_Area(ST_MakeValid(" + BOW_TIE + "))",
      result = "2.0")
  public static Geometry makeValid(Geometry shape) {
    return Faces.repair(shape);
  }

  @GeoFunction(
      names = "ST_MakeValid",
      summary =
          "The same for 'method=linework'. With 'method=structure', shells are united, holes"
              + " cut out and collapsed parts dropped.",
      example = "ST_Area(ST_MakeValid(" + BOW_TIE + ", 'method=structure'))",
      result = "2.0")
  public static Geometry makeValid(Geometry shape, String options) {
    return switch (options.strip().toLowerCase(Locale.ROOT)) {
      case "method=linework" -> makeValid(shape);
      case "method=structure" -> shape.isValid() ? shape : GeometryFixer.fix(shape);
      default ->
          throw new GeoException(
              "the options must be 'method=linework' or 'method=structure', not "
                  + Excerpt.of(options));
    };
  }

  @GeoFunction(
      names = "ST_IsSimple",
      summary = "Whether a shape neither crosses nor touches itself, except where a line closes.",
      example = "ST_IsSimple(ST_GeomFromText('LINESTRING(0 0, 2 2, 2 0, 0 2)'))",
      result = "false")
  public static boolean isSimple(Geometry shape) {
    return shape.isSimple();
  }

  @GeoFunction(
      names = "ST_IsRing",
      summary = "Whether a line string is closed and simple.",
      example = "ST_IsRing(ST_GeomFromText('LINESTRING(0 0, 0 1, 1 1, 0 0)'))",
      result = "true")
  public static boolean isRing(Geometry line) {
    return !line.isEmpty() && Require.type(line, LineString.class).isRing();
  }

  @GeoFunction(
      names = "ST_MinimumClearance",
      summary = "How far a vertex must move to make a shape invalid; infinite if none can.",
      example = "ST_MinimumClearance(ST_MakeEnvelope(0, 0, 3, 1))",
      result = "1.0")
  public static double clearance(Geometry shape) {
    double distance = MinimumClearance.getDistance(shape);
    return distance == Double.MAX_VALUE ? Double.POSITIVE_INFINITY : distance;
  }

  @GeoFunction(
      names = "ST_MinimumClearanceLine",
      summary = "The line that spans the minimum clearance; empty if there is none.",
      example = "ST_MinimumClearanceLine(ST_GeomFromText('POLYGON((0 0, 2 1, 4 0, 0 0))'))",
      result = "LINESTRING(2 1,2 0)")
  public static Geometry clearanceLine(Geometry shape) {
    return MinimumClearance.getLine(shape);
  }
}
