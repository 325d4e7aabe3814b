package org.apache.pinot.geo.index.query;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntMaps;
import it.unimi.dsi.fastutil.longs.Long2LongLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongMaps;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.apache.pinot.common.request.context.ExpressionContext;
import org.apache.pinot.common.request.context.OrderByExpressionContext;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.core.util.GroupByUtils;
import org.apache.pinot.geo.index.search.Labeller;
import org.apache.pinot.geo.index.search.Leaders;
import org.apache.pinot.geo.index.store.Block;
import org.apache.pinot.geo.index.store.CellMap;
import org.apache.pinot.geo.index.store.SpatialIndex;
import org.apache.pinot.geo.index.store.Tree;
import org.jspecify.annotations.Nullable;

/**
 * The busiest cells of a whole table. Segments pool their counts here, and the last one hands Pinot
 * only the groups that the server would keep: its table of groups costs ten times the counting.
 */
final class TopCells {
  /** Bounds the pool at about 130 MB. */
  private static final long MOST_POOLED = 1 << 22;

  private record Group(long cell, long count) {}

  private final QueryContext query;
  private final int resolution;
  private final List<OrderByExpressionContext> order;
  private final Long2LongOpenHashMap pool = new Long2LongOpenHashMap();
  private int segments;
  private int joined;
  private int added;
  private long mostGroups;
  private @Nullable Boolean pooling;

  private TopCells(QueryContext query, int resolution, List<OrderByExpressionContext> order) {
    this.query = query;
    this.resolution = resolution;
    this.order = order;
  }

  /**
   * Called once for each segment, before any is run. Null unless the query orders cells by a count,
   * and then by nothing or by the cell.
   */
  static @Nullable TopCells expect(QueryContext query) {
    ExpressionContext cell = Objects.requireNonNull(query.getGroupByExpressions()).get(0);
    List<OrderByExpressionContext> order = query.getOrderByExpressions();
    int resolution = Expressions.cellResolution(cell);
    if (resolution < 0
        || order == null
        || !Expressions.functionName(order.get(0).getExpression()).equals("count")
        || !order.stream().skip(1).allMatch(key -> key.getExpression().equals(cell))
        || query.getHavingFilter() != null
        || NewerClauses.hasGroupingSets(query)) {
      return null;
    }
    TopCells shared =
        query.getOrComputeSharedValue(
            TopCells.class, cell, key -> new TopCells(query, resolution, order));
    synchronized (shared) {
      shared.segments++;
    }
    return shared;
  }

  /** A segment will count its rows. One that might pass Pinot's limit on groups stays out. */
  synchronized void join(SpatialIndex index) {
    long groups = mostGroups(index);
    if (groups < query.getNumGroupsLimit()) {
      joined++;
      mostGroups += groups;
    }
  }

  private long mostGroups(SpatialIndex index) {
    long groups = 1L + index.rowCount() - index.tailStart();
    for (Block block : index.blocks()) {
      groups += block.irregular().size();
      for (Tree tree : block.trees()) {
        CellMap map = tree.contents().cellMap(resolution);
        groups +=
            map == null || map.indexOf(CellMap.NO_CELL) >= 0 ? tree.rows().size() : map.size();
      }
    }
    return groups;
  }

  /** The groups that a segment gives Pinot in place of its own, or null if it gives its own. */
  synchronized @Nullable Long2LongMap exchange(Long2IntMap counts) {
    if (pooling == null) {
      pooling =
          joined == segments
              && mostGroups <= MOST_POOLED
              && query.getEffectiveSegmentGroupTrimSize() <= 0
              && query.getMinServerGroupTrimSize() > 0
              && kept() > 0
              && kept() < query.getNumGroupsLimit() - 1;
    }
    if (!pooling) {
      return null;
    }
    pool.ensureCapacity(counts.size());
    Long2IntMaps.fastForEach(counts, each -> pool.addTo(each.getLongKey(), each.getIntValue()));
    return ++added < segments ? Long2LongMaps.EMPTY_MAP : top();
  }

  private int kept() {
    int wanted = (int) Math.min(Integer.MAX_VALUE, (long) query.getLimit() + query.getOffset());
    return query.isServerReturnFinalResult()
        ? wanted
        : GroupByUtils.getTableCapacity(wanted, query.getMinServerGroupTrimSize());
  }

  private Long2LongMap top() {
    // Linked, as keys in the order of one hash table make another probe for quadratic time.
    Long2LongMap top = new Long2LongLinkedOpenHashMap();
    // Where a null sorts is Pinot's to say.
    if (pool.containsKey(Labeller.NONE)) {
      top.put(Labeller.NONE, pool.remove(Labeller.NONE));
    }
    long bySize = order.get(0).isAsc() ? -1 : 1;
    long byCell = order.size() == 1 || order.get(1).isAsc() ? -1 : 1;
    Leaders leaders = new Leaders(kept(), true);
    List<Group> groups = new ArrayList<>();
    Long2LongMaps.fastForEach(
        pool,
        each -> {
          if (leaders.admit(bySize * each.getLongValue())) {
            groups.add(new Group(each.getLongKey(), each.getLongValue()));
          }
        });
    groups.stream()
        .sorted(
            Comparator.<Group>comparingLong(group -> -bySize * group.count())
                .thenComparingLong(group -> -byCell * group.cell()))
        .limit(kept())
        .forEach(group -> top.put(group.cell(), group.count()));
    return top;
  }
}
