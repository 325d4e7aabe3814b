package org.apache.pinot.geo.benchmark.join;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.pinot.geo.benchmark.data.Shapes;
import org.apache.pinot.segment.local.utils.GeometryUtils;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** Made-up zones that share ragged borders and fill a box, as census blocks do. */
public final class Tiles {
  private Tiles() {}

  /** About {@code count} of them. */
  public static Shapes of(Envelope box, int count, int vertices) {
    int across = (int) Math.ceil(Math.sqrt(count));
    int perSide = vertices / 4;
    return Shapes.of(
        "tiles of " + vertices + " vertices",
        IntStream.range(0, count)
            .mapToObj(tile -> tile(box, tile % across, tile / across, across, perSide)));
  }

  private static Geometry tile(Envelope box, int column, int row, int across, int perSide) {
    Coordinate[] ring = new Coordinate[4 * perSide + 1];
    for (int i = 0; i < ring.length; i++) {
      int east = Math.min(i, perSide) - Math.max(0, Math.min(i - 2 * perSide, perSide));
      int north = Math.max(0, Math.min(i - perSide, perSide)) - Math.max(0, i - 3 * perSide);
      long x = (long) column * perSide + east;
      long y = (long) row * perSide + north;
      // Seeded by the place, so that both neighbours move a shared vertex alike.
      SplittableRandom random = new SplittableRandom(x * 1_000_003 + y);
      double steps = (double) across * perSide;
      ring[i] =
          new Coordinate(
              box.getMinX()
                  + box.getWidth() * (x + random.nextDouble(-0.2, 0.2) + wave(y, perSide)) / steps,
              box.getMinY()
                  + box.getHeight()
                      * (y + random.nextDouble(-0.2, 0.2) + wave(x, perSide))
                      / steps);
    }
    return GeometryUtils.GEOMETRY_FACTORY.createPolygon(ring);
  }

  private static double wave(long step, int perSide) {
    return 0.08 * perSide * Math.sin(4.0 * step / perSide);
  }
}
