package org.apache.pinot.geo.geometry;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.HexFormat;
import org.locationtech.jts.geom.GeometryFactory;

/** Stock Pinot's geometry layout, and the reads that need no decoding and allocate nothing. */
public final class GeometryBytes {
  public static final GeometryFactory FACTORY = new GeometryFactory();

  /** How deep collections may nest. */
  public static final int MAX_NESTING = 32;

  static final int POINT = 0;
  static final int MULTI_POINT = 1;
  static final int LINE_STRING = 2;
  static final int MULTI_LINE_STRING = 3;
  static final int POLYGON = 4;
  static final int MULTI_POLYGON = 5;
  static final int COLLECTION = 6;
  static final int GEOGRAPHY_BIT = 0x80;
  static final int COORDINATE_SIZE = 16;

  private static final int POINT_SIZE = 1 + COORDINATE_SIZE;
  private static final int SHOWN_BYTES = 24;
  private static final VarHandle DOUBLES =
      MethodHandles.byteArrayViewVarHandle(double[].class, ByteOrder.BIG_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

  private GeometryBytes() {}

  public static byte[] point(double x, double y, boolean geography) {
    byte[] bytes = new byte[POINT_SIZE];
    bytes[0] = (byte) (geography ? GEOGRAPHY_BIT : 0);
    DOUBLES.set(bytes, 1, x);
    DOUBLES.set(bytes, 1 + Double.BYTES, y);
    return bytes;
  }

  /** True for a point that is not empty. */
  public static boolean isPoint(byte[] bytes) {
    return bytes.length == POINT_SIZE
        && type(bytes[0]) == POINT
        && !Double.isNaN(x(bytes))
        && !Double.isNaN(y(bytes));
  }

  public static double x(byte[] point) {
    return doubleAt(point, 1);
  }

  public static double y(byte[] point) {
    return doubleAt(point, 1 + Double.BYTES);
  }

  public static boolean isGeography(byte[] bytes) {
    return (bytes[0] & GEOGRAPHY_BIT) != 0;
  }

  static int type(byte first) {
    return first & (GEOGRAPHY_BIT - 1);
  }

  static double doubleAt(byte[] bytes, int offset) {
    return (double) DOUBLES.get(bytes, offset);
  }

  static int intAt(byte[] bytes, int offset) {
    return (int) INTS.get(bytes, offset);
  }

  static GeoException malformed(byte[] bytes, String cause) {
    String shown = HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, SHOWN_BYTES));
    return new GeoException(
        "the bytes %s%s are not a Pinot geometry (%s); convert WKB or text with geoParse"
            .formatted(shown, bytes.length > SHOWN_BYTES ? "..." : "", cause));
  }
}
