package org.apache.pinot.geo.bundle;

import static java.util.stream.Collectors.joining;
import static org.apache.pinot.geo.sql.GeoFunction.Geography.AS_STORED;
import static org.apache.pinot.geo.sql.GeoFunction.Geography.SPHERICAL;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.common.function.FunctionUtils;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.apache.pinot.geo.sql.SqlFunction;
import org.apache.pinot.geo.testing.SharedFiles;
import org.apache.pinot.spi.utils.PinotReflectionUtils;
import org.locationtech.jts.geom.Geometry;

/** Writes docs/functions.md from the annotations of every shipped function. */
final class FunctionReference {
  static final String COMMAND =
      "mvn test -Dquick -pl pinot-geo-bundle -am -Dtest=FunctionReferenceTest -Dregenerate";

  private static final Pattern CLASS_COMMENT =
      Pattern.compile("^/\\*\\*(.*?)(<p>|\\*/)", Pattern.MULTILINE | Pattern.DOTALL);
  private static final String INTRODUCTION =
      """
      <!-- Generated from the code. To update it: %s -->
      # Functions

      Every function works in `SELECT`, `WHERE`, `GROUP BY` and `transformConfigs`. Names ignore case and underscores.
      Coming from PostGIS, Trino or Sedona, see [migrating](migrating.md).

      - A **shape** is a `BYTES` value in Pinot's own format: geometry (straight edges, plane units) or geography (great
        circles, metres). x is longitude. Mixing the two kinds in one call is an error.
      - **Geography** says what a function does with geography. *Sphere*: it works on the sphere. *As stored*: it works on
        the longitudes and latitudes as plain numbers. *No*: it refuses; convert with `toGeometry`. It is blank where a
        function takes no shape.
      - **Null** in gives null out. With null handling off, a null result shows as NaN for a `DOUBLE`, and otherwise as 0,
        false or an empty value.
      - An **array of shapes** is a `STRING` array of WKT; see [migrating](migrating.md#arrays-of-shapes).
      - A name marked † is also stock Pinot's. Ours serves table scans. Stock's still serves ingest, calls on constants and
        the later stages of a multi-stage query; see [stock's faults](migrating.md#stock-faults-that-remain).
      - Examples show a shape as `ST_AsEWKT` writes it, where `SRID=4326;` marks geography. Those of zone lookups use
        a dimension table `zones(id, name, geo)` with two squares: 1, `west`, from (0 0) to (2 2), and 2, `east`, beside it.
      """;

  private FunctionReference() {}

  /** The annotated methods of each family. */
  static Map<Class<?>, List<Method>> families() {
    Map<Class<?>, List<Method>> families =
        new TreeMap<>(Comparator.<Class<?>, String>comparing(Class::getSimpleName));
    for (Method method :
        PinotReflectionUtils.getMethodsThroughReflection(".*\\.function\\..*", GeoFunction.class)) {
      if (!SqlFunction.class.isAssignableFrom(method.getDeclaringClass())) {
        families
            .computeIfAbsent(method.getDeclaringClass(), family -> new ArrayList<>())
            .add(method);
      }
    }
    return families;
  }

  static String markdown() throws IOException {
    Map<Class<?>, List<Method>> families = families();
    StringBuilder page = new StringBuilder(INTRODUCTION.formatted(COMMAND)).append('\n');
    page.append(families.keySet().stream().map(FunctionReference::link).collect(joining(" ·\n")))
        .append('\n');
    for (Map.Entry<Class<?>, List<Method>> family : families.entrySet()) {
      String source = source(family.getKey());
      page.append("\n## %s\n\n%s\n\n".formatted(title(family.getKey()), description(source)));
      page.append("| Function | Gives | Geography | Example |\n| --- | --- | --- | --- |\n");
      family.getValue().stream()
          .sorted(
              Comparator.<Method>comparingInt(method -> position(method, source))
                  .thenComparingInt(Method::getParameterCount))
          .forEach(method -> page.append(row(method)));
    }
    return page.toString();
  }

  private static String title(Class<?> family) {
    return StringUtils.capitalize(
        family.getSimpleName().replaceAll("(?<=.)([A-Z])", " $1").toLowerCase(Locale.ROOT));
  }

  private static String link(Class<?> family) {
    return "[%s](#%s)"
        .formatted(title(family), title(family).toLowerCase(Locale.ROOT).replace(' ', '-'));
  }

  private static String source(Class<?> family) throws IOException {
    String file = "src/main/java/" + family.getName().replace('.', '/') + ".java";
    try (Stream<Path> modules = Files.list(SharedFiles.projectRoot())) {
      return Files.readString(
          modules
              .map(module -> module.resolve(file))
              .filter(Files::exists)
              .findAny()
              .orElseThrow());
    }
  }

  private static String description(String source) {
    Matcher comment = CLASS_COMMENT.matcher(source);
    assertTrue(comment.find(), "a family of functions needs a class comment");
    return StringUtils.normalizeSpace(comment.group(1).replace("\n *", " "))
        .replaceAll("\\{@\\w+ (.*?)}", "`$1`");
  }

  /** Reflection has no order, and a summary may refer to the one above it. */
  private static int position(Method method, String source) {
    GeoFunction function = SqlFunction.annotation(method);
    int name = source.indexOf('"' + function.names()[0] + '"');
    return Math.max(name, source.indexOf(StringUtils.left(function.summary(), 40), name));
  }

  private static String row(Method method) {
    GeoFunction function = SqlFunction.annotation(method);
    String parameters =
        Stream.of(method.getParameters())
            .map(each -> each.getName() + " " + type(each.getType()))
            .collect(joining(", "));
    String aliases =
        Stream.of(function.names())
            .skip(1)
            .map(name -> "<br>also `" + name + "`")
            .collect(joining());
    return "| `%s(%s)`%s → %s%s | %s | %s | `%s` → `%s` |\n"
        .formatted(
            function.names()[0],
            parameters,
            function.replacesStock() ? " †" : "",
            type(method.getReturnType()),
            aliases,
            cell(function.summary()),
            geography(method),
            cell(function.example()),
            cell(function.result()));
  }

  private static String cell(String text) {
    return text.replace("|", "\\|");
  }

  private static String geography(Method method) {
    GeoFunction.Geography declared = SqlFunction.annotation(method).geography();
    if (Stream.of(method.getParameterTypes()).noneMatch(FunctionReference::isShape)) {
      return "";
    }
    return switch (declared) {
      case SPHERICAL -> "sphere";
      case AS_STORED -> "as stored";
      case REFUSED -> "no";
    };
  }

  static boolean isShape(Class<?> type) {
    return type == Shape.class || type == Geometry.class;
  }

  private static String type(Class<?> type) {
    if (isShape(type) || type == Object.class) {
      return isShape(type) ? "shape" : "any";
    }
    return FunctionUtils.getColumnDataType(type).name().replace("_ARRAY", "[]");
  }
}
