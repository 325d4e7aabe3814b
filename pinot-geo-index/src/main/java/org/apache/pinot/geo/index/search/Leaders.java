package org.apache.pinot.geo.index.search;

import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;

/** The k highest merits so far, to tell which rows an ORDER BY with a LIMIT could still want. */
public final class Leaders {
  private final LongHeapPriorityQueue best = new LongHeapPriorityQueue();
  private final int k;
  private final boolean keepsTies;

  /** Ties matter only where a further sort key decides among them. */
  public Leaders(int k, boolean keepsTies) {
    this.k = k;
    this.keepsTies = keepsTies;
  }

  public boolean wouldAdmit(long merit) {
    return best.size() < k || merit > best.firstLong() || (keepsTies && merit == best.firstLong());
  }

  /** Takes a row in if it is among the first k so far, and says whether it was. */
  public boolean admit(long merit) {
    if (!wouldAdmit(merit)) {
      return false;
    }
    if (best.size() == k) {
      best.dequeueLong();
    }
    best.enqueue(merit);
    return true;
  }
}
