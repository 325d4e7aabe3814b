package org.apache.pinot.geo.index.query;

import static org.apache.pinot.common.request.context.predicate.RangePredicate.UNBOUNDED;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.ClassUtils;
import org.apache.pinot.common.function.FunctionInfo;
import org.apache.pinot.common.function.FunctionRegistry;
import org.apache.pinot.common.request.context.ExpressionContext;
import org.apache.pinot.common.request.context.FunctionContext;
import org.apache.pinot.common.request.context.predicate.EqPredicate;
import org.apache.pinot.common.request.context.predicate.NotEqPredicate;
import org.apache.pinot.common.request.context.predicate.Predicate;
import org.apache.pinot.common.request.context.predicate.RangePredicate;
import org.apache.pinot.spi.data.FieldSpec.DataType;

/**
 * Pinot 1.5 turns {@code measure < column} into {@code measure - column < 0}, and 1.6 into {@code
 * less_than(measure, column) = true}. The second takes NaN, which stands for a null measure, as the
 * greatest number, and hides the form from {@link OwnRadius}. This turns it into the first.
 */
final class Difference {
  private Difference() {}

  /** Any other predicate is returned as it is. */
  static Predicate inPlaceOf(Predicate predicate) {
    List<ExpressionContext> sides = Expressions.arguments(predicate.getLhs());
    if (!(predicate instanceof EqPredicate equal && equal.getValue().equals("true"))
        || sides.size() != 2
        || sides.stream().noneMatch(Difference::isMeasure)) {
      return predicate;
    }
    ExpressionContext difference =
        ExpressionContext.forFunction(
            new FunctionContext(FunctionContext.Type.TRANSFORM, "minus", new ArrayList<>(sides)));
    return switch (Expressions.functionName(predicate.getLhs())) {
      case "equals" -> new EqPredicate(difference, "0");
      case "notequals" -> new NotEqPredicate(difference, "0");
      case "lessthan" -> below(difference, false);
      case "lessthanorequal" -> below(difference, true);
      case "greaterthan" -> above(difference, false);
      case "greaterthanorequal" -> above(difference, true);
      default -> predicate;
    };
  }

  /** Only doubles, as subtraction would round a cell's id. */
  private static boolean isMeasure(ExpressionContext side) {
    if (!Expressions.callsOurs(side)) {
      return false;
    }
    FunctionInfo function =
        FunctionRegistry.lookupFunctionInfo(
            Expressions.functionName(side), Expressions.arguments(side).size());
    return function != null
        && ClassUtils.primitiveToWrapper(function.getMethod().getReturnType()) == Double.class;
  }

  private static Predicate below(ExpressionContext difference, boolean inclusive) {
    return new RangePredicate(difference, false, UNBOUNDED, inclusive, "0", DataType.DOUBLE);
  }

  private static Predicate above(ExpressionContext difference, boolean inclusive) {
    return new RangePredicate(difference, inclusive, "0", false, UNBOUNDED, DataType.DOUBLE);
  }
}
