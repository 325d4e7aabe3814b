package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.apache.pinot.geo.index.harness.Tables.INDEX;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.pinot.geo.index.harness.Condition;
import org.apache.pinot.geo.index.harness.Population;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.Question;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.Scenario;
import org.apache.pinot.geo.index.harness.Space;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Null and empty rows. */
class NullTest {

  @TempDir Path dir;

  /** Row 1 is at the origin, 2 is null, 3 is empty and 4 is far away. */
  @ParameterizedTest(name = "{0}, dictionary {1}, null vectors {2}")
  @CsvSource({
    "SPHERE, false, true",
    "SPHERE, true, false",
    "PLANE, true, true",
    "PLANE, false, false"
  })
  void nullMatchesNeitherAPredicateNorItsNegation(
      Space space, boolean dictionary, boolean vectors) {
    TableSpec spec = TableSpec.resolutions(5).dictionary(dictionary).nullVectors(vectors);
    String origin = space.point(0, 0).sql();
    String box = space.box(-1, -1, 1, 1).sql();
    try (Tables tables = new Tables(dir, spec)) {
      tables.consume(Row.parse(space, "0 0", "null", "POINT EMPTY", "20 20"));
      for (int state = 0; state < 2; state++) {
        expect(tables, "ST_Distance(loc, " + origin + ") < 5", "1", "4");
        expect(tables, "ST_Distance(loc, " + origin + ") > 5", "4", "1");
        expect(tables, "ST_Distance(loc, " + origin + ") >= 0", "14", "");
        expect(tables, "ST_Distance(loc, " + origin + ") < -1", "", "14");
        expect(tables, "ST_Distance(loc, " + origin + ") <= reach", "1", "4");
        expect(tables, "ST_DWithin(loc, " + origin + ", 5)", "1", "34");
        expect(tables, "ST_Intersects(loc, " + box + ")", "1", "34");
        expect(tables, "ST_Disjoint(loc, " + box + ")", "34", "1");
        expect(tables, "ST_Contains(" + box + ", loc) = 0", "34", "1");
        expect(tables, "ST_X(loc) < 5", "1", "4");
        String nearest = "SELECT ST_Distance(loc, " + origin + ") d FROM t WHERE id < 4 ORDER BY d";
        assertEquals(List.of(0.0, Double.NaN, Double.NaN), tables.pinot().query(nearest).column(0));
        assertEquals(
            Arrays.asList(0.0, null, null),
            tables.pinot().query(Tables.NULL_HANDLING + nearest).column(0));
        tables.commit();
      }
    }
  }

  @Test
  void aFastCountUnderNotLeavesOutNullRows() {
    Population population = Population.city(3, SPHERE, Contents.POINTS).withBlanks(0.1);
    Condition near = Term.distanceTo(SPHERE.point(13.4, 52.5)).is("%s < 9000", d -> d < 9000);
    Condition kind = Condition.of("kind = 3", row -> row.kind() == 3);
    try (Tables tables = new Tables(dir, TableSpec.resolutions(7)).add(population.next(1000))) {
      for (Condition where :
          List.of(
              near,
              near.or(kind),
              near.and(kind),
              near.not().and(kind),
              near.and(kind).or(kind.not()))) {
        tables.checkServed(Question.count(where.not()), INDEX);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Space.class)
  void segmentsWithNoRowsOrOnlyBlankOnes(Space space) {
    Population population = Population.city(4, space, Contents.POINTS).withBlanks(1);
    try (Scenario scenario = new Scenario(dir, population, TableSpec.resolutions(5, 9))) {
      scenario.checkRandomQueries(8);
      scenario.add(0).checkRandomQueries(8);
      scenario.add(1).add(100).consume(100).checkRandomQueries(20);
      population.withBlanks(0);
      scenario.consume(1).checkRandomQueries(20);
    }
  }

  /** The ids, one digit each, for which the predicate is true and for which it is false. */
  private static void expect(Tables tables, String sql, String isTrue, String isFalse) {
    Condition condition =
        Condition.of(
            sql,
            row -> {
              String id = Integer.toString(row.id());
              return (isTrue + isFalse).contains(id) ? (Boolean) isTrue.contains(id) : null;
            });
    for (Condition where : List.of(condition, condition.not())) {
      tables.check(Question.ids(where));
      tables.check(Question.count(where));
    }
  }
}
