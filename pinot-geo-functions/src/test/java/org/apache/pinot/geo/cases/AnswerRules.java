package org.apache.pinot.geo.cases;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.geo.geometry.Shape;
import org.locationtech.jts.algorithm.distance.DiscreteHausdorffDistance;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKBReader;
import org.locationtech.jts.io.geojson.GeoJsonReader;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.relateng.RelateNG;
import org.locationtech.jts.operation.relateng.RelatePredicate;

/** The rules that {@code answers/README.md} gives for comparing with PostGIS. */
final class AnswerRules {
  private AnswerRules() {}

  static boolean agree(PostgisAnswer answer, Object actual) throws IOException, ParseException {
    JsonNode expected = answer.result();
    String type = answer.source().get("result_type").asText();
    if (type.startsWith("geo")) {
      Geometry got =
          actual == null ? null : Shape.of(HexFormat.of().parseHex((String) actual)).geometry();
      return shapesAgree(
          answer, expected.isNull() ? null : PostgisAnswer.geometry(expected.asText()), got);
    }
    if (expected.isNull() || actual == null) {
      return expected.isNull() && actual == null;
    }
    String text = actual.toString();
    boolean altered = answer.isTurned() || answer.losesZOrSrid();
    return switch (answer.rule()) {
      case "number" -> isClose(expected.asDouble(), (Double) actual);
      case "sphere" ->
          Math.abs(expected.asDouble() - (Double) actual)
              <= 1e-8 * expected.asDouble() + (answer.function().equals("ST_Area") ? 0.01 : 0.001);
      case "reason" ->
          StringUtils.substringBefore(expected.asText(), "[")
              .equalsIgnoreCase(StringUtils.substringBefore(text, "["));
      case "wkt" ->
          altered
              ? sameVertices(
                  stored(PostgisAnswer.geometry(expected.asText())),
                  PostgisAnswer.geometry(text),
                  0)
              : expected.asText().equals(text);
      case "json" ->
          sameVertices(
              stored(geoJson(expected.isTextual() ? expected.asText() : expected.toString())),
              stored(geoJson(text)),
              0);
      default ->
          switch (type) {
            // Stock's predicates give 0 or 1, and its type names have no prefix.
            case "boolean" -> expected.asBoolean() == (actual.equals(true) || actual.equals(1));
            case "bytes" ->
                altered
                    ? sameVertices(stored(wkb(expected.asText())), wkb(text), 0)
                    : expected.asText().equals(text);
            default ->
                expected
                    .asText()
                    .equals(answer.function().equals("ST_GeometryType") ? "ST_" + text : text);
          };
    };
  }

  private static boolean shapesAgree(PostgisAnswer answer, Geometry expected, Geometry got) {
    if (answer.rule().equals("simplify") && (expected == null || expected.isEmpty())) {
      return got == null || got.isEmpty();
    }
    if (expected == null || got == null) {
      return expected == got;
    }
    return switch (answer.rule()) {
      case "vertices" ->
          sameVertices(stored(expected), got, 0)
              || (answer.isTurned() && sameVertices(expected.norm(), got.norm(), 0));
      case "projected" -> {
        boolean degrees =
            answer.function().equals("ST_Project")
                || answer.source().path("result_srid").asInt() == 4326;
        yield sameVertices(stored(expected), got, degrees ? 1e-8 : 0.001);
      }
      case "topological", "make_valid" -> samePoints(expected, got);
      case "parts" ->
          samePoints(expected, got) && expected.getNumGeometries() == got.getNumGeometries();
      case "buffer" ->
          expected.isEmpty()
              ? got.isEmpty()
              : areaBetween(expected, got) <= 0.01 * expected.getArea();
      case "on_surface" ->
          expected.isEmpty()
              ? got.isEmpty()
              : got instanceof Point
                  && RelateNG.relate(answer.input(0), got, RelatePredicate.intersects());
      case "simplify" ->
          sameVertices(stored(expected), got, 0) || isFairSimplification(answer, expected, got);
      default -> throw new IllegalArgumentException("Unknown rule " + answer.rule());
    };
  }

  private static boolean isFairSimplification(
      PostgisAnswer answer, Geometry expected, Geometry got) {
    Geometry input = answer.input(0);
    return !got.isEmpty()
        && List.of(input.getCoordinates()).containsAll(List.of(got.getCoordinates()))
        && got.getNumPoints()
            <= expected.getNumPoints() + 2 * expected.getBoundary().getNumGeometries()
        && DiscreteHausdorffDistance.distance(input, got) <= 2 * Double.parseDouble(answer.text(1));
  }

  private static Geometry stored(Geometry geometry) {
    return Shape.of(geometry, false).geometry();
  }

  private static Geometry geoJson(String text) throws ParseException {
    return new GeoJsonReader().read(text);
  }

  private static Geometry wkb(String hex) throws ParseException {
    return new WKBReader().read(WKBReader.hexToBytes(hex));
  }

  private static boolean isClose(double expected, double actual) {
    return Math.abs(expected - actual) <= 1e-9 * Math.max(1, Math.abs(expected));
  }

  private static boolean sameVertices(Geometry expected, Geometry got, double tolerance) {
    Coordinate[] wanted = expected.getCoordinates();
    Coordinate[] found = got.getCoordinates();
    return expected.equalsExact(got, Double.MAX_VALUE)
        && IntStream.range(0, 2 * wanted.length)
            .allMatch(
                i -> {
                  double a = wanted[i / 2].getOrdinate(i % 2);
                  double b = found[i / 2].getOrdinate(i % 2);
                  return tolerance > 0 ? Math.abs(a - b) <= tolerance : isClose(a, b);
                });
  }

  private static boolean samePoints(Geometry expected, Geometry got) {
    if (expected.isEmpty() || got.isEmpty()) {
      return expected.isEmpty() && got.isEmpty();
    }
    return expected.getDimension() == got.getDimension()
        && DiscreteHausdorffDistance.distance(expected, got, 0.5) <= 1e-9
        && areaBetween(expected, got) <= 1e-9;
  }

  private static double areaBetween(Geometry a, Geometry b) {
    return OverlayNGRobust.overlay(polygons(a), polygons(b), OverlayNG.SYMDIFFERENCE).getArea();
  }

  private static Geometry polygons(Geometry geometry) {
    return OverlayNGRobust.union(PolygonExtracter.getPolygons(geometry), geometry.getFactory());
  }
}
