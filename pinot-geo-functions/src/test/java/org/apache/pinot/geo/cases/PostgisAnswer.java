package org.apache.pinot.geo.cases;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.geo.geometry.Shape;
import org.locationtech.jts.geom.Geometry;

/** One of PostGIS's answers, as a call of ours and a rule for comparing what comes back. */
record PostgisAnswer(JsonNode source) {
  /** Where stock owns PostGIS's name, or its number of arguments. */
  private static final Map<String, String> OUR_NAMES =
      Map.of(
          "ST_Union", "geoUnion",
          "ST_AsText", "geoAsText",
          "ST_AsBinary", "geoAsBinary",
          "ST_AsGeoJSON", "geoAsGeoJSON",
          "ST_GeomFromText", "ST_GeometryFromText");

  private static final Pattern SRID = Pattern.compile("^SRID=(\\d+);");

  String function() {
    return source.get("function").asText();
  }

  String rule() {
    return source.get("compare").asText();
  }

  JsonNode result() {
    return source.path("result");
  }

  String text(int argument) {
    return source.get("args").get(argument).asText();
  }

  private String type(int argument) {
    return source.get("arg_types").get(argument).asText();
  }

  int size() {
    return source.get("args").size();
  }

  Geometry input(int argument) {
    return geometry(text(argument));
  }

  static Geometry geometry(String ewkt) {
    return TestPinot.wkt(SRID.matcher(ewkt).replaceFirst(""));
  }

  int srid() {
    Matcher stated = SRID.matcher(text(0));
    return stated.find() ? Integer.parseInt(stated.group(1)) : 0;
  }

  Call call() {
    List<Object> arguments = new ArrayList<>();
    for (int i = 0; i < size(); i++) {
      arguments.add(argument(i));
    }
    if (function().equals("ST_Transform")) {
      arguments.add(1, srid());
    }
    return new Call(OUR_NAMES.getOrDefault(function(), function()), arguments);
  }

  private Object argument(int i) {
    JsonNode value = source.get("args").get(i);
    return switch (type(i)) {
      case "geometry" ->
          Shape.of(input(i), function().startsWith("ST_AsEWK") && srid() == 4326).bytes();
      case "geography" -> Shape.of(input(i), true).bytes();
      case "geometry[]" -> value.valueStream().map(JsonNode::asText).toArray(String[]::new);
      case "double" -> value.asDouble();
      case "int" -> value.asInt();
      case "bytes" -> HexFormat.of().parseHex(value.asText());
      default -> value.asText();
    };
  }

  /** True if storing the first argument turns a ring round. */
  boolean isTurned() {
    return type(0).equals("geometry")
        && !Shape.of(input(0), false).geometry().equalsExact(input(0));
  }

  /** True if the first argument has a Z, or an SRID that the result shows and we cannot store. */
  boolean losesZOrSrid() {
    return text(0).contains(" Z")
        || (function().startsWith("ST_AsEWK") && srid() != 0 && srid() != 4326);
  }

  @Override
  public String toString() {
    return StringUtils.abbreviate(
        source.get("id").asText() + " " + function() + source.get("args"), 220);
  }
}
