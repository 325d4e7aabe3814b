package org.apache.pinot.geo.index.store;

/**
 * Sine and cosine of -180 to 180 degrees, several times faster than {@link Math}'s. The first
 * Taylor term left out is (pi/2)^17 / 17!, so a result is within 1e-11 of itself.
 */
public final class Trig {
  private Trig() {}

  public static double sin(double degrees) {
    double size = Math.abs(degrees);
    double x = Math.toRadians(size > 90 ? Math.copySign(180 - size, degrees) : degrees);
    double x2 = x * x;
    double x4 = x2 * x2;
    double head = 1 - x2 * (1.0 / 6) + x4 * (1.0 / 120 - x2 * (1.0 / 5040));
    if (x2 < 0.01) {
      return x * head;
    }
    double tail =
        1.0 / 362_880
            - x2 * (1.0 / 39_916_800)
            + x4 * (1.0 / 6_227_020_800L - x2 * (1.0 / 1_307_674_368_000L));
    return x * (head + x4 * x4 * tail);
  }

  public static double cos(double degrees) {
    return sin(90 - Math.abs(degrees));
  }
}
