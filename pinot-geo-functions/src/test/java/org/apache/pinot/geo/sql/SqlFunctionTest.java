package org.apache.pinot.geo.sql;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.apache.pinot.common.function.FunctionRegistry;
import org.apache.pinot.common.function.PinotScalarFunction;
import org.apache.pinot.common.function.TransformFunctionType;
import org.apache.pinot.core.operator.transform.function.TransformFunctionFactory;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.segment.spi.AggregationFunctionType;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;

/** A scalar name that stock has would stop the registry from loading, and fail every test here. */
class SqlFunctionTest {
  private final List<SqlFunction> functions = SqlFunction.all();

  @Test
  void everyNameServesScans() {
    assertFalse(functions.isEmpty());
    for (SqlFunction function : functions) {
      Class<?> scan = TransformFunctionFactory.getAllFunctions().get(canonical(function));
      assertEquals(function.getClass(), scan.getEnclosingClass());
    }
  }

  @Test
  void onlyNamesThatStockHasAreLeftToItsScalars() {
    for (SqlFunction function : functions) {
      PinotScalarFunction scalar = FunctionRegistry.getFunctions().get(canonical(function));
      assertNotNull(scalar, function.sqlName());
      assertEquals(function.servesOnlyScans(), scalar != function, function.sqlName());
    }
  }

  /** A second signature for one name stops the multi-stage planner from loading. */
  @Test
  void eachNameHasOneMultiStageSignature() {
    List<String> stockTransforms =
        Arrays.stream(TransformFunctionType.values())
            .flatMap(type -> type.getNames().stream())
            .map(FunctionRegistry::canonicalize)
            .toList();
    for (SqlFunction function : functions) {
      assertFalse(
          AggregationFunctionType.isAggregationFunction(function.sqlName()), function.sqlName());
      if (function.servesOnlyScans() || stockTransforms.contains(canonical(function))) {
        assertNull(function.toPinotSqlFunction(), function.sqlName());
      } else {
        assertNotNull(function.toPinotSqlFunction(), function.sqlName());
      }
    }
  }

  @Test
  void aShapeThatOverflowsTheStackIsAnErrorThatNamesTheFunction() throws Exception {
    // Each zigzag is wider than the last, so simplifying splits off one vertex at a time.
    Coordinate[] zigzag = new Coordinate[20_000];
    Arrays.setAll(zigzag, i -> new Coordinate(i, i % 2 == 0 ? i : -i));
    byte[] line = Shape.of(new GeometryFactory().createLineString(zigzag), false).bytes();
    Method simplify =
        FunctionRegistry.lookupFunctionInfo("stsimplifypreservetopology", 2).getMethod();
    FutureTask<Object> call = new FutureTask<>(() -> simplify.invoke(null, line, 0.1));
    new Thread(null, call, "small stack", 1 << 17).start();
    Throwable failure = assertThrows(ExecutionException.class, call::get).getCause().getCause();
    assertEquals(
        "ST_SimplifyPreserveTopology: the shape is too intricate; split it", failure.getMessage());
  }

  private static String canonical(SqlFunction function) {
    return FunctionRegistry.canonicalize(function.sqlName());
  }
}
