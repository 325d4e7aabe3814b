package org.apache.pinot.geo.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.apache.pinot.geo.index.harness.Soak;
import org.apache.pinot.geo.index.harness.Space;
import org.apache.pinot.geo.index.harness.Tally;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A slice of the long differential test, which also shows that it reaches the index. */
class SoakTest {
  @Test
  void theIndexChangesNoAnswer(@TempDir Path dir) {
    Soak soak = new Soak(dir);
    for (long seed = 0; seed < 8; seed++) {
      soak.run(seed, 60);
    }
    Tally tally = soak.tally();
    assertEquals(8 * 60 * 2, tally.compared());
    assertTrue(tally.telling() > tally.compared() / 3, tally::toString);
  }

  @Test
  void aQuerySpellsItsConstantWithEveryDigit() {
    String text = "GEOMETRYCOLLECTION (POINT EMPTY, LINESTRING (4.9E-324 -90.0, 0.1 1.0E60))";
    assertEquals(text, Space.PLANE.read(text).toString());
  }
}
