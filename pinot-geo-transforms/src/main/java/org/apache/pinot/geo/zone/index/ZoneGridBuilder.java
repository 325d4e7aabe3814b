package org.apache.pinot.geo.zone.index;

import static org.apache.pinot.geo.zone.index.ZoneGrid.BITS;
import static org.apache.pinot.geo.zone.index.ZoneGrid.LISTED;
import static org.apache.pinot.geo.zone.index.ZoneGrid.SETTLED;
import static org.apache.pinot.geo.zone.index.ZoneGrid.SPLIT;

import it.unimi.dsi.fastutil.ints.Int2IntOpenCustomHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntHash;
import java.util.Arrays;
import org.apache.pinot.geo.geometry.Box;
import org.apache.pinot.geo.geometry.Side;

/**
 * Splits squares until the grid's memory is spent. Those that are largest beside their zones go
 * first, so a city's blocks get as many squares each as the countries round them.
 */
final class ZoneGridBuilder {
  /** 64 kB, however small the shapes. */
  private static final int MIN_INTS = 1 << 14;

  /** 48 MB, which takes a few seconds to fill. */
  private static final int MAX_INTS = 12 << 20;

  /** Urgency is a logarithm: squares under 2^-10 of their zones are left as they are. */
  private static final int LEAST_URGENCY = -10;

  private static final int URGENCIES = 64;

  private final ZoneShapes shapes;
  private final Box extent;
  private final double scale;
  private final double padding;
  private final float[] spans;
  private final IntArrayList squares = IntArrayList.wrap(new int[16]);

  /** The hash map takes the list at 0 for its null, so that one is empty and never used. */
  private final IntArrayList lists = IntArrayList.of(ZoneGrid.end(ZoneIndex.NONE));

  private final Int2IntOpenCustomHashMap knownLists = new Int2IntOpenCustomHashMap(new SameZones());

  /** For each block of 16 squares: its column, its row, and the bits of each square's side. */
  private final IntArrayList blocks = IntArrayList.of(0, 0, BITS);

  /** The squares that could be split, by urgency. */
  private final IntArrayList[] waiting = new IntArrayList[URGENCIES];

  private ZoneGridBuilder(ZoneShapes shapes) {
    this.shapes = shapes;
    extent = shapes.extent();
    double side = Math.max(1e-9, Math.max(extent.width(), extent.height()));
    scale = (1 << BITS) / side;
    // Past the few roundings that could put a point in the square beside its own.
    padding = 8 * Math.ulp(Math.abs(extent.minX) + Math.abs(extent.minY) + side);
    spans = new float[shapes.size()];
    Arrays.setAll(waiting, urgency -> new IntArrayList());
  }

  static ZoneGrid build(ZoneShapes shapes) {
    return new ZoneGridBuilder(shapes).build();
  }

  private ZoneGrid build() {
    int start = lists.size();
    for (int zone : shapes.present()) {
      lists.add(zone);
      spans[zone] = (float) Math.min(shapes.span(zone), (1 << BITS) / scale);
    }
    close(0, start, ZoneIndex.NONE, BITS);
    long budget = Math.max(MIN_INTS, Math.min(MAX_INTS, shapes.spareBytes() / Integer.BYTES));
    for (int urgency = URGENCIES - 1;
        urgency >= 0 && Double.isFinite(padding * padding);
        urgency--) {
      IntArrayList next = waiting[urgency];
      // A square may queue its children behind itself.
      for (int i = 0; i < next.size() && squares.size() + lists.size() < budget; i++) {
        split(next.getInt(i));
      }
      waiting[urgency] = new IntArrayList();
    }
    return new ZoneGrid(shapes, scale, squares.toIntArray(), lists.toIntArray());
  }

  private void split(int slot) {
    int block = 3 * (slot / 16);
    int bits = blocks.getInt(block + 2);
    int column = blocks.getInt(block) + ((slot & 3) << bits);
    int row = blocks.getInt(block + 1) + (((slot >> 2) & 3) << bits);
    int list = squares.getInt(slot) >> 2;
    int first = squares.size();
    squares.set(slot, ZoneGrid.square(SPLIT, first));
    squares.addElements(first, new int[16]);
    blocks.addElements(blocks.size(), new int[] {column, row, bits - 2});
    int step = 1 << (bits - 2);
    Box box = new Box();
    for (int child = 0; child < 16; child++) {
      int west = column + (child & 3) * step;
      int south = row + (child >> 2) * step;
      box.set(
          extent.minX + west / scale - padding,
          extent.minY + south / scale - padding,
          extent.minX + (west + step) / scale + padding,
          extent.minY + (south + step) / scale + padding);
      narrow(list, box, first + child, bits - 2);
    }
  }

  /** Gives a square what its parent's list comes to within its box. */
  private void narrow(int list, Box box, int slot, int bits) {
    int start = lists.size();
    for (int at = list; ; at++) {
      int zone = lists.getInt(at);
      Side side = zone < 0 ? Side.INSIDE : shapes.side(zone, box);
      if (side == Side.INSIDE) {
        close(slot, start, zone < 0 ? ZoneGrid.end(zone) : zone, bits);
        return;
      }
      if (side == Side.UNSURE) {
        lists.add(zone);
      }
    }
  }

  /** Ends the list begun at {@code start}, and makes it a square's. */
  private void close(int slot, int start, int otherwise, int bits) {
    int count = lists.size() - start;
    if (count == 0) {
      squares.set(slot, ZoneGrid.square(SETTLED, otherwise));
      return;
    }
    float least = Float.MAX_VALUE;
    for (int at = start; at < lists.size(); at++) {
      least = Math.min(least, spans[lists.getInt(at)]);
    }
    lists.add(ZoneGrid.end(otherwise));
    int list = knownLists.computeIfAbsent(start, same -> same);
    if (list != start) {
      lists.size(start);
    }
    squares.set(slot, ZoneGrid.square(LISTED, list));
    int urgency = Math.getExponent((1 << bits) / scale / least * Math.sqrt(count)) - LEAST_URGENCY;
    if (bits > 0 && urgency >= 0) {
      waiting[Math.min(urgency, URGENCIES - 1)].add(slot);
    }
  }

  /** Compares lists by what they hold, so that the squares along one edge share one. */
  private final class SameZones implements IntHash.Strategy {
    @Override
    public int hashCode(int list) {
      int hash = 0;
      do {
        hash = hash * 0x9E3779B1 + lists.getInt(list);
      } while (lists.getInt(list++) >= 0);
      return hash;
    }

    @Override
    public boolean equals(int a, int b) {
      while (lists.getInt(a) >= 0 && lists.getInt(a) == lists.getInt(b)) {
        a++;
        b++;
      }
      return lists.getInt(a) == lists.getInt(b);
    }
  }
}
