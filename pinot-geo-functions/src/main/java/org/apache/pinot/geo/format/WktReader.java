package org.apache.pinot.geo.format;

import static org.apache.pinot.geo.geometry.GeometryBytes.FACTORY;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.geo.format.Assembly.SimpleType;
import org.apache.pinot.geo.geometry.GeoException;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * Reads WKT and EWKT, dropping Z and M. JTS's reader is not used because it ignores whatever
 * follows the geometry, has no limit on nesting, and refuses PostGIS's {@code POINT(1 2 3 4)}.
 */
public final class WktReader {
  private static final List<String> DIMENSIONS = List.of("ZM", "Z", "M");

  private final Assembly assembly = new Assembly();
  private final String text;
  private int at;

  private WktReader(String text) {
    this.text = text;
  }

  /** The geometry, whose {@code getSRID()} is the stated SRID or 0. Thread-safe. */
  public static Geometry read(String text) {
    try {
      if (text.length() > Assembly.MAX_VERTICES) {
        Assembly.requireWithinLimit(StringUtils.countMatches(text, ',') + 1L);
      }
      return new WktReader(text).whole();
    } catch (GeoException e) {
      throw Assembly.unreadable("WKT", text, e);
    }
  }

  private Geometry whole() {
    int srid = 0;
    if (acceptWord("SRID")) {
      expect('=');
      srid = Srid.of(number());
      expect(';');
    }
    Geometry geometry = tagged(0);
    skipSpace();
    if (at < text.length()) {
      throw expected("the end");
    }
    geometry.setSRID(srid);
    return geometry;
  }

  private Geometry tagged(int depth) {
    String name = word();
    if (name.isEmpty()) {
      throw expected("a geometry type");
    }
    for (String dimensions : DIMENSIONS) {
      int end = name.length() - dimensions.length();
      if (name.regionMatches(true, end, dimensions, 0, dimensions.length())) {
        return body(type(name.substring(0, end)), depth);
      }
    }
    SimpleType type = type(name);
    for (String dimensions : DIMENSIONS) {
      if (acceptWord(dimensions)) {
        break;
      }
    }
    return body(type, depth);
  }

  private static SimpleType type(String name) {
    return name.equalsIgnoreCase("LINEARRING") ? SimpleType.LINESTRING : SimpleType.named(name);
  }

  private Geometry body(SimpleType type, int depth) {
    return switch (type) {
      case POINT -> point();
      case LINESTRING -> Assembly.line(vertices());
      case POLYGON -> Assembly.polygon(list(this::vertices));
      case MULTIPOINT -> Assembly.collection(type, list(this::memberPoint));
      case MULTILINESTRING, MULTIPOLYGON ->
          Assembly.collection(type, list(() -> body(type.member(), depth)));
      case GEOMETRYCOLLECTION -> {
        int inner = Assembly.deeper(depth);
        yield Assembly.collection(type, list(() -> tagged(inner)));
      }
    };
  }

  private Geometry point() {
    if (acceptWord("EMPTY")) {
      return FACTORY.createPoint();
    }
    expect('(');
    Coordinate vertex = vertex();
    expect(')');
    return FACTORY.createPoint(vertex);
  }

  /** A multipoint's members come with or without their own brackets. */
  private Geometry memberPoint() {
    char next = peek();
    return next == '(' || Character.isLetter(next) ? point() : FACTORY.createPoint(vertex());
  }

  private Coordinate[] vertices() {
    return list(this::vertex).toArray(Coordinate[]::new);
  }

  private <T> List<T> list(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    if (!acceptWord("EMPTY")) {
      expect('(');
      do {
        assembly.reserve(1);
        items.add(item.get());
      } while (accept(','));
      expect(')');
    }
    return items;
  }

  private Coordinate vertex() {
    Coordinate vertex = Assembly.vertex(number(), number());
    for (int dropped = 0; dropped < 2 && !endsNumber(peek()); dropped++) {
      if (!acceptWord("NaN")) {
        number();
      }
    }
    return vertex;
  }

  private double number() {
    skipSpace();
    int end = at;
    while (end < text.length() && !endsNumber(text.charAt(end))) {
      end++;
    }
    double number = Decimals.parse(text, at, end);
    if (Double.isNaN(number)) {
      throw expected("a number");
    }
    at = end;
    return number;
  }

  private static boolean endsNumber(char c) {
    return c <= ' ' || c == ',' || c == ')' || c == ';';
  }

  private String word() {
    skipSpace();
    int start = at;
    while (at < text.length() && Character.isLetter(text.charAt(at))) {
      at++;
    }
    return text.substring(start, at);
  }

  private boolean acceptWord(String wanted) {
    int start = at;
    if (word().equalsIgnoreCase(wanted)) {
      return true;
    }
    at = start;
    return false;
  }

  private boolean accept(char wanted) {
    if (peek() != wanted) {
      return false;
    }
    at++;
    return true;
  }

  private void expect(char wanted) {
    if (!accept(wanted)) {
      throw expected("'" + wanted + "'");
    }
  }

  /** The next character that is not white space, or a space at the end. */
  private char peek() {
    skipSpace();
    return at < text.length() ? text.charAt(at) : ' ';
  }

  private void skipSpace() {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
  }

  private GeoException expected(String what) {
    String found =
        at == text.length()
            ? "the end"
            : Excerpt.of(text.substring(at, Math.min(text.length(), at + 12)));
    return new GeoException("expected " + what + " at character " + (at + 1) + ", found " + found);
  }
}
