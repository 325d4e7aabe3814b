package org.apache.pinot.geo.ingest.function;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.pinot.core.geospatial.transform.function.ScalarFunctions;
import org.apache.pinot.segment.local.function.InbuiltFunctionEvaluator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LatLngToPointTest {
  private static byte[] point(Object latitude, Object longitude) {
    return (byte[])
        new InbuiltFunctionEvaluator("latLngToPoint(lat, lng)")
            .evaluate(new Object[] {latitude, longitude});
  }

  private static byte[] stock(double x, double y) {
    return ScalarFunctions.toSphericalGeography(ScalarFunctions.stPoint(x, y));
  }

  @Test
  void numbersAndNumericTextGiveStocksBytes() {
    assertArrayEquals(stock(13.4, 52.5), point(52.5, 13.4));
    assertArrayEquals(stock(13.4, 52.5), point(" 52.5 ", "+1.34e1"));
    assertArrayEquals(stock(13.4, 52.5), point(52.5f, new BigDecimal("13.4")));
    assertArrayEquals(stock(0, 0), point(0, 0L));
  }

  @Test
  void longitudesPast180Wrap() {
    assertArrayEquals(stock(180, -90), point(-90, 180));
    assertArrayEquals(stock(-179.5, 90), point(90, 180.5));
    assertArrayEquals(stock(0, 1), point(1, 360));
  }

  @Test
  void missingCoordinateGivesNull() {
    Object[] missing = {
      null,
      "",
      " ",
      "null",
      "NULL",
      Double.NEGATIVE_INFINITY,
      Float.NEGATIVE_INFINITY,
      Integer.MIN_VALUE,
      Long.MIN_VALUE
    };
    for (Object value : missing) {
      assertNull(point(value, 13.4), String.valueOf(value));
      assertNull(point(52.5, value), String.valueOf(value));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -122.4 | 37.8     | latitude -122.4 is outside -90 to 90; latitude and longitude may be swapped
          1      | 360.5    | longitude 360.5 is outside
          1      | -180.5   | longitude -180.5 is outside
          NaN    | 1        | latitude 'NaN' is not a number
          1      | Infinity | longitude 'Infinity' is not a number
          12d    | 1        | latitude '12d' is not a number
          52,5   | 1        | latitude '52,5' is not a number
          """)
  void badCoordinateIsNamed(String latitude, String longitude, String message) {
    Exception error = assertThrows(RuntimeException.class, () -> point(latitude, longitude));
    String cause = ExceptionUtils.getRootCause(error).getMessage();
    assertTrue(cause.contains(message), cause);
  }
}
