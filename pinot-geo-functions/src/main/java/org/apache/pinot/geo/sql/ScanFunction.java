package org.apache.pinot.geo.sql;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.pinot.common.function.FunctionUtils;
import org.apache.pinot.common.utils.DataSchema.ColumnDataType;
import org.apache.pinot.core.operator.ColumnContext;
import org.apache.pinot.core.operator.blocks.ValueBlock;
import org.apache.pinot.core.operator.transform.TransformResultMetadata;
import org.apache.pinot.core.operator.transform.function.BaseTransformFunction;
import org.apache.pinot.core.operator.transform.function.IdentifierTransformFunction;
import org.apache.pinot.core.operator.transform.function.LiteralTransformFunction;
import org.apache.pinot.core.operator.transform.function.TransformFunction;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.spi.exception.QueryErrorCode;
import org.apache.pinot.spi.query.QueryThreadContext;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * The one adapter between our functions and table scans. Unlike Pinot's own wrapper for scalars it
 * takes constant geometries, prepares them once, and reports a null result as null.
 *
 * <p>With null handling off a null shows as Pinot's usual placeholder, except that a DOUBLE is NaN:
 * a distance of 0 would put a row with no location nearest of all.
 */
public abstract class ScanFunction extends BaseTransformFunction {
  private static final int ROWS_BETWEEN_TIMEOUT_CHECKS = 128;
  private static final ClassValue<List<Method>> OVERLOADS =
      new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> generated) {
          return SqlFunction.methods(generated, "run");
        }
      };

  private final String name;
  private final Class<?> generated;
  private Argument[] arguments = new Argument[0];
  private boolean constant;
  private ColumnDataType resultType = ColumnDataType.UNKNOWN;
  private Class<?> storedClass = int.class;
  private Object results = new int[0];
  private RoaringBitmap nulls = new RoaringBitmap();
  private @Nullable ValueBlock evaluated;

  protected ScanFunction(String name, Class<?> generated) {
    this.name = name;
    this.generated = generated;
  }

  /** Calls the function on one row, and hands the result to {@code set}. */
  protected abstract void evaluate(Argument[] arguments, int row);

  @Override
  public final String getName() {
    return name;
  }

  @Override
  public final void init(List<TransformFunction> sources, Map<String, ColumnContext> columns) {
    super.init(sources, columns);
    Method overload = overload(sources.size());
    arguments = new Argument[sources.size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = new Argument(sources.get(i), overload.getParameterTypes()[i], i + 1);
    }
    constant =
        SqlFunction.annotation(overload).deterministic()
            && Arrays.stream(arguments).allMatch(Argument::isSameInEveryRow);
    Class<?> result =
        overload.getReturnType() == Shape.class ? byte[].class : overload.getReturnType();
    resultType = Objects.requireNonNull(FunctionUtils.getColumnDataType(result));
    storedClass =
        switch (resultType) {
          case BOOLEAN, INT -> int.class;
          case LONG -> long.class;
          case DOUBLE -> double.class;
          default -> result;
        };
  }

  /** True for a call on constants that the broker could not fold. */
  final boolean isConstant() {
    return constant;
  }

  private Method overload(int argumentCount) {
    List<Method> overloads = OVERLOADS.get(generated);
    for (Method overload : overloads) {
      if (overload.getParameterCount() == argumentCount) {
        return overload;
      }
    }
    throw new GeoException(
        "%s takes %s arguments, not %d"
            .formatted(
                name, overloads.stream().map(Method::getParameterCount).toList(), argumentCount));
  }

  @Override
  public final TransformResultMetadata getResultMetadata() {
    return new TransformResultMetadata(resultType.toDataType(), !resultType.isArray(), false);
  }

  /** Pinot asks for values and for nulls separately, so each block's results are kept. */
  private Object results(ValueBlock block) {
    if (block != evaluated) {
      int rows = block.getNumDocs();
      if (evaluated == null || Array.getLength(results) < rows) {
        results = Array.newInstance(storedClass, rows);
      }
      nulls = nullArguments(block);
      if (nulls.getCardinality() < rows) {
        evaluateRows(block, constant ? 1 : rows);
      }
      if (constant) {
        repeatFirstRow(rows);
      }
      nulls.forEach((int row) -> Array.set(results, row, placeholder()));
      evaluated = block;
    }
    return results;
  }

  private void repeatFirstRow(int rows) {
    if (!nulls.isEmpty()) {
      nulls.add(0L, rows);
    }
    for (int done = 1; done < rows; done *= 2) {
      System.arraycopy(results, 0, results, done, Math.min(done, rows - done));
    }
  }

  private RoaringBitmap nullArguments(ValueBlock block) {
    RoaringBitmap rows = new RoaringBitmap();
    for (TransformFunction source : _arguments) {
      if (_nullHandlingEnabled
          || source instanceof ScanFunction
          || source instanceof LiteralTransformFunction) {
        RoaringBitmap ofSource = source.getNullBitmap(block);
        if (ofSource != null) {
          rows.or(ofSource);
        }
      }
    }
    return rows;
  }

  private void evaluateRows(ValueBlock block, int rows) {
    for (Argument argument : arguments) {
      argument.load(block);
    }
    boolean anyNull = !nulls.isEmpty();
    try {
      for (int row = 0; row < rows; row++) {
        if (row % ROWS_BETWEEN_TIMEOUT_CHECKS == 0) {
          QueryThreadContext.checkTerminationAndSampleUsage(name);
        }
        if (!anyNull || !nulls.contains(row)) {
          evaluate(arguments, row);
        }
      }
    } catch (GeoException e) {
      Set<String> columns = new TreeSet<>();
      addColumns(columns);
      throw inColumn(e, String.join(", ", columns));
    }
  }

  private void addColumns(Set<String> columns) {
    for (TransformFunction source : _arguments) {
      if (source instanceof IdentifierTransformFunction column) {
        columns.add(column.getColumnName());
      } else if (source instanceof ScanFunction function) {
        function.addColumns(columns);
      }
    }
  }

  /** Pinot shows the user the message of its own exception types only. */
  public static RuntimeException inColumn(GeoException error, String column) {
    String where = column.isEmpty() ? "" : " (column " + column + ")";
    return QueryErrorCode.QUERY_EXECUTION.asException(error.getMessage() + where, error);
  }

  private Object placeholder() {
    return switch (resultType) {
      case BOOLEAN, INT, LONG -> 0;
      case DOUBLE -> Double.NaN;
      case STRING -> "";
      default -> Array.newInstance(storedClass.getComponentType(), 0);
    };
  }

  protected final void set(int row, @Nullable Boolean value) {
    set(row, value == null ? null : Integer.valueOf(value ? 1 : 0));
  }

  protected final void set(int row, @Nullable Integer value) {
    if (value == null) {
      nulls.add(row);
    } else {
      ((int[]) results)[row] = value;
    }
  }

  protected final void set(int row, @Nullable Long value) {
    if (value == null) {
      nulls.add(row);
    } else {
      ((long[]) results)[row] = value;
    }
  }

  protected final void set(int row, @Nullable Double value) {
    if (value == null) {
      nulls.add(row);
    } else {
      ((double[]) results)[row] = value;
    }
  }

  protected final void set(int row, @Nullable Shape value) {
    set(row, Calls.bytes(value));
  }

  protected final void set(int row, @Nullable Object value) {
    if (value == null) {
      nulls.add(row);
    } else {
      ((Object[]) results)[row] = value;
    }
  }

  @Override
  public final @Nullable RoaringBitmap getNullBitmap(ValueBlock block) {
    results(block);
    return nulls.isEmpty() ? null : nulls.clone();
  }

  @Override
  public final int[] transformToIntValuesSV(ValueBlock block) {
    return results(block) instanceof int[] own ? own : super.transformToIntValuesSV(block);
  }

  @Override
  public final long[] transformToLongValuesSV(ValueBlock block) {
    return results(block) instanceof long[] own ? own : super.transformToLongValuesSV(block);
  }

  @Override
  public final double[] transformToDoubleValuesSV(ValueBlock block) {
    return results(block) instanceof double[] own ? own : super.transformToDoubleValuesSV(block);
  }

  @Override
  public final String[] transformToStringValuesSV(ValueBlock block) {
    return results(block) instanceof String[] own ? own : super.transformToStringValuesSV(block);
  }

  @Override
  public final byte[][] transformToBytesValuesSV(ValueBlock block) {
    return results(block) instanceof byte[][] own ? own : super.transformToBytesValuesSV(block);
  }

  @Override
  public final int[][] transformToIntValuesMV(ValueBlock block) {
    return results(block) instanceof int[][] own ? own : super.transformToIntValuesMV(block);
  }

  @Override
  public final long[][] transformToLongValuesMV(ValueBlock block) {
    return results(block) instanceof long[][] own ? own : super.transformToLongValuesMV(block);
  }

  @Override
  public final double[][] transformToDoubleValuesMV(ValueBlock block) {
    return results(block) instanceof double[][] own ? own : super.transformToDoubleValuesMV(block);
  }

  @Override
  public final String[][] transformToStringValuesMV(ValueBlock block) {
    return results(block) instanceof String[][] own ? own : super.transformToStringValuesMV(block);
  }
}
