package org.apache.pinot.geo.index.search;

import it.unimi.dsi.fastutil.longs.Long2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import org.apache.pinot.geo.index.region.RowTest;
import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.geo.index.store.RowList;
import org.apache.pinot.geo.index.store.SpatialIndex;
import org.apache.pinot.geo.index.store.Tree;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.IntIterator;
import org.roaringbitmap.buffer.MutableRoaringBitmap;

/** The labels of a column's rows, for a GROUP BY. Belongs to one thread. */
public final class Labels {
  /** Roughly how much cheaper a block is to label when a region rules most of it out. */
  private static final int NARROWING_GAIN = 4;

  private static final int LABELS_BETWEEN_CHECKPOINTS = 1 << 12;

  private final SpatialIndex index;
  private final Labeller labeller;
  private final StoredRows rows;
  private final @Nullable RowTest filter;

  /** For the rows from {@code start} to {@code end}: 0 if unknown, or a place in {@code runs}. */
  private int[] runOfRow = new int[0];

  private final LongArrayList runs = new LongArrayList();
  private int start;
  private int end;

  /** Rows that fail {@code filter} will not be asked for, so their runs are passed over. */
  public Labels(SpatialIndex index, Labeller labeller, StoredRows rows, @Nullable RowTest filter) {
    this.filter = filter;
    this.index = index;
    this.labeller = labeller;
    this.rows = rows;
  }

  /** How many rows have each label, mostly from the lengths of runs. */
  public Long2IntMap countAll() {
    Tally tally = new Tally();
    for (Block block : index.blocks()) {
      for (Tree tree : block.trees()) {
        rows.checkpoint();
        labeller.label(tree, tally.of(tree.rows()));
      }
      tally.add(Labeller.NONE, block.nulls().size());
      tally.unsure.add(block.irregular(), 0, block.irregular().size());
    }
    MutableRoaringBitmap toRead = tally.unsure.withTail(index);
    for (IntIterator each = toRead.getIntIterator(); each.hasNext(); ) {
      tally.add(labeller.label(rows.get(each.next())), 1);
    }
    tally.flush();
    return tally.counts;
  }

  /** Adds up neighbouring runs of one label before it goes to the table. */
  private final class Tally {
    /** Linked: Pinot copies the keys to a like table, which in hash order takes quadratic time. */
    final Long2IntLinkedOpenHashMap counts =
        new Long2IntLinkedOpenHashMap(
            index.blocks().stream().mapToInt(labeller::expectedLabels).max().orElse(0));

    final RowRuns unsure = new RowRuns();
    private long lastLabel;
    private int pending;
    private int flushes;

    Labeller.RunSink of(RowList ids) {
      return new Labeller.RunSink() {
        @Override
        public void accept(int from, int to, long label) {
          if (label == Labeller.UNSURE) {
            unsure.add(ids, from, to);
          } else {
            add(label, to - from);
          }
        }

        @Override
        public void acceptMasked(int from, long mask, long label) {
          add(label, Long.bitCount(mask));
        }
      };
    }

    void add(long label, int size) {
      if (label != lastLabel) {
        flush();
        lastLabel = label;
      }
      pending += size;
    }

    void flush() {
      if (pending > 0) {
        counts.addTo(lastLabel, pending);
        pending = 0;
      }
      if (++flushes % LABELS_BETWEEN_CHECKPOINTS == 0) {
        rows.checkpoint();
      }
    }
  }

  /** Labels a batch of ascending rows. */
  public long[] of(int[] batch, int size) {
    long[] into = new long[size];
    for (int i = 0; i < size; i++) {
      int row = batch[i];
      if (row >= end) {
        enterBlockOf(row, size - i, batch[size - 1]);
      }
      int run = row >= start && row < end ? runOfRow[row - start] : 0;
      into[i] = run == 0 ? labeller.label(rows.get(row)) : runs.getLong(run);
    }
    return into;
  }

  /** Labels the row's whole block, if the rest of the batch suggests that enough is wanted. */
  private void enterBlockOf(int row, int wanted, int lastWanted) {
    int sampled = Math.max(lastWanted - row + 1, 1 << 14);
    long advantage = (long) labeller.advantage() * (filter == null ? 1 : NARROWING_GAIN);
    if (row < index.tailStart() && wanted * advantage >= sampled) {
      for (Block block : index.blocks()) {
        if (block.firstRow() <= row && row < block.endRow()) {
          labelBlock(block);
        }
      }
    }
  }

  private void labelBlock(Block block) {
    start = block.firstRow();
    end = block.endRow();
    if (runOfRow.length < end - start) {
      runOfRow = new int[end - start];
    } else {
      Arrays.fill(runOfRow, 0);
    }
    runs.clear();
    runs.add(Labeller.UNSURE);
    for (Tree tree : block.trees()) {
      rows.checkpoint();
      WantedLeaves wanted =
          filter == null ? null : new WantedLeaves(tree, filter.region(tree.contents()));
      labeller.label(
          tree,
          new Labeller.RunSink() {
            @Override
            public void accept(int from, int to, long label) {
              labelRun(tree.rows(), from, to, label);
            }

            @Override
            public boolean wants(int from, int to) {
              return wanted == null || wanted.includes(from, to);
            }
          });
    }
  }

  private void labelRun(RowList ids, int from, int to, long label) {
    if (label != Labeller.UNSURE) {
      if (runs.getLong(runs.size() - 1) != label) {
        runs.add(label);
      }
      int run = runs.size() - 1;
      for (int position = from; position < to; position++) {
        runOfRow[ids.get(position) - start] = run;
      }
    }
  }
}
