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
import org.apache.pinot.common.function.FunctionRegistry;
import org.apache.pinot.common.function.FunctionRegistry.ArgumentCountBasedScalarFunction;
import org.apache.pinot.common.function.PinotScalarFunction;
import org.apache.pinot.common.function.TransformFunctionType;
import org.apache.pinot.common.function.sql.PinotSqlFunction;
import org.apache.pinot.common.utils.DataSchema.ColumnDataType;
import org.apache.pinot.core.operator.transform.function.TransformFunction;
import org.apache.pinot.core.operator.transform.function.TransformFunctionFactory;
import org.apache.pinot.spi.query.QueryExecutionContext;
import org.apache.pinot.spi.query.QueryThreadContext;
import org.jspecify.annotations.Nullable;

/**
 * One SQL name in Pinot's scalar registry; a subclass is generated for each. Pinot constructs it
 * once at start, which is when it registers its form for scans.
 */
public abstract class SqlFunction implements PinotScalarFunction {
  private final String sqlName;
  private final boolean servesOnlyScans;
  private final boolean scalar;
  private final Map<Integer, FunctionInfo> byArgumentCount = new HashMap<>();
  private final Map<Integer, FunctionInfo> atIngest = new HashMap<>();

  @SuppressWarnings("unchecked")
  protected SqlFunction(String sqlName, Class<? extends ScanFunction> scan) {
    this.sqlName = sqlName;
    List<GeoFunction> annotations =
        methods(getClass(), "run").stream().map(SqlFunction::annotation).toList();
    servesOnlyScans =
        annotations.stream()
            .anyMatch(each -> each.replacesStock() && each.names()[0].equals(sqlName));
    scalar = PinotSupport.isSupported() && !servesOnlyScans;
    if (scalar) {
      boolean deterministic = annotations.stream().allMatch(GeoFunction::deterministic);
      for (Method call : methods(getClass(), "call")) {
        byArgumentCount.put(
            call.getParameterCount(), new FunctionInfo(call, getClass(), false, deterministic));
      }
      atIngest.putAll(byArgumentCount);
      for (Method call : methods(getClass(), "callAtIngest")) {
        atIngest.put(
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

  /** Every function on the class path, by name. */
  public static List<SqlFunction> all() {
    return FunctionRegistry.getFunctions().values().stream()
        .filter(SqlFunction.class::isInstance)
        .map(SqlFunction.class::cast)
        .sorted(Comparator.comparing(SqlFunction::sqlName, String.CASE_INSENSITIVE_ORDER))
        .toList();
  }

  /** The name that users write. */
  public final String sqlName() {
    return sqlName;
  }

  /** True if stock's scalar of this name still serves ingest, the broker and later stages. */
  public final boolean servesOnlyScans() {
    return servesOnlyScans;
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

  /** Ingest asks by the count of arguments, and queries by their types. */
  @Override
  public final @Nullable FunctionInfo getFunctionInfo(int argumentCount) {
    return atIngest.get(argumentCount);
  }

  @Override
  public final @Nullable FunctionInfo getFunctionInfo(ColumnDataType[] argumentTypes) {
    FunctionInfo info = byArgumentCount.get(argumentTypes.length);
    return info != null && failsToFold(info.getMethod().getReturnType())
        ? new FunctionInfo(info.getMethod(), getClass(), false, false)
        : info;
  }

  /** The multi-stage planner throws when it folds a call that gives an array of whole numbers. */
  private static boolean failsToFold(Class<?> result) {
    QueryThreadContext thread = QueryThreadContext.getIfAvailable();
    return (result == int[].class || result == long[].class)
        && thread != null
        && thread.getExecutionContext().getQueryType() == QueryExecutionContext.QueryType.MSE;
  }

  @Override
  public final @Nullable PinotSqlFunction toPinotSqlFunction() {
    return scalar && !isStockTransform()
        ? new ArgumentCountBasedScalarFunction(sqlName, byArgumentCount).toPinotSqlFunction()
        : null;
  }

  /** The multi-stage planner has a signature for these, and fails to load if given a second. */
  private boolean isStockTransform() {
    String canonical = FunctionRegistry.canonicalize(sqlName);
    return Arrays.stream(TransformFunctionType.values())
        .flatMap(type -> type.getNames().stream())
        .anyMatch(name -> FunctionRegistry.canonicalize(name).equals(canonical));
  }
}
