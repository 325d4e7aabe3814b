package org.apache.pinot.geo.index.query;

import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.pinot.common.function.FunctionRegistry;
import org.apache.pinot.common.request.context.ExpressionContext;
import org.apache.pinot.common.request.context.FunctionContext;
import org.apache.pinot.common.request.context.LiteralContext;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.index.region.Constant;
import org.apache.pinot.geo.sql.SqlFunction;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.jspecify.annotations.Nullable;

/** Questions about Pinot's expressions. Each gives null, or false, for any other form. */
final class Expressions {
  /** Read at the first query, when Pinot's registry is whole. */
  private static final Set<String> OUR_FUNCTIONS =
      SqlFunction.all().stream()
          .map(function -> FunctionRegistry.canonicalize(function.sqlName()))
          .collect(Collectors.toUnmodifiableSet());

  /** The first two arguments of a call: a column and a constant shape, in either order. */
  record Operands(String column, Constant constant, boolean rowFirst) {}

  private Expressions() {}

  /** In lower case, with no underscores; empty if the expression is not a call. */
  static String functionName(ExpressionContext expression) {
    FunctionContext call = expression.getFunction();
    return call == null ? "" : FunctionRegistry.canonicalize(call.getFunctionName());
  }

  static List<ExpressionContext> arguments(ExpressionContext expression) {
    return expression.getFunction() == null ? List.of() : expression.getFunction().getArguments();
  }

  static boolean isCall(ExpressionContext expression, String name, int argumentCount) {
    return arguments(expression).size() == argumentCount && functionName(expression).equals(name);
  }

  /** Every query passes through here, with or without geo in it, so it allocates nothing. */
  static boolean callsOurs(ExpressionContext expression) {
    return expression.getFunction() != null
        && (OUR_FUNCTIONS.contains(functionName(expression))
            || anyCallsOurs(arguments(expression)));
  }

  static boolean anyCallsOurs(List<ExpressionContext> expressions) {
    for (int i = 0; i < expressions.size(); i++) {
      if (callsOurs(expressions.get(i))) {
        return true;
      }
    }
    return false;
  }

  static @Nullable Operands operands(ExpressionContext call) {
    List<ExpressionContext> arguments = arguments(call);
    if (arguments.size() < 2) {
      return null;
    }
    boolean rowFirst = arguments.get(0).getIdentifier() != null;
    String column = arguments.get(rowFirst ? 0 : 1).getIdentifier();
    Shape shape = shape(arguments.get(rowFirst ? 1 : 0));
    return column == null || shape == null
        ? null
        : new Operands(column, new Constant(shape), rowFirst);
  }

  /** The operands of ST_Distance, under either of its names. */
  static @Nullable Operands distanceOperands(ExpressionContext call) {
    return isCall(call, "stdistance", 2) || isCall(call, "geodistance", 2) ? operands(call) : null;
  }

  private static @Nullable Shape shape(ExpressionContext expression) {
    LiteralContext literal = expression.getLiteral();
    if (literal == null || literal.isNull() || !literal.isSingleValue()) {
      return null;
    }
    boolean hex = literal.getType() == DataType.STRING && isHex(literal.getStringValue());
    return hex || literal.getType() == DataType.BYTES
        ? Shape.ofConstant(literal.getBytesValue())
        : null;
  }

  private static boolean isHex(String text) {
    return text.length() % 2 == 0 && text.chars().allMatch(HexFormat::isHexDigit);
  }

  static @Nullable Double number(ExpressionContext expression) {
    LiteralContext literal = expression.getLiteral();
    return literal != null && literal.isSingleValue() && literal.getType().isNumeric()
        ? literal.getDoubleValue()
        : null;
  }

  /** The resolution of {@code geoToH3(column, resolution)}, or -1. */
  static int cellResolution(ExpressionContext call) {
    if (!isCall(call, "geotoh3", 2) || arguments(call).get(0).getIdentifier() == null) {
      return -1;
    }
    Double resolution = number(arguments(call).get(1));
    return resolution != null && resolution >= 0 && resolution <= 15 ? resolution.intValue() : -1;
  }
}
