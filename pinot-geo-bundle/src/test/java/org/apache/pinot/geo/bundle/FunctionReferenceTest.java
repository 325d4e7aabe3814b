package org.apache.pinot.geo.bundle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.geo.embedded.EmbeddedPinot;
import org.apache.pinot.geo.embedded.EmbeddedTable;
import org.apache.pinot.geo.function.Boxes;
import org.apache.pinot.geo.geometry.GeometryBytes;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.sql.GeoFunction;
import org.apache.pinot.geo.sql.SqlFunction;
import org.apache.pinot.geo.testing.Docs;
import org.apache.pinot.geo.testing.SharedFiles;
import org.apache.pinot.spi.config.table.TableType;
import org.apache.pinot.spi.data.FieldSpec.DataType;
import org.apache.pinot.spi.data.Schema;
import org.apache.pinot.spi.utils.builder.TableConfigBuilder;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The function reference is current, and the SQL in it and in the migration guide is right. */
class FunctionReferenceTest {
  private static final String NUMBER = "-?\\d+\\.\\d+(E-?\\d+)?";

  private static EmbeddedPinot pinot;

  @BeforeAll
  static void start(@TempDir Path dir) {
    pinot = new EmbeddedPinot(dir);
    table("places", "city", false)
        .addSegment(List.of(place(1, 0, 0), place(2, 4, 0), place(3, 2, 3)));
    table("zones", "name", true).addSegment(List.of(zone(1, "west", 0), zone(2, "east", 2)));
  }

  private static EmbeddedTable table(String name, String textColumn, boolean dimension) {
    return pinot.createTable(
        new TableConfigBuilder(TableType.OFFLINE)
            .setTableName(name)
            .setIsDimTable(dimension)
            .build(),
        new Schema.SchemaBuilder()
            .setSchemaName(name)
            .addSingleValueDimension("id", DataType.INT)
            .addSingleValueDimension(textColumn, DataType.STRING)
            .addSingleValueDimension("geo", DataType.BYTES)
            .setPrimaryKeyColumns(List.of("id"))
            .build());
  }

  private static Map<String, Object> place(int id, double x, double y) {
    return Map.of("id", id, "city", "A", "geo", GeometryBytes.point(x, y, false));
  }

  private static Map<String, Object> zone(int id, String name, double west) {
    return Map.of(
        "id", id, "name", name, "geo", Shape.of(Boxes.box(west, 0, west + 2, 2), false).bytes());
  }

  @AfterAll
  static void stop() {
    pinot.close();
  }

  @Test
  void thePageIsCurrent() throws IOException {
    Path page = SharedFiles.projectRoot().resolve("docs/functions.md");
    String current = FunctionReference.markdown();
    if (Boolean.getBoolean("regenerate")) {
      Files.writeString(page, current);
    }
    assertTrue(
        current.equals(Files.readString(page)),
        "docs/functions.md is stale: run " + FunctionReference.COMMAND);
  }

  @TestFactory
  Stream<DynamicTest> everyExampleGivesItsResult() {
    return FunctionReference.families().values().stream()
        .flatMap(List::stream)
        .map(method -> dynamicTest(SqlFunction.annotation(method).example(), () -> run(method)));
  }

  private static void run(Method method) {
    GeoFunction function = SqlFunction.annotation(method);
    String example = function.example();
    assertTrue(Stream.of(function.names()).anyMatch(name -> example.contains(name + "(")), example);
    boolean givesShape =
        SqlFunction.all().stream()
            .anyMatch(
                outer ->
                    example.startsWith(outer.sqlName() + "(")
                        && outer.overloads().get(0).getReturnType() == Shape.class);
    String value =
        firstValue(
            "SELECT " + (givesShape ? "ST_AsEWKT(" + example + ")" : example) + " FROM places");
    if (value.matches(NUMBER) && function.result().matches(NUMBER)) {
      // The last digit of a sine differs between processors.
      double expected = Double.parseDouble(function.result());
      assertEquals(expected, Double.parseDouble(value), 1e-12 * Math.abs(expected), example);
    } else {
      assertEquals(function.result(), value, example);
    }
  }

  private static String firstValue(String sql) {
    String wrapped = Arrays.deepToString(new Object[] {pinot.query(sql).value()});
    return wrapped.substring(1, wrapped.length() - 1);
  }

  /** Each recipe ends in a comment with its first value. */
  @Test
  void theMigrationGuidesRecipesGiveWhatItSays() throws IOException {
    for (String block : Docs.blocks("docs/migrating.md", "sql")) {
      for (String recipe : block.split("\n\n")) {
        assertEquals(
            StringUtils.substringAfterLast(recipe, "-- "),
            firstValue(StringUtils.substringBeforeLast(recipe, "-- ")),
            recipe);
      }
    }
  }
}
