package org.apache.pinot.geo.h3;

import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.uber.h3core.PolygonToCellsFlags;
import com.uber.h3core.util.LatLng;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.pinot.geo.function.Distances;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.h3.Cover.Mode;
import org.apache.pinot.geo.sphere.UnitVectors;
import org.apache.pinot.geo.testing.Places;
import org.apache.pinot.spi.utils.JsonUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

class CoverTest {
  private static Shape shape(String wkt, boolean geography) throws ParseException {
    return Shape.of(new WKTReader().read(wkt), geography);
  }

  static Shape randomShape(Random random, Coordinate place, double degrees, boolean geography) {
    return Shape.of(Places.shape(random, place, degrees, geography), geography).asConstant();
  }

  private static Set<Long> cover(Shape shape, int resolution, Mode mode) {
    return LongStream.of(Cover.cells(shape, resolution, mode)).boxed().collect(Collectors.toSet());
  }

  private static long cell(Coordinate at, int resolution) {
    return H3_CORE.latLngToCell(at.y, at.x, resolution);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void coversMissNoPointAndFullCellsHoldNoOther(boolean geography) {
    int matches = 0;
    int inFullCells = 0;
    for (int seed = 0; seed < 250; seed++) {
      Random random = new Random(seed);
      int resolution = seed % 16;
      double size = Math.min(40, Places.edgeDegrees(resolution) * random.nextDouble(0.05, 6));
      Coordinate place = Places.awkward(random);
      Shape shape = randomShape(random, place, size, geography);
      Set<Long> touched = cover(shape, resolution, Mode.OVERLAPPING);
      Set<Long> full = cover(shape, resolution, Mode.FULL);
      String where = "seed " + seed + ": " + shape.geometry();
      assertTrue(cover(shape, resolution, Mode.OVERLAPPING_BBOX).containsAll(touched), where);
      for (Coordinate on : alongEdges(shape, random)) {
        assertTrue(touched.contains(cell(on, resolution)), where + " at " + on);
      }
      for (int i = 0; i < 200; i++) {
        Coordinate at = Places.near(random, place, size * 1.2, geography);
        boolean meets = Distances.within(shape, Shape.point(at.x, at.y, geography), 0);
        long cell = cell(at, resolution);
        assertTrue(meets ? touched.contains(cell) : !full.contains(cell), where + " at " + at);
        matches += meets ? 1 : 0;
        inFullCells += full.contains(cell) ? 1 : 0;
      }
    }
    assertTrue(matches > 5000 && inFullCells > 500, matches + " and " + inFullCells);
  }

  private static List<Coordinate> alongEdges(Shape shape, Random random) {
    Coordinate[] vertices = shape.geometry().getCoordinates();
    List<Coordinate> points = new ArrayList<>(List.of(vertices));
    for (int i = 0; shape.isLineal() && i < 300; i++) {
      Coordinate a = vertices[i % 2];
      Coordinate b = vertices[i % 2 + 1];
      double t = random.nextDouble();
      points.add(
          shape.isGeography()
              ? UnitVectors.place(UnitVectors.of(a).mul(t).add(UnitVectors.of(b).mul(1 - t)))
              : new Coordinate(a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)));
    }
    return points;
  }

  @Test
  void everyCornerOfACellIsFoundFromItsPoint() {
    Random random = new Random(3);
    for (int i = 0; i < 400; i++) {
      int resolution = i % 16;
      long cell = cell(Places.awkward(random), resolution);
      for (LatLng corner : H3_CORE.cellToBoundary(cell)) {
        Shape point = Shape.point(corner.lng, corner.lat, i % 32 < 16);
        assertTrue(
            cover(point, resolution, Mode.OVERLAPPING_BBOX).contains(cell), Cells.name(cell));
      }
    }
  }

  @Test
  void ordinaryPolygonsGetTheLibrarysCells() {
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      Coordinate place = new Coordinate(random.nextDouble(-170, 170), random.nextDouble(-60, 60));
      Shape shape = randomShape(random, place, Places.edgeDegrees(9) * 8, false);
      if (shape.geometry() instanceof Polygon polygon && polygon.getNumInteriorRing() == 0) {
        List<LatLng> ring =
            Stream.of(polygon.getCoordinates()).map(at -> new LatLng(at.y, at.x)).toList();
        assertEquals(
            Set.copyOf(H3_CORE.polygonToCells(ring, List.of(), 9)), cover(shape, 9, Mode.CENTER));
        for (Mode mode : List.of(Mode.FULL, Mode.OVERLAPPING)) {
          PolygonToCellsFlags flag =
              PolygonToCellsFlags.valueOf("containment_" + mode.name().toLowerCase(Locale.ROOT));
          Set<Long> differing =
              new HashSet<>(H3_CORE.polygonToCellsExperimental(ring, List.of(), 9, flag));
          cover(shape, 9, mode).stream()
              .filter(cell -> !differing.remove(cell))
              .toList()
              .forEach(differing::add);
          // Only a cell that the boundary all but touches may differ.
          for (long cell : differing) {
            double gap = Outlines.planar(cell).distance(polygon.getBoundary());
            assertTrue(
                gap > 0 && gap < Places.edgeDegrees(9) / 1000,
                "seed " + seed + " " + mode + " " + gap);
          }
        }
      }
    }
  }

  @Test
  void knownTraps() throws ParseException {
    Shape thin = shape("POLYGON ((10 50, 11 50, 11 50.0001, 10 50.0001, 10 50))", false);
    assertTrue(cover(thin, 6, Mode.OVERLAPPING).contains(Cells.at(10.9, 50.00005, 6)));
    String wide = "POLYGON ((-100 -10, 100 -10, 100 10, -100 10, -100 -10))";
    for (Mode mode : Mode.values()) {
      for (boolean geography : List.of(false, true)) {
        Set<Long> cells = cover(shape(wide, geography), 2, mode);
        assertEquals(!geography, cells.contains(Cells.at(0, 0, 2)));
        assertEquals(geography, cells.contains(Cells.at(170, 0, 2)));
      }
    }
    Shape world = shape("POLYGON ((-180 -90, 180 -90, 180 90, -180 90, -180 -90))", false);
    assertEquals(H3_CORE.getNumCells(2), cover(world, 2, Mode.OVERLAPPING).size());
    assertEquals(H3_CORE.getNumCells(2), cover(world, 2, Mode.CENTER).size());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "POLYGON ((0 0, 9 0, 9 9, 0 0))    | 10 | limit of 1000000 cells",
        "LINESTRING (0 0, 90 40)           | 15 | limit of 100000 cells",
        "LINESTRING (0 0, 500000 6000000)  |  3 | beyond longitude",
        "POINT (1 1)                       | 16 | resolution 16"
      })
  void refusals(String wkt, int resolution, String cause) throws ParseException {
    Shape shape = shape(wkt, false);
    String message =
        assertThrows(GeoException.class, () -> Cover.cells(shape, resolution, Mode.OVERLAPPING))
            .getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void planarCellsTileTheMap() {
    for (int resolution = 0; resolution <= 1; resolution++) {
      double area = 0;
      for (long cell : H3_CORE.uncompactCells(H3_CORE.getRes0Cells(), resolution)) {
        Geometry outline = Outlines.planar(cell);
        LatLng center = H3_CORE.cellToLatLng(cell);
        assertTrue(outline.isValid(), Cells.name(cell));
        assertTrue(outline.covers(Outlines.point(center, false).geometry()), Cells.name(cell));
        area += outline.getArea();
      }
      assertEquals(360 * 180, area, 1e-6);
    }
  }

  @Test
  void outlinesHoldTheirCellsAndNoOthers() {
    for (int seed = 0; seed < 100; seed++) {
      Random random = new Random(seed);
      int resolution = 1 + seed % 12;
      long origin = cell(Places.awkward(random), resolution);
      Set<Long> cells =
          new HashSet<>(seed % 3 == 0 ? H3_CORE.gridRing(origin, 2) : H3_CORE.gridDisk(origin, 2));
      cells.removeIf(cell -> random.nextInt(8) == 0);
      Geometry planar = Outlines.planar(cells);
      assertTrue(planar.isValid(), "seed " + seed);
      for (Shape outline : List.of(Outlines.geography(cells), Shape.of(planar, false))) {
        assertEquals(cells, cover(outline, resolution, Mode.CENTER), "seed " + seed);
      }
    }
    Set<Long> most = new HashSet<>(H3_CORE.getRes0Cells());
    most.remove(Cells.at(0, 0, 0));
    assertThrows(GeoException.class, () -> Outlines.geography(most));
    assertThrows(GeoException.class, () -> Outlines.geography(Set.copyOf(H3_CORE.getRes0Cells())));
  }

  @Test
  void chipsAddUpToTheShape() throws Exception {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      int resolution = seed % 8;
      Shape shape =
          randomShape(random, Places.awkward(random), 4 * Places.edgeDegrees(resolution), false);
      double area = 0;
      for (String text : Tessellation.chips(shape, resolution)) {
        JsonNode chip = JsonUtils.stringToJsonNode(text);
        double chipArea = shape(chip.get("chip").asText(), false).geometry().getArea();
        double cellArea = Outlines.planar(chip.get("cellid").asLong()).getArea();
        assertEquals(chip.get("core").asBoolean(), chipArea > cellArea * (1 - 1e-9), text);
        area += chipArea;
      }
      assertEquals(shape.geometry().getArea(), area, area * 1e-8, "seed " + seed);
    }
  }

  @Test
  void wideDisksRoundAPentagonAreTheLibrarys() {
    for (long origin : List.of(0x85080003fffffffL, 0x881f1d48b7fffffL, 0x8001fffffffffffL)) {
      assertEquals(Set.copyOf(H3_CORE.gridDisk(origin, 20)), Set.copyOf(Disks.disk(origin, 20)));
      assertEquals(
          Set.copyOf(H3_CORE.gridDiskDistances(origin, 20).get(20)),
          Set.copyOf(Disks.ring(origin, 20)));
    }
  }
}
