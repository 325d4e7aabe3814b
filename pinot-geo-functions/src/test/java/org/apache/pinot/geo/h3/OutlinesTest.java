package org.apache.pinot.geo.h3;

import static org.apache.pinot.segment.local.utils.H3Utils.H3_CORE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.uber.h3core.AreaUnit;
import com.uber.h3core.util.LatLng;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.apache.pinot.geo.function.Measures;
import org.apache.pinot.geo.geometry.Members;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.plane.Plane;
import org.apache.pinot.geo.sphere.Globe;
import org.apache.pinot.geo.sphere.Sphere;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** Outlines of many cells at every resolution, by pentagons, poles and the 180th meridian too. */
class OutlinesTest {
  private static final int SEEDS = Integer.getInteger("seeds", 320);

  private static List<Long> disk(int resolution, Random random) {
    long origin =
        switch (random.nextInt(4)) {
          case 0 -> List.copyOf(H3_CORE.getPentagons(resolution)).get(random.nextInt(12));
          case 1 -> H3_CORE.latLngToCell(random.nextInt(-3, 4) * 30, 180, resolution);
          default ->
              H3_CORE.latLngToCell(
                  random.nextDouble(-90, 90), random.nextDouble(-180, 180), resolution);
        };
    return H3_CORE.gridDisk(origin, resolution == 0 ? 2 : 3);
  }

  @Test
  void aDiskHasNoSeams() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Set<Long> cells = new LinkedHashSet<>(disk(seed % 16, new Random(31L * seed * seed)));
      Geometry onSphere = Outlines.geography(cells).geometry();
      assertEquals(1, onSphere.getNumGeometries(), "seed " + seed);
      Geometry flat = Outlines.planar(cells);
      assertTrue(
          flat.getNumGeometries() == 1 || flat.getEnvelopeInternal().getWidth() == 360,
          "seed " + seed);
      for (Polygon polygon :
          Members.of(Members.collection(List.of(onSphere, flat)), Polygon.class)) {
        assertEquals(0, polygon.getNumInteriorRing(), "seed " + seed);
      }
    }
  }

  @Test
  void anOutlineHoldsJustItsCells() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(31L * seed * seed);
      List<Long> disk = disk(seed % 16, random);
      Set<Long> cells = new LinkedHashSet<>(disk);
      cells.removeIf(cell -> random.nextInt(3) == 0);
      Shape onSphere = Outlines.geography(cells).asConstant();
      Shape flat = Shape.of(Outlines.planar(cells), false).asConstant();
      for (long cell : disk) {
        LatLng center = H3_CORE.cellToLatLng(cell);
        assertEquals(
            cells.contains(cell),
            Globe.covers(onSphere, Outlines.point(center, true)),
            "seed " + seed);
        assertEquals(
            cells.contains(cell),
            Plane.covers(flat, Outlines.point(center, false)),
            "seed " + seed);
      }
      double area =
          cells.stream().mapToDouble(cell -> H3_CORE.cellArea(cell, AreaUnit.rads2)).sum()
              * Math.pow(Sphere.RADIUS_METERS, 2);
      assertEquals(area, Measures.area(onSphere), area * 1e-5, "seed " + seed);
    }
  }
}
