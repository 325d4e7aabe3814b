package org.apache.pinot.geo.sql;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.Arrays;
import java.util.List;
import org.apache.pinot.common.function.FunctionRegistry;
import org.apache.pinot.common.function.PinotScalarFunction;
import org.apache.pinot.common.function.TransformFunctionType;
import org.apache.pinot.core.operator.transform.function.TransformFunctionFactory;
import org.apache.pinot.segment.spi.AggregationFunctionType;
import org.junit.jupiter.api.Test;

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

  private static String canonical(SqlFunction function) {
    return FunctionRegistry.canonicalize(function.sqlName());
  }
}
