package org.apache.pinot.geo.codegen;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import org.apache.pinot.geo.codegen.Overload.Parameter;

/**
 * The source of one SQL name's class. Each overload gets {@code run}, which checks its arguments
 * and names the function in errors, {@code call} for Pinot's scalar registry, and a case in {@code
 * Scan} for table scans.
 */
record FunctionClass(String name, List<Overload> overloads) {
  private static final String CLASS =
      """
      package %1$s;

      import static org.apache.pinot.geo.sql.GeoFunction.Geography.*;

      import org.apache.pinot.geo.geometry.Shape;
      import org.apache.pinot.geo.sql.*;

      @org.apache.pinot.spi.annotations.ScalarFunction
      public final class %2$s extends SqlFunction {
        public %2$s() {
          super("%3$s", Scan.class);
        }
      %4$s
        public static final class Scan extends ScanFunction {
          public Scan() {
            super("%3$s", %2$s.class);
          }

          @Override
          protected void evaluate(Argument[] arguments, int row) {
            switch (arguments.length) {
      %5$s      }
          }
        }
      }
      """;

  private static final String METHODS =
      """

        %s
        public static %s run(%s) {
          try {
      %s      return %s;
          } catch (RuntimeException | StackOverflowError failure) {
            throw Calls.failure("%s", failure%s);
          }
        }

        @javax.annotation.Nullable
        public static %s call(%s) {
          return %s;
        }
      """;

  String qualifiedName() {
    return packageName() + "." + simpleName();
  }

  String source() {
    return CLASS.formatted(
        packageName(),
        simpleName(),
        name,
        overloads.stream().map(each -> methods(each) + ingestMethod(each)).collect(joining()),
        overloads.stream().map(FunctionClass::scanCase).collect(joining()));
  }

  private String packageName() {
    return overloads.get(0).packageName() + ".generated";
  }

  private String simpleName() {
    return "Sql" + capitalized(name.replace("_", ""));
  }

  private String methods(Overload overload) {
    boolean givesGeometry = Overload.isGeometry(overload.resultType());
    String run = "run(" + list(overload, FunctionClass::decoded) + ")";
    return METHODS.formatted(
        overload.annotationSource(),
        givesGeometry ? "Shape" : overload.resultType(),
        list(
            overload,
            each ->
                (each.isGeometry() ? "@javax.annotation.Nullable Shape" : each.type())
                    + " "
                    + each.name()),
        checks(overload),
        invocation(overload),
        name,
        shapeNames(overload).stream().map(shape -> ", " + shape).collect(joining()),
        givesGeometry ? "byte[]" : overload.resultType(),
        storedParameters(overload),
        givesGeometry ? "Calls.bytes(" + run + ")" : run);
  }

  private static String decoded(Parameter parameter) {
    return parameter.isGeometry() ? "Shape.ofArgument(" + parameter.name() + ")" : parameter.name();
  }

  /**
   * Pinot's ingest takes a multi-value only as an array of objects. And a function that needs a
   * server's state must be able to stop a reload from storing its column.
   */
  private static String ingestMethod(Overload overload) {
    boolean boxes = overload.resultType().matches("(int|long|double)\\[]");
    if (!boxes && overload.isDeterministic()) {
      return "";
    }
    String call = "call(" + list(overload, Parameter::name) + ")";
    return """
          public static Object callAtIngest(%s) {
            try {
              return %s;
            } catch (org.apache.pinot.geo.geometry.GeoException failure) {
              return Reload.valueFor(failure);
            }
          }
        """
        .formatted(
            storedParameters(overload),
            boxes ? "org.apache.commons.lang3.ArrayUtils.toObject(" + call + ")" : call);
  }

  private static String storedParameters(Overload overload) {
    return list(overload, each -> (each.isGeometry() ? "byte[]" : each.type()) + " " + each.name());
  }

  private static String checks(Overload overload) {
    List<String> shapes = shapeNames(overload);
    StringBuilder source = new StringBuilder();
    shapes.forEach(shape -> source.append("      if (" + shape + " == null) return null;\n"));
    for (String shape : shapes) {
      if (overload.refusesGeography()) {
        source.append("      Calls.requirePlanar(" + shape + ");\n");
      } else if (!overload.allowsMixedKinds() && !shape.equals(shapes.get(0))) {
        source.append("      Calls.requireSameKind(" + shapes.get(0) + ", " + shape + ");\n");
      }
    }
    return source.toString();
  }

  private static String invocation(Overload overload) {
    String arguments =
        list(overload, each -> each.name() + (each.type().equals("Geometry") ? ".geometry()" : ""));
    String call = overload.qualifiedMethodName() + "(" + arguments + ")";
    if (!overload.resultType().equals("Geometry")) {
      return call;
    }
    List<String> shapes = shapeNames(overload);
    return "Calls.shape(%s, %s)"
        .formatted(call, shapes.isEmpty() ? "false" : shapes.get(0) + ".isGeography()");
  }

  private static String scanCase(Overload overload) {
    List<Parameter> parameters = overload.parameters();
    String arguments =
        list(
            overload,
            each -> "arguments[%d].get%s(row)".formatted(parameters.indexOf(each), getter(each)));
    return "        case %d -> set(row, run(%s));\n".formatted(parameters.size(), arguments);
  }

  private static String getter(Parameter parameter) {
    return parameter.isGeometry() ? "Shape" : capitalized(parameter.type()).replace("[]", "s");
  }

  private static List<String> shapeNames(Overload overload) {
    return overload.parameters().stream()
        .filter(Parameter::isGeometry)
        .map(Parameter::name)
        .toList();
  }

  private static String list(Overload overload, Function<Parameter, String> text) {
    return overload.parameters().stream().map(text).collect(joining(", "));
  }

  private static String capitalized(String word) {
    return Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }
}
