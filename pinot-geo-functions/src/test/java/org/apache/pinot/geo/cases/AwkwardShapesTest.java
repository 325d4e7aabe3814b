package org.apache.pinot.geo.cases;

import static java.util.stream.Collectors.joining;
import static org.apache.pinot.geo.sql.GeoFunction.Geography.SPHERICAL;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.SqlFunction;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Gives every function every kind of shape, with the other arguments of its first case. */
class AwkwardShapesTest {
  private static final List<String> SHAPES =
      List.of(
          "POINT EMPTY",
          "MULTIPOINT EMPTY",
          "LINESTRING EMPTY",
          "POLYGON EMPTY",
          "GEOMETRYCOLLECTION EMPTY",
          "POINT(1 1)",
          "MULTIPOINT((1 1), (1 1))",
          "MULTIPOINT((0 0), (4 0), (4 4), (0 4), (2 2))",
          "LINESTRING(1 1, 1 1)",
          "LINESTRING(0 0, 4 4, 4 0, 0 4, 0 0)",
          IntStream.range(0, 60)
              .mapToObj(i -> (i * 7 % 60) / 16.0 + " 1")
              .collect(joining(", ", "LINESTRING(", ")")),
          "MULTILINESTRING((0 0, 2 2), (2 2, 4 0), (4 0, 0 0))",
          "POLYGON((0 0, 0 4, 2 3, 4 4, 4 0, 0 0), (1 1, 2 1, 1 2, 1 1))",
          "POLYGON((0 0, 4 4, 4 0, 0 4, 0 0))",
          "POLYGON((0 0, 1 0, 2 0, 0 0))",
          "POLYGON((1 1, 1 1, 1 1, 1 1))",
          "MULTIPOLYGON(((0 0, 0 1, 1 1, 0 0)), ((3 0, 3 4, 4 4, 3 0)), ((0 3, 0 4, 1 4, 0 3)))",
          "MULTIPOLYGON(((0 0, 0 3, 3 3, 3 0, 0 0)), ((1 1, 1 4, 4 4, 4 1, 1 1)))",
          "GEOMETRYCOLLECTION(POLYGON EMPTY, POINT EMPTY, POINT(1 1))",
          "GEOMETRYCOLLECTION(POINT(5 5), LINESTRING(0 1, 5 1), POLYGON((0 0, 0 3, 3 3, 0 0)), GEOMETRYCOLLECTION(POLYGON((0 1, 0 4, 4 4, 0 1))))");

  /** Covers and spherical buffers take time with size. A power of two keeps the shapes exact. */
  private static final AffineTransformation SHRINK =
      AffineTransformation.scaleInstance(0x1p-7, 0x1p-7);

  private final List<String> faults = new ArrayList<>();

  /**
   * An answer must be the same every time, or Pinot loses it at ingest. A refusal must be our own
   * words. And a constant, which threads share, must be left as it was.
   */
  @Test
  void everyCallAnswersAlikeOrIsRefusedInOurWords() throws IllegalAccessException {
    for (FunctionCase first : FunctionCase.firstOfEach(FunctionCase.all())) {
      long count =
          Stream.of(first.overload().getParameterTypes()).filter(Shape.class::equals).count();
      boolean spherical = SqlFunction.annotation(first.overload()).geography() == SPHERICAL;
      for (boolean geography : spherical ? List.of(false, true) : List.of(false)) {
        List<byte[]> shapes =
            SHAPES.stream()
                .map(TestPinot::wkt)
                .map(
                    shape ->
                        Shape.of(spherical ? SHRINK.transform(shape) : shape, geography).bytes())
                .toList();
        for (int a = 0; a < shapes.size() && count > 0; a++) {
          for (int b = 0; b < (count > 1 ? shapes.size() : 1); b++) {
            check(first, shapes.get(a), shapes.get(b));
          }
        }
      }
    }
    assertTrue(faults.isEmpty(), () -> faults.size() + " faults:\n" + String.join("\n", faults));
  }

  private void check(FunctionCase first, byte[] a, byte[] b) throws IllegalAccessException {
    Shape constantA = Shape.of(a).asConstant();
    Shape constantB = Shape.of(b).asConstant();
    Object onRows = call(first, Shape.of(a), Shape.of(b));
    Object again = call(first, constantA, constantB);
    String fault = null;
    if (onRows instanceof GeoException error) {
      boolean explained =
          error.getCause() instanceof GeoException || error.getMessage().contains("ST_MakeValid");
      fault = explained ? null : error.getMessage();
    } else if (!Objects.deepEquals(onRows, again)) {
      fault = "gives " + Call.literal(onRows) + ", then " + Call.literal(again);
    } else if (!constantA.geometry().equalsExact(Shape.of(a).geometry())
        || !constantB.geometry().equalsExact(Shape.of(b).geometry())) {
      fault = "changes its argument";
    }
    if (fault != null) {
      faults.add(
          "%s(%s%.50s, %.50s): %.200s"
              .formatted(
                  first.call().function(),
                  constantA.isGeography() ? "geography " : "",
                  constantA.geometry(),
                  constantB.geometry(),
                  fault));
    }
  }

  private static Object call(FunctionCase first, Shape a, Shape b) throws IllegalAccessException {
    Object[] arguments = first.call().arguments().toArray();
    Shape next = a;
    for (int i = 0; i < arguments.length; i++) {
      if (first.overload().getParameterTypes()[i] == Shape.class) {
        arguments[i] = next;
        next = b;
      }
    }
    try {
      Object result = first.overload().invoke(null, arguments);
      return result instanceof Shape shape ? shape.bytes() : result;
    } catch (InvocationTargetException e) {
      return assertInstanceOf(GeoException.class, e.getCause());
    }
  }
}
