package org.apache.pinot.geo.sql;

import java.lang.reflect.Array;
import java.util.HexFormat;
import java.util.function.Function;
import org.apache.pinot.core.operator.blocks.ValueBlock;
import org.apache.pinot.core.operator.transform.function.ArrayLiteralTransformFunction;
import org.apache.pinot.core.operator.transform.function.LiteralTransformFunction;
import org.apache.pinot.core.operator.transform.function.TransformFunction;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.jspecify.annotations.Nullable;

/** One argument of a function in a scan: a block of values, or a constant geometry bound once. */
public final class Argument {
  private final Function<ValueBlock, Object> reader;
  private final boolean sameInEveryRow;
  private final boolean constantShape;
  private boolean bound;
  private @Nullable Shape constant;
  private Object values = new Object[0];

  Argument(TransformFunction source, Class<?> parameter, int position) {
    DataType type = source.getResultMetadata().getDataType();
    boolean wantsArray = parameter.isArray() && parameter != byte[].class;
    if (type != DataType.UNKNOWN && wantsArray == source.getResultMetadata().isSingleValue()) {
      throw new GeoException(
          "argument " + position + " must be " + (wantsArray ? "an array" : "a single value"));
    }
    sameInEveryRow =
        source instanceof LiteralTransformFunction
            || source instanceof ArrayLiteralTransformFunction
            || (source instanceof ScanFunction function && function.isConstant());
    constantShape = parameter == Shape.class && sameInEveryRow;
    if (parameter == Shape.class && type != DataType.BYTES && type != DataType.UNKNOWN) {
      requireHexLiteral(source, type, position);
    }
    reader = reader(source, parameter == Object.class ? naturalClass(type) : parameter);
  }

  /** Single-stage SQL writes bytes as hexadecimal text. Any other text is a mistake. */
  private static void requireHexLiteral(TransformFunction source, DataType type, int position) {
    boolean hex =
        type == DataType.STRING
            && source instanceof LiteralTransformFunction literal
            && literal.getStringLiteral().chars().allMatch(HexFormat::isHexDigit);
    if (!hex) {
      throw new GeoException(
          "argument %d must be a geometry, not %s%s"
              .formatted(
                  position,
                  type,
                  type == DataType.STRING
                      ? "; wrap it in ST_GeomFromText or ST_GeogFromText"
                      : ""));
    }
  }

  private static Class<?> naturalClass(DataType type) {
    if (type.getStoredType().isNumeric()) {
      return double.class;
    }
    return type == DataType.BYTES ? byte[].class : String.class;
  }

  private static Function<ValueBlock, Object> reader(TransformFunction source, Class<?> type) {
    return switch (type.getSimpleName()) {
      case "Shape", "byte[]" -> source::transformToBytesValuesSV;
      case "int", "boolean" -> source::transformToIntValuesSV;
      case "long" -> source::transformToLongValuesSV;
      case "double" -> source::transformToDoubleValuesSV;
      case "String" -> source::transformToStringValuesSV;
      case "int[]" -> source::transformToIntValuesMV;
      case "long[]" -> source::transformToLongValuesMV;
      case "double[]" -> source::transformToDoubleValuesMV;
      case "String[]" -> source::transformToStringValuesMV;
      default -> throw new IllegalArgumentException("Unsupported parameter " + type);
    };
  }

  boolean isSameInEveryRow() {
    return sameInEveryRow;
  }

  void load(ValueBlock block) {
    if (!bound) {
      values = reader.apply(block);
      bound = constantShape;
      constant = constantShape ? Shape.ofConstant(getBytes(0)) : null;
    }
  }

  public @Nullable Shape getShape(int row) {
    return constantShape ? constant : Shape.of(getBytes(row));
  }

  public byte[] getBytes(int row) {
    return ((byte[][]) values)[row];
  }

  public boolean getBoolean(int row) {
    return getInt(row) != 0;
  }

  public int getInt(int row) {
    return ((int[]) values)[row];
  }

  public long getLong(int row) {
    return ((long[]) values)[row];
  }

  public double getDouble(int row) {
    return ((double[]) values)[row];
  }

  public String getString(int row) {
    return ((String[]) values)[row];
  }

  public int[] getInts(int row) {
    return ((int[][]) values)[row];
  }

  public long[] getLongs(int row) {
    return ((long[][]) values)[row];
  }

  public double[] getDoubles(int row) {
    return ((double[][]) values)[row];
  }

  public String[] getStrings(int row) {
    return ((String[][]) values)[row];
  }

  public Object getObject(int row) {
    return Array.get(values, row);
  }
}
