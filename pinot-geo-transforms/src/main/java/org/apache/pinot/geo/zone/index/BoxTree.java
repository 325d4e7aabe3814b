package org.apache.pinot.geo.zone.index;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * Finds the boxes near a box, nearest first. Boxes have three dimensions (min x, y, z, then max),
 * so that the sphere needs no special case at the poles or the 180th meridian. Immutable.
 */
final class BoxTree {
  private static final int LEAF_ITEMS = 8;
  private static final int BOX = 6;

  /** Is shown each item whose box is within reach, and says how far to reach from then on. */
  interface Visitor {
    double visit(int item);
  }

  private final int[] items;
  private final float[] itemBoxes;

  /** The children of node n are 2n and 2n + 1, and each has half of its items. */
  private final float[] nodeBoxes;

  BoxTree(int[] given, IntFunction<double[]> boxOf) {
    items = given.clone();
    itemBoxes = new float[BOX * (Arrays.stream(items).max().orElse(0) + 1)];
    for (int item : items) {
      double[] box = boxOf.apply(item);
      for (int axis = 0; axis < 3; axis++) {
        itemBoxes[BOX * item + axis] = Math.nextDown((float) box[axis]);
        itemBoxes[BOX * item + axis + 3] = Math.nextUp((float) box[axis + 3]);
      }
    }
    int leaves = 1;
    while (leaves * LEAF_ITEMS < items.length) {
      leaves *= 2;
    }
    nodeBoxes = new float[BOX * 2 * leaves];
    build(1, 0, items.length);
  }

  private void build(int node, int from, int to) {
    int widest = 0;
    double widestSpread = -1;
    for (int axis = 0; axis < 3; axis++) {
      float min = Float.POSITIVE_INFINITY;
      float max = Float.NEGATIVE_INFINITY;
      double lastMiddle = Double.NEGATIVE_INFINITY;
      double firstMiddle = Double.POSITIVE_INFINITY;
      for (int i = from; i < to; i++) {
        min = Math.min(min, itemBoxes[BOX * items[i] + axis]);
        max = Math.max(max, itemBoxes[BOX * items[i] + axis + 3]);
        firstMiddle = Math.min(firstMiddle, middle(items[i], axis));
        lastMiddle = Math.max(lastMiddle, middle(items[i], axis));
      }
      nodeBoxes[BOX * node + axis] = min;
      nodeBoxes[BOX * node + axis + 3] = max;
      if (lastMiddle - firstMiddle > widestSpread) {
        widest = axis;
        widestSpread = lastMiddle - firstMiddle;
      }
    }
    if (to - from > LEAF_ITEMS) {
      int axis = widest;
      IntArrays.quickSort(
          items, from, to, (a, b) -> Double.compare(middle(a, axis), middle(b, axis)));
      build(2 * node, from, (from + to) >>> 1);
      build(2 * node + 1, (from + to) >>> 1, to);
    }
  }

  private double middle(int item, int axis) {
    return ((double) itemBoxes[BOX * item + axis] + itemBoxes[BOX * item + axis + 3]) / 2;
  }

  void search(double[] box, double reach, Visitor visitor) {
    search(1, 0, items.length, box, reach, visitor);
  }

  private double search(int node, int from, int to, double[] box, double reach, Visitor visitor) {
    if (to - from <= LEAF_ITEMS) {
      for (int i = from; i < to; i++) {
        if (squaredGap(itemBoxes, items[i], box) <= reach * reach) {
          reach = visitor.visit(items[i]);
        }
      }
      return reach;
    }
    int middle = (from + to) >>> 1;
    double toLeft = squaredGap(nodeBoxes, 2 * node, box);
    double toRight = squaredGap(nodeBoxes, 2 * node + 1, box);
    boolean left = toLeft <= toRight;
    for (int turn = 0; turn < 2 && (left ? toLeft : toRight) <= reach * reach; turn++) {
      reach =
          left
              ? search(2 * node, from, middle, box, reach, visitor)
              : search(2 * node + 1, middle, to, box, reach, visitor);
      left = !left;
    }
    return reach;
  }

  private static double squaredGap(float[] boxes, int index, double[] box) {
    double sum = 0;
    for (int axis = 0; axis < 3; axis++) {
      double before = boxes[BOX * index + axis] - box[axis + 3];
      double after = box[axis] - boxes[BOX * index + axis + 3];
      double gap = before > 0 ? before : after > 0 ? after : 0;
      sum += gap * gap;
    }
    return sum;
  }
}
