package org.apache.pinot.geo.index;

import static org.apache.pinot.geo.index.harness.Condition.NONE;
import static org.apache.pinot.geo.index.harness.Space.PLANE;
import static org.apache.pinot.geo.index.harness.Space.SPHERE;
import static org.apache.pinot.geo.index.harness.Tables.INDEX;

import com.uber.h3core.LengthUnit;
import com.uber.h3core.util.LatLng;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pinot.geo.index.harness.BruteForce;
import org.apache.pinot.geo.index.harness.Condition;
import org.apache.pinot.geo.index.harness.Conditions.Form;
import org.apache.pinot.geo.index.harness.Dice;
import org.apache.pinot.geo.index.harness.Figure;
import org.apache.pinot.geo.index.harness.Nearest;
import org.apache.pinot.geo.index.harness.Population;
import org.apache.pinot.geo.index.harness.Population.Contents;
import org.apache.pinot.geo.index.harness.Question;
import org.apache.pinot.geo.index.harness.Question.Grouping;
import org.apache.pinot.geo.index.harness.Row;
import org.apache.pinot.geo.index.harness.Scenario;
import org.apache.pinot.geo.index.harness.Space;
import org.apache.pinot.geo.index.harness.TableSpec;
import org.apache.pinot.geo.index.harness.Tables;
import org.apache.pinot.geo.index.harness.Term;
import org.apache.pinot.geo.index.harness.World;
import org.apache.pinot.geo.index.harness.World.Terrain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Geometry;

/** Every form of predicate, where maps and arithmetic are at their worst. */
class PredicateTest {
  @TempDir Path dir;

  static IntStream resolutions() {
    return IntStream.rangeClosed(0, 15);
  }

  @ParameterizedTest(name = "resolution {0}")
  @MethodSource("resolutions")
  void pointsAtEveryResolution(int resolution) {
    for (Space space : Space.values()) {
      World world = new World(new Dice(2L * resolution + space.ordinal()), space, Terrain.AWKWARD);
      TableSpec spec = TableSpec.resolutions(resolution).dictionary(resolution % 3 == 0);
      checkEveryForm(new Population(world, Contents.POINTS), spec, 1200, 1);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "SPHERE, AWKWARD, SHAPES",
    "SPHERE, AWKWARD, MIXED",
    "PLANE, AWKWARD, SHAPES",
    "PLANE, AWKWARD, MIXED",
    "PLANE, UNBOUNDED, POINTS",
    "PLANE, UNBOUNDED, MIXED"
  })
  void shapesAndFarCoordinates(Space space, Terrain terrain, Contents contents) {
    World world = new World(new Dice(100 + contents.ordinal()), space, terrain);
    checkEveryForm(new Population(world, contents), TableSpec.resolutions(5, 9), 400, 3);
  }

  @ParameterizedTest
  @EnumSource(Space.class)
  void manyRowsOnOnePointFallOnTheSameSideOfAnEdge(Space space) {
    Figure crowd = space.point(13.4, 52.5);
    List<Figure> figures = new ArrayList<>(Collections.nCopies(3000, crowd));
    figures.set(1234, space.point(Math.nextUp(13.4), 52.5));
    figures.set(2345, space.point(Math.nextDown(13.4), 52.5));
    Term<Double> distance = Term.distanceTo(space.point(13.39, 52.5));
    double edge = distance.value().apply(new Row(0, crowd));
    try (Tables tables = new Tables(dir, TableSpec.resolutions(9)).add(Row.of(figures))) {
      tables.checkServed(Question.count(distance.is("%s < " + edge, d -> d < edge)), INDEX);
      tables.checkServed(Question.ids(distance.is("%s <= " + edge, d -> d <= edge)), INDEX);
      tables.checkIds("ST_Contains(" + space.box(13.4, 52, 14, 53).sql() + ", loc) = 1", 1235);
      tables.checkIds("ST_X(loc) < 13.4", 2346);
      tables.check(Nearest.of(crowd, NONE, 10));
    }
  }

  /**
   * Cells are smallest and least regular there, which strains a ring and any shortcut to a cell.
   */
  @ParameterizedTest(name = "resolution {0}")
  @ValueSource(ints = {0, 1, 2, 5, 8, 11, 14, 15})
  void circlesOfAboutOneCellRoundAPentagon(int resolution) {
    Dice dice = new Dice(resolution);
    long pentagon = dice.among(List.copyOf(BruteForce.H3.getPentagons(resolution)));
    LatLng middle = BruteForce.H3.cellToLatLng(pentagon);
    double edge = BruteForce.H3.getHexagonEdgeLengthAvg(resolution, LengthUnit.m);
    double degrees = Math.min(25, 2.5 * edge / 111_000);
    Supplier<Figure> nearby =
        () ->
            SPHERE.point(
                Math.IEEEremainder(middle.lng + degrees * dice.between(-2, 2), 360),
                middle.lat + degrees * dice.between(-1, 1));
    List<Row> rows = Row.of(Stream.generate(nearby).limit(4000).toList());
    try (Tables tables = new Tables(dir, TableSpec.resolutions(resolution)).add(rows)) {
      tables.check(Question.heatMap(resolution, Grouping.SUM, NONE), false);
      for (int i = 0; i < 25; i++) {
        double radius = edge * dice.between(0.5, 1);
        Condition near = Term.distanceTo(nearby.get()).is("%s < " + radius, d -> d < radius);
        tables.check(Question.count(near), false);
      }
    }
  }

  @Test
  void aPointAtInfinityIsFarFromALargeCollection() {
    Geometry disc = PLANE.point(0, 0).geometry().buffer(1, 30);
    Figure large = PLANE.of(disc.getFactory().createGeometryCollection(new Geometry[] {disc}));
    List<Figure> points =
        List.of(PLANE.point(0, 0), PLANE.point(0, 1e200), PLANE.point(Double.POSITIVE_INFINITY, 0));
    try (Tables tables = new Tables(dir, TableSpec.resolutions(5)).add(Row.of(points))) {
      tables.checkIds(Term.distanceTo(large).sql() + " < 5", 1);
    }
  }

  private void checkEveryForm(Population population, TableSpec spec, int rows, int rounds) {
    try (Scenario scenario = new Scenario(dir, population.withBlanks(0.03), spec)) {
      scenario.add(rows).consume(rows / 4);
      for (int round = 0; round < rounds; round++) {
        for (Form form : scenario.conditions().forms()) {
          Condition condition = scenario.conditions().of(form);
          boolean nullHandling = scenario.world().dice().oneIn(2);
          scenario.tables().check(Question.ids(condition), nullHandling);
          scenario.tables().check(Question.count(condition.not()), !nullHandling);
        }
      }
    }
  }
}
