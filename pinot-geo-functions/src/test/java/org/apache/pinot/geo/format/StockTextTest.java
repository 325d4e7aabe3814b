package org.apache.pinot.geo.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.apache.pinot.geo.geometry.Shape;
import org.junit.jupiter.api.Test;

class StockTextTest {
  @Test
  void aPointIsWrittenAsJtsWritesIt() {
    Random random = new Random(0);
    for (int i = 0; i < 20_000; i++) {
      double x = random.nextGaussian() * Math.pow(10, random.nextInt(-2, 9));
      double scale = Math.pow(10, random.nextInt(12));
      Shape point = Shape.point(x, Math.rint(random.nextDouble(-90, 90) * scale) / scale, false);
      assertEquals(point.geometry().toText(), StockText.of(point));
    }
  }
}
