package org.apache.pinot.geo.partition;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pinot.geo.footprint.Footprint;
import org.apache.pinot.geo.function.Distances;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.testing.Places;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;

class PartitionLayoutTest {
  /** Nine in ten within a kilometre of one place. */
  private static Coordinate[] skewed(Random random, Coordinate city, int count) {
    return Stream.generate(
            () -> Places.near(random, city, random.nextInt(10) == 0 ? 80 : 0.01, true))
        .limit(count)
        .toArray(Coordinate[]::new);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 100})
  void partitionsOfSkewedRowsAreBalanced(int partitions) {
    Random random = new Random(partitions);
    Coordinate city = new Coordinate(-73.98, 40.75);
    PartitionLayout layout = PartitionLayout.of(skewed(random, city, 200 * partitions), partitions);
    int[] counts = new int[layout.size()];
    Stream.of(skewed(random, city, 1000 * partitions))
        .forEach(row -> counts[layout.partitionOf(row.x, row.y)]++);
    assertEquals(partitions, counts.length);
    assertTrue(
        IntStream.of(counts).allMatch(count -> count > 700 && count < 1300),
        Arrays.toString(counts));
  }

  @Test
  void aSampleOfOneSpotStillGivesALayout() {
    Coordinate[] sample =
        Stream.generate(() -> new Coordinate(180, 90)).limit(50).toArray(Coordinate[]::new);
    PartitionLayout layout = PartitionLayout.of(sample, 8);
    int partition = layout.partitionOf(180, 90);
    assertTrue(
        IntStream.of(layout.partitionsOf(Footprint.of(Shape.point(0, 90, true), 0)))
            .anyMatch(each -> each == partition));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRegionsPartitionsHoldEveryMatchAndFewOthers(boolean geography) {
    int listed = 0;
    int needed = 0;
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      Coordinate place = Places.awkward(random);
      Coordinate[] rows =
          Stream.generate(() -> Places.near(random, place, 5, geography))
              .limit(2000)
              .toArray(Coordinate[]::new);
      PartitionLayout layout = PartitionLayout.of(rows, 50);
      Shape region =
          Shape.of(
                  Places.shape(random, rows[random.nextInt(rows.length)], 1.5, geography),
                  geography)
              .asConstant();
      double distance = random.nextInt(2) * (geography ? 50_000 : 0.5);
      List<Integer> partitions =
          IntStream.of(layout.partitionsOf(Footprint.of(region, distance))).boxed().toList();
      Set<Integer> matching =
          Stream.concat(Stream.of(rows), Stream.of(region.geometry().getCoordinates()))
              .filter(
                  row -> Distances.within(region, Shape.point(row.x, row.y, geography), distance))
              .map(row -> layout.partitionOf(row.x, row.y))
              .collect(Collectors.toSet());
      assertTrue(partitions.containsAll(matching), "seed " + seed);
      listed += partitions.size();
      needed += matching.size();
    }
    assertTrue(listed < 1.6 * needed, listed + " listed for " + needed);
  }
}
