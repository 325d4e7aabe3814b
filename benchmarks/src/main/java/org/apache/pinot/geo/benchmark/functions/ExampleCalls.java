package org.apache.pinot.geo.benchmark.functions;

import com.uber.h3core.H3Core;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.apache.pinot.common.function.FunctionRegistry;
import org.apache.pinot.common.request.Expression;
import org.apache.pinot.common.request.Function;
import org.apache.pinot.common.utils.request.RequestUtils;
import org.apache.pinot.geo.sql.GeoFunction;
import org.apache.pinot.geo.sql.SqlFunction;
import org.apache.pinot.segment.local.utils.H3Utils;
import org.apache.pinot.sql.parsers.CalciteSqlParser;
import org.apache.pinot.sql.parsers.rewriter.CompileTimeFunctionsInvoker;

/** Every function that {@link ShapeCalls} leaves, on columns that hold its example's arguments. */
final class ExampleCalls {
  /** The one row of the table. */
  final Map<String, Object> row = new LinkedHashMap<>();

  final List<TimedCall> calls = new ArrayList<>();

  ExampleCalls(List<TimedCall> timedOnShapes) {
    for (SqlFunction function : SqlFunction.all()) {
      String name = function.sqlName();
      for (Method overload : function.overloads()) {
        GeoFunction declared = SqlFunction.annotation(overload);
        // The rest need a zone set, or are folded away by the broker.
        boolean onRows = declared.deterministic() && overload.getParameterCount() > 0;
        if (onRows
            && declared.names()[0].equals(name)
            && timedOnShapes.stream().noneMatch(call -> call.sql().startsWith(name + "("))) {
          add(
              name,
              overload,
              arguments(CalciteSqlParser.compileToExpression(declared.example()), name)
                  .findFirst()
                  .orElseThrow());
        }
      }
    }
  }

  static boolean givesArray(Method overload) {
    return overload.getReturnType().isArray() && overload.getReturnType() != byte[].class;
  }

  private static Stream<Object[]> arguments(Expression expression, String name) {
    Function call = expression.getFunctionCall();
    if (call == null) {
      return Stream.empty();
    }
    Stream<Expression> operands = Objects.requireNonNull(call.getOperands()).stream();
    if (!FunctionRegistry.canonicalize(name).equals(call.getOperator())) {
      return operands.flatMap(operand -> arguments(operand, name));
    }
    return Stream.<Object[]>of(
        operands
            .map(CompileTimeFunctionsInvoker::invokeCompileTimeFunctionExpression)
            .map(
                folded ->
                    RequestUtils.getLiteralValue(Objects.requireNonNull(folded.getLiteral(), name)))
            .toArray());
  }

  private void add(String name, Method overload, Object[] arguments) {
    List<String> columns = Stream.of(arguments).map(this::column).toList();
    TimedCall.Bare bare =
        Stream.of(H3Core.class.getMethods())
            .filter(
                method ->
                    method
                        .getName()
                        .equalsIgnoreCase(
                            FunctionRegistry.canonicalize(name).replaceFirst("^(h3|geoto)", "")))
            .filter(
                method ->
                    ClassUtils.isAssignable(
                        ClassUtils.toClass(arguments), method.getParameterTypes()))
            .<TimedCall.Bare>map(method -> values -> method.invoke(H3Utils.H3_CORE, values))
            .findAny()
            .orElse(null);
    calls.add(
        new TimedCall(
            name + "(" + String.join(", ", columns) + ")", columns, givesArray(overload), bare));
  }

  private String column(Object value) {
    for (Map.Entry<String, Object> column : row.entrySet()) {
      if (Objects.deepEquals(column.getValue(), value)) {
        return column.getKey();
      }
    }
    String name = "v" + row.size();
    row.put(name, value);
    return name;
  }
}
