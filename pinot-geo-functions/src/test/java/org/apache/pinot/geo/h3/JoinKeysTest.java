package org.apache.pinot.geo.h3;

import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.uber.h3core.util.LatLng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.pinot.geo.function.CellJoins;
import org.apache.pinot.geo.function.Distances;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.testing.Places;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;

/** Runs the documented hash joins on the keys, beside the nested loop. */
class JoinKeysTest {
  private record Pair(int left, int right) {}

  /** One random join. */
  private static final class Trial {
    final Random random;
    final boolean geography;
    final int resolution;
    final Coordinate place;
    final double size;
    final double distance;
    final long[] dense;

    Trial(int seed, boolean geography) {
      this.geography = geography;
      random = new Random(seed);
      resolution = seed % 12;
      place = Places.awkward(random);
      size = Math.min(25, Places.edgeDegrees(resolution) * random.nextDouble(0.2, 6));
      distance = random.nextBoolean() ? 0 : random.nextDouble(size) * (geography ? 111_000 : 1);
      long hot = Cells.at(place.x, place.y, 15);
      dense =
          IntStream.range(0, random.nextInt(3))
              .mapToLong(step -> H3_CORE.cellToParent(hot, resolution + 2 * step))
              .toArray();
    }

    List<Shape> shapes(int count) {
      return Stream.generate(
              () ->
                  CoverTest.randomShape(
                      random, Places.near(random, place, size, geography), size, geography))
          .limit(count)
          .toList();
    }

    List<Pair> nestedLoop(List<Shape> left, List<Shape> right) {
      List<Pair> pairs = new ArrayList<>();
      for (int r = 0; r < right.size(); r++) {
        for (int l = 0; l < left.size(); l++) {
          if (Distances.within(left.get(l), right.get(r), distance)) {
            pairs.add(new Pair(l, r));
          }
        }
      }
      return pairs;
    }
  }

  private static List<Pair> sorted(List<Pair> pairs) {
    return pairs.stream()
        .sorted(Comparator.comparingInt(Pair::right).thenComparingInt(Pair::left))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void shapesWithPoints(boolean geography) {
    int unrefined = 0;
    for (int seed = 0; seed < 120; seed++) {
      Trial trial = new Trial(seed, geography);
      List<Shape> shapes = trial.shapes(4);
      List<Shape> points =
          Stream.concat(
                  Stream.generate(
                          () -> Places.near(trial.random, trial.place, 3 * trial.size, geography))
                      .limit(300),
                  Stream.of(shapes.get(0).geometry().getCoordinates()))
              .map(at -> Shape.point(at.x, at.y, geography))
              .toList();
      Map<Long, List<Integer>> pointsByCell =
          IntStream.range(0, points.size())
              .boxed()
              .collect(
                  Collectors.groupingBy(
                      i -> CellJoins.key(points.get(i), trial.resolution, trial.dense)));
      List<Pair> pairs = new ArrayList<>();
      for (int l = 0; l < shapes.size(); l++) {
        for (long key :
            CellJoins.keys(shapes.get(l), trial.resolution, trial.distance, trial.dense)) {
          for (int r : pointsByCell.getOrDefault(CellJoins.cell(key), List.of())) {
            unrefined += CellJoins.isInside(key) ? 1 : 0;
            if (CellJoins.isInside(key)
                || Distances.within(shapes.get(l), points.get(r), trial.distance)) {
              pairs.add(new Pair(l, r));
            }
          }
        }
      }
      assertEquals(trial.nestedLoop(shapes, points), sorted(pairs), "seed " + seed);
    }
    assertTrue(unrefined > 3000, "pairs that needed no exact test: " + unrefined);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void shapesWithShapes(boolean geography) {
    for (int seed = 0; seed < 60; seed++) {
      Trial trial = new Trial(seed, geography);
      List<Shape> left = trial.shapes(5);
      List<Shape> right = trial.shapes(5);
      List<long[]> rightKeys =
          right.stream()
              .map(shape -> CellJoins.keys(shape, trial.resolution, 0, trial.dense))
              .toList();
      List<Pair> pairs = new ArrayList<>();
      for (int l = 0; l < left.size(); l++) {
        long[] keys = CellJoins.keys(left.get(l), trial.resolution, trial.distance, trial.dense);
        Set<Long> cells = LongStream.of(keys).mapToObj(CellJoins::cell).collect(Collectors.toSet());
        for (int r = 0; r < right.size(); r++) {
          for (long key : rightKeys.get(r)) {
            if (cells.contains(CellJoins.cell(key))
                && CellJoins.cell(key).equals(CellJoins.firstCell(keys, rightKeys.get(r)))
                && Distances.within(left.get(l), right.get(r), trial.distance)) {
              pairs.add(new Pair(l, r));
            }
          }
        }
      }
      assertEquals(trial.nestedLoop(left, right), sorted(pairs), "seed " + seed);
    }
  }

  @Test
  void aDenseCellIsSpreadOverManyKeys() {
    Random random = new Random(1);
    long city = Cells.at(-73.98, 40.75, 5);
    LatLng center = H3_CORE.cellToLatLng(city);
    Map<Long, Long> counts =
        Stream.generate(
                () -> Places.near(random, new Coordinate(center.lng, center.lat), 0.06, true))
            .limit(2000)
            .map(at -> CellJoins.key(Shape.point(at.x, at.y, true), 5, new long[] {city}))
            .collect(Collectors.groupingBy(key -> key, Collectors.counting()));
    assertTrue(counts.size() > 25 && Collections.max(counts.values()) < 500, counts.toString());
    assertThrows(GeoException.class, () -> new Levels(6, new long[] {city}));
  }
}
