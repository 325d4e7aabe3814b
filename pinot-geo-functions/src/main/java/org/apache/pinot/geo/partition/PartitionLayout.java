package org.apache.pinot.geo.partition;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import org.apache.pinot.geo.footprint.Footprint;
import org.apache.pinot.geo.format.Excerpt;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Side;
import org.locationtech.jts.geom.Coordinate;

/**
 * Divides longitude and latitude into boxes that hold equal shares of a sample: a k-d tree, written
 * as text that a table config, a query and a stream producer can all carry.
 *
 * <p>The text is one cut per 8 hexadecimal digits, and n partitions have n - 1 cuts. Partitions
 * {@code from} to {@code to} (exclusive) are halved at {@code middle = (from + to) / 2} by cut
 * {@code middle - 1}, and places below the cut go to the lower half. A cut is the bits of a float,
 * whose last bit is 0 for a longitude and 1 for a latitude. It is read in place, so a layout costs
 * nothing to bind.
 */
public record PartitionLayout(String text) {
  public static final int MAX_PARTITIONS = 10_000;

  private static final int DIGITS = 8;

  public PartitionLayout {
    if (text.length() % DIGITS != 0) {
      throw malformed(text);
    }
  }

  /** Reorders the sample. */
  public static PartitionLayout of(Coordinate[] sample, int partitions) {
    if (partitions < 1 || partitions > MAX_PARTITIONS) {
      throw new GeoException(partitions + " partitions is not from 1 to " + MAX_PARTITIONS);
    }
    if (sample.length < partitions) {
      throw new GeoException(
          "a sample of %d places is too small for %d partitions"
              .formatted(sample.length, partitions));
    }
    StringBuilder text = new StringBuilder();
    divide(Arrays.asList(sample), 0, partitions, text);
    return new PartitionLayout(text.toString());
  }

  private static void divide(List<Coordinate> places, int from, int to, StringBuilder text) {
    if (to - from == 1) {
      return;
    }
    int middle = (from + to) / 2;
    int cut = places.isEmpty() ? 0 : cut(places, (double) (middle - from) / (to - from));
    int below = (int) places.stream().filter(place -> isBelow(cut, place.x, place.y)).count();
    divide(places.subList(0, below), from, middle, text);
    text.append(HexFormat.of().toHexDigits(cut));
    divide(places.subList(below, places.size()), middle, to, text);
  }

  /** Sorts the places along their longer side, and cuts it so that a share of them lie below. */
  private static int cut(List<Coordinate> places, double share) {
    Box box = new Box();
    places.forEach(place -> box.add(place.x, place.y));
    int axis = box.height() > box.width() * Math.cos(Math.toRadians(box.centerY())) ? 1 : 0;
    places.sort(Comparator.comparingDouble(place -> place.getOrdinate(axis)));
    float at = (float) places.get((int) (places.size() * share)).getOrdinate(axis);
    return (Float.floatToIntBits(at) & ~1) | axis;
  }

  public int size() {
    return text.length() / DIGITS + 1;
  }

  /** From 0 to one less than {@link #size}. */
  public int partitionOf(double longitude, double latitude) {
    int from = 0;
    int to = size();
    while (to - from > 1) {
      int middle = (from + to) / 2;
      if (isBelow(cutBefore(middle), longitude, latitude)) {
        to = middle;
      } else {
        from = middle;
      }
    }
    return from;
  }

  /** In order, every partition that could hold a point of the footprint. */
  public int[] partitionsOf(Footprint footprint) {
    IntArrayList found = new IntArrayList();
    collect(footprint, footprint.bounds(), 0, size(), found);
    return found.toIntArray();
  }

  private void collect(Footprint footprint, Box box, int from, int to, IntArrayList found) {
    if (box.minX > box.maxX || box.minY > box.maxY || !mayMeet(footprint, box, 8)) {
      return;
    }
    if (to - from == 1) {
      found.add(from);
      return;
    }
    int middle = (from + to) / 2;
    int cut = cutBefore(middle);
    double at = Float.intBitsToFloat(cut);
    collect(footprint, part(box, isLatitude(cut), at, false), from, middle, found);
    collect(footprint, part(box, isLatitude(cut), at, true), middle, to, found);
  }

  /** A footprint is vague about a long box, so it is asked about the halves too. */
  private static boolean mayMeet(Footprint footprint, Box box, int halvings) {
    Side side = footprint.side(box);
    if (side != Side.UNSURE || halvings == 0) {
      return side != Side.OUTSIDE;
    }
    boolean tall = box.height() > box.width();
    double at = tall ? box.centerY() : box.centerX();
    return mayMeet(footprint, part(box, tall, at, false), halvings - 1)
        || mayMeet(footprint, part(box, tall, at, true), halvings - 1);
  }

  private static Box part(Box box, boolean latitude, double at, boolean upper) {
    return new Box()
        .set(
            upper && !latitude ? Math.max(box.minX, at) : box.minX,
            upper && latitude ? Math.max(box.minY, at) : box.minY,
            !upper && !latitude ? Math.min(box.maxX, at) : box.maxX,
            !upper && latitude ? Math.min(box.maxY, at) : box.maxY);
  }

  private int cutBefore(int partition) {
    int cut;
    try {
      cut = HexFormat.fromHexDigits(text, (partition - 1) * DIGITS, partition * DIGITS);
    } catch (NumberFormatException e) {
      throw malformed(text);
    }
    if (!(Math.abs(Float.intBitsToFloat(cut)) < 181)) {
      throw malformed(text);
    }
    return cut;
  }

  private static boolean isLatitude(int cut) {
    return (cut & 1) == 1;
  }

  private static boolean isBelow(int cut, double longitude, double latitude) {
    return (isLatitude(cut) ? latitude : longitude) < Float.intBitsToFloat(cut);
  }

  private static GeoException malformed(String text) {
    return new GeoException(Excerpt.of(text) + " is not the whole text of a geoPartitionLayout");
  }
}
