package org.apache.pinot.geo.sphere;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import org.apache.pinot.geo.cases.TestPinot;
import org.apache.pinot.geo.testing.Docs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GeographyPageTest {
  static List<String> examples() throws IOException {
    return Docs.blocks("docs/geography.md", "sql");
  }

  @ParameterizedTest
  @MethodSource("examples")
  void eachQueryGivesTheAnswerUnderIt(String example) {
    String[] queryAndAnswer = example.split("\n-- ");
    assertEquals(queryAndAnswer[1], TestPinot.PINOT.query(queryAndAnswer[0]).value().toString());
  }
}
