package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Condition.NONE;
import static org.apache.pinot.geo.index.harness.Space.PLANE;
import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.apache.pinot.geo.index.harness.Tables.INDEX;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.index.harness.IndexFile;
import org.apache.pinot.geo.index.harness.Population;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.Question;
import org.apache.pinot.geo.index.harness.Question.Grouping;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The ways to declare the index, and the declarations that are refused. */
class ConfigTest {
  private static final String OLDER = "\"indexTypes\": [\"H3\"]";

  @TempDir Path dir;

  static Stream<Arguments> accepted() {
    return Stream.of(
        Arguments.of(TableSpec.h3("{\"resolution\": [5, 9]}"), List.of(5, 9)),
        Arguments.of(TableSpec.h3("{\"resolution\": [15, 0, 15]}"), List.of(0, 15)),
        Arguments.of(TableSpec.h3("{\"resolutions\": [4, 7]}"), List.of(4, 7)),
        Arguments.of(TableSpec.h3("{}"), List.of(5, 9)),
        Arguments.of(TableSpec.h3("{\"resolution\": 8}"), List.of(8)),
        Arguments.of(TableSpec.h3("{\"resolutions\": 5}"), List.of(5)),
        // Stock reads a bare number as a mask of bits, and a table may have relied on that.
        Arguments.of(TableSpec.h3("{\"resolution\": 544}"), List.of(5, 9)),
        Arguments.of(older("\"resolutions\": \"6\""), List.of(6)),
        Arguments.of(older("\"resolutions\": \" 5, 9 \""), List.of(5, 9)),
        Arguments.of(older("\"resolution\": \"7\""), List.of(7)),
        Arguments.of(
            TableSpec.field("\"indexType\": \"H3\", \"properties\": {\"resolutions\": \"3,8\"}"),
            List.of(3, 8)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("accepted")
  void buildsEveryListedResolution(TableSpec spec, List<Integer> resolutions) throws Exception {
    Population population = Population.city(50, SPHERE, Contents.POINTS);
    try (Tables tables =
        new Tables(dir, spec).add(population.next(200)).consume(population.next(50))) {
      assertEquals(resolutions, IndexFile.of(tables).resolutions());
      tables.checkServed(
          Question.ids(Term.distanceTo(SPHERE.point(13.4, 52.5)).is("%s < 9000", d -> d < 9000)),
          INDEX);
      for (int resolution : resolutions) {
        tables.checkServed(Question.heatMap(resolution, Grouping.COUNT, NONE), "_GEO_INDEX");
      }
      assertFalse(tables.reload(spec));
    }
  }

  static Stream<Arguments> refused() {
    return Stream.of(
        Arguments.of(TableSpec.h3("{\"resolution\": [5, 16]}"), "16"),
        Arguments.of(TableSpec.h3("{\"resolution\": [37]}"), "37"),
        Arguments.of(TableSpec.h3("{\"resolutions\": [-1]}"), "-1"),
        Arguments.of(TableSpec.h3("{\"resolution\": 16}"), "16"),
        Arguments.of(TableSpec.h3("{\"resolution\": [5.5]}"), "5.5"),
        Arguments.of(TableSpec.h3("{\"resolution\": [\"fine\"]}"), "fine"),
        Arguments.of(older("\"resolutions\": \"5, 16\""), "16"),
        Arguments.of(older("\"resolutions\": \"5;9\""), "5;9"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("refused")
  void refusesAResolutionThatH3LacksAndNamesIt(TableSpec spec, String value) {
    String message = refusal(spec.config("t"), TableSpec.SCHEMA);
    assertTrue(
        message.contains(value) && message.contains("loc") && message.contains("15"), message);
  }

  @ParameterizedTest
  @CsvSource({
    "'\"STRING\"', BYTES",
    "'\"DOUBLE\"', BYTES",
    "'\"BYTES\", \"singleValueField\": false', multi-value"
  })
  void refusesAColumnThatCannotHoldGeometry(String type, String cause) {
    String message =
        refusal(TableSpec.resolutions(5).config("t"), TableSpec.SCHEMA.replace("\"BYTES\"", type));
    assertTrue(message.contains(cause) && message.contains("loc"), message);
  }

  @Test
  void aDisabledIndexIsNotBuilt() throws IOException {
    try (Tables tables =
        new Tables(dir, TableSpec.h3("{\"disabled\": true, \"resolution\": [5]}"))) {
      tables.add(Row.parse(PLANE, "1 1", "2 2"));
      assertFalse(IndexFile.existsIn(tables.indexed().segmentDirs().get(0)));
      tables.checkIds("ST_DWithin(loc, ST_Point(0, 0), 2)", 1);
    }
  }

  private static TableSpec older(String properties) {
    return TableSpec.field(OLDER + ", \"properties\": {" + properties + "}");
  }

  /** The controller shows only the outermost message. */
  private String refusal(String config, String schema) {
    try (EmbeddedPinot pinot = new EmbeddedPinot(dir)) {
      return assertThrows(RuntimeException.class, () -> pinot.createTable(config, schema))
          .getMessage();
    }
  }
}
