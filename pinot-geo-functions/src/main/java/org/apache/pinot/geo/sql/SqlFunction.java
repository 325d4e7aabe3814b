package org.apache.pinot.geo.sql;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.pinot.common.function.FunctionInfo;
import org.apache.pinot.common.function.FunctionRegistry.ArgumentCountBasedScalarFunction;
import org.apache.pinot.common.function.PinotScalarFunction;
import org.apache.pinot.common.function.sql.PinotSqlFunction;
import org.apache.pinot.core.operator.transform.function.TransformFunction;
import org.apache.pinot.core.operator.transform.function.TransformFunctionFactory;
import org.jspecify.annotations.Nullable;

/**
 * One SQL name in Pinot's scalar registry; a subclass is generated for each. Pinot constructs it
 * once at start, which is when it registers its form for scans.
 */
public abstract class SqlFunction implements PinotScalarFunction {
  private final String sqlName;
  private final boolean scalar;
  private final Map<Integer, FunctionInfo> byArgumentCount = new HashMap<>();

  @SuppressWarnings("unchecked")
  protected SqlFunction(String sqlName, Class<? extends ScanFunction> scan) {
    this.sqlName = sqlName;
    List<GeoFunction> annotations =
        methods(getClass(), "run").stream().map(SqlFunction::annotation).toList();
    scalar =
        PinotSupport.isSupported() && annotations.stream().noneMatch(GeoFunction::replacesStock);
    if (scalar) {
      boolean deterministic = annotations.stream().allMatch(GeoFunction::deterministic);
      for (Method call : methods(getClass(), "call")) {
        byArgumentCount.put(
            call.getParameterCount(), new FunctionInfo(call, getClass(), false, deterministic));
      }
    }
    if (PinotSupport.isSupported()) {
      TransformFunctionFactory.init(Set.of((Class<TransformFunction>) (Class<?>) scan));
    }
  }

  static List<Method> methods(Class<?> generated, String name) {
    return Arrays.stream(generated.getDeclaredMethods())
        .filter(method -> method.getName().equals(name))
        .sorted(Comparator.comparingInt(Method::getParameterCount))
        .toList();
  }

  public static GeoFunction annotation(Method overload) {
    return Objects.requireNonNull(overload.getAnnotation(GeoFunction.class));
  }

  /** The name that users write. */
  public final String sqlName() {
    return sqlName;
  }

  /** One method per argument count, with parameter names and its {@link GeoFunction}. */
  public final List<Method> overloads() {
    return methods(getClass(), "run");
  }

  /** A name that stock has stops a node from starting, so it is claimed only where that is safe. */
  @Override
  public final String getName() {
    return scalar ? sqlName : "pinotGeoUnlisted" + sqlName;
  }

  @Override
  public final @Nullable FunctionInfo getFunctionInfo(int argumentCount) {
    return byArgumentCount.get(argumentCount);
  }

  @Override
  public final @Nullable PinotSqlFunction toPinotSqlFunction() {
    return scalar
        ? new ArgumentCountBasedScalarFunction(sqlName, byArgumentCount).toPinotSqlFunction()
        : null;
  }
}
