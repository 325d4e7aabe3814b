package org.apache.pinot.geo.index.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.pinot.core.common.BlockDocIdIterator;
import org.apache.pinot.core.common.BlockDocIdSet;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.core.operator.filter.BitmapCollection;
import org.apache.pinot.core.operator.filter.FilterOperatorUtils;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.geo.geometry.GeoException;
import org.apache.pinot.geo.geometry.Side;
import org.apache.pinot.geo.index.region.RowTest;
import org.apache.pinot.geo.index.search.RowScanner;
import org.apache.pinot.geo.index.search.Search;
import org.apache.pinot.geo.index.store.SpatialIndex;
import org.apache.pinot.spi.exception.QueryException;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/**
 * Spatial predicates on an indexed column, together with any indexed filters beside them in an AND.
 * Whether to search, or to test the rows that those leave, is chosen by cost when rows are wanted.
 */
final class IndexFilterOperator extends GeoFilterOperator {
  /** Rough nanoseconds: to walk the trees, and to put a row in a bitmap. */
  private static final int SEARCH_COST = 20_000;

  private static final int COLLECT_COST = 3;

  /** Bounds on how many times longer than its head a segment is. */
  private static final int MIN_HEADS = 32;

  private static final int MAX_HEADS = 256;

  private enum Plan {
    /** The segment's bounds are outside the region. */
    SKIP,
    /** They are inside it. */
    ALL,
    SEARCH,
    /** Test the few rows that other filters leave. */
    SURVIVORS,
    /** Take the first rows alone, as a LIMIT will probably be met among them. */
    HEAD
  }

  private final QueryContext query;
  private final SegmentColumn column;
  private final SpatialIndex index;
  private final List<Object> shown = new ArrayList<>();
  private final List<BaseFilterOperator> siblings = new ArrayList<>();
  private final List<BaseFilterOperator> laterTerms = new ArrayList<>();
  private final Side whole;
  private RowTest test;
  private long rowsWanted;
  private @Nullable Search search;
  private @Nullable ImmutableRoaringBitmap survivors;
  private @Nullable ImmutableRoaringBitmap matches;

  /** {@code rowsWanted} is how many of the first matches the query needs, or 0 for all. */
  IndexFilterOperator(
      QueryContext query, SegmentColumn column, RowTest test, Object shown, long rowsWanted) {
    super("FILTER_GEO_INDEX", LOW_PRIORITY, column.rowCount());
    this.query = query;
    this.column = column;
    this.index = Objects.requireNonNull(column.index());
    this.test = test;
    this.shown.add(shown);
    this.rowsWanted = rowsWanted;
    whole = column.reading(() -> Search.ofWhole(index, test));
  }

  /**
   * Takes over another term of an AND: one search serves two predicates on a column, and any other
   * filter narrows it. Only for operators that a plan has just made, and has not shared.
   */
  void and(BaseFilterOperator other) {
    rowsWanted = 0;
    if (other instanceof IndexFilterOperator that && that.column.name().equals(column.name())) {
      test = test.and(that.test);
      shown.addAll(that.shown);
      siblings.addAll(that.siblings);
    } else {
      siblings.add(other);
    }
  }

  /** The terms of the AND that Pinot applies to this operator's rows. */
  void precede(List<BaseFilterOperator> terms) {
    laterTerms.addAll(terms);
  }

  /** One search for either predicate, or null if the two cannot share one. */
  @Nullable IndexFilterOperator or(BaseFilterOperator other) {
    if (!(other instanceof IndexFilterOperator that)
        || !that.column.name().equals(column.name())
        || !standsAlone()
        || !that.standsAlone()) {
      return null;
    }
    String both = "(" + show(shown) + ") OR (" + show(that.shown) + ")";
    return new IndexFilterOperator(query, column, test.or(that.test), both, 0);
  }

  /** What every row of this operator passes, if it is on that column. */
  @Nullable RowTest testOn(String name) {
    return column.name().equals(name) ? test : null;
  }

  private boolean standsAlone() {
    return siblings.isEmpty() && laterTerms.isEmpty();
  }

  /** EXPLAIN keeps this operator, to show the choice. */
  @Override
  public boolean isResultEmpty() {
    return whole == Side.OUTSIDE && !query.isExplain();
  }

  @Override
  public boolean isResultMatchingAll() {
    return takesAll() && !query.isExplain();
  }

  private boolean takesAll() {
    return whole == Side.INSIDE && shown.size() == 1 && siblings.isEmpty();
  }

  private Plan plan() {
    if (whole == Side.OUTSIDE || takesAll()) {
      return whole == Side.OUTSIDE ? Plan.SKIP : Plan.ALL;
    }
    ImmutableRoaringBitmap left = survivors();
    if (left == null) {
      return rowsWanted > 0 && isHeadCheaper() ? Plan.HEAD : Plan.SEARCH;
    }
    if (left.isEmpty()) {
      return Plan.SURVIVORS;
    }
    long cost = column.costOfReading(left.getLongCardinality(), left.last() - left.first() + 1L);
    boolean cheaper = hasOnlyPoints() && (cost < SEARCH_COST || cost < costOfCollecting());
    return cheaper ? Plan.SURVIVORS : Plan.SEARCH;
  }

  /** Testing any other shape can cost far more than the estimate for a point. */
  private boolean hasOnlyPoints() {
    return index.blocks().stream()
        .allMatch(block -> block.trees().stream().allMatch(tree -> tree.contents().points()));
  }

  private long costOfCollecting() {
    return (long) search().sureCount() * COLLECT_COST;
  }

  /** The row by which the LIMIT will be met, if the matches are spread evenly. */
  private long expectedEnd() {
    return rowsWanted * _numDocs / Math.max(1, search().sureCount());
  }

  private boolean isHeadCheaper() {
    return expectedEnd() < _numDocs / MIN_HEADS;
  }

  /** Scans the first rows or picks them out of the search's, whichever is cheaper. */
  private BlockDocIdIterator headStart() {
    Supplier<BlockDocIdIterator> all = () -> orScan(() -> new BatchedIterator(matches()));
    long expected = expectedEnd();
    if (hasOnlyPoints() && column.costOfReading(expected, expected) < costOfCollecting() / 3) {
      // Gives up once it has spent what the bitmap would cost.
      int affordable = (int) (costOfCollecting() / column.costOfReading(1, 1));
      return new HeadStartIterator(new ScanIterator(column, test, affordable), affordable, all);
    }
    int end = (int) Math.max(2 * expected, _numDocs / MAX_HEADS);
    return new HeadStartIterator(
        new BatchedIterator(column.reading(() -> search().below(end))), end, all);
  }

  private Search search() {
    if (search == null) {
      search = column.reading(() -> new Search(index, test, column));
    }
    return search;
  }

  private @Nullable ImmutableRoaringBitmap survivors() {
    if (survivors == null) {
      survivors = Conjunction.intersect(siblings, query);
    }
    return survivors;
  }

  private ImmutableRoaringBitmap matches() {
    if (matches == null) {
      matches = column.reading(this::findMatches);
    }
    return matches;
  }

  private ImmutableRoaringBitmap findMatches() {
    ImmutableRoaringBitmap left = survivors();
    try {
      return left != null && plan() == Plan.SURVIVORS
          ? new RowScanner(test, column).filter(left.getIntIterator(), _numDocs)
          : search().among(left);
    } catch (GeoException badRow) {
      if (laterTerms.isEmpty()) {
        throw badRow;
      }
      // A scan runs after those terms, and never meets a bad row that they leave out.
      return search().among(Conjunction.narrow(left, laterTerms, query, _numDocs));
    }
  }

  @Override
  protected BlockDocIdSet getTrues() {
    return rows(this::iterator);
  }

  private BlockDocIdIterator iterator() {
    return orScan(
        () -> rowsWanted > 0 && plan() == Plan.HEAD ? headStart() : new BatchedIterator(matches()));
  }

  /** A scan may stop at a LIMIT, or skip ahead, before a bad row. So it says if the query fails. */
  private BlockDocIdIterator orScan(Supplier<BlockDocIdIterator> indexed) {
    try {
      return indexed.get();
    } catch (QueryException e) {
      if (!(e.getCause() instanceof GeoException)) {
        throw e;
      }
      List<BaseFilterOperator> terms = new ArrayList<>(siblings);
      terms.addAll(laterTerms);
      terms.add(new ScanFilterOperator(column, test, shown));
      BaseFilterOperator scan =
          new FilterOperatorUtils.DefaultImplementation()
              .getAndFilterOperator(query, terms, _numDocs);
      return scan.nextBlock().getBlockDocIdSet().iterator();
    }
  }

  @Override
  public boolean canOptimizeCount() {
    return true;
  }

  @Override
  public int getNumMatchingDocs() {
    return siblings.isEmpty() ? column.reading(search()::count) : matches().getCardinality();
  }

  @Override
  public boolean canProduceBitmaps() {
    return true;
  }

  @Override
  public BitmapCollection getBitmaps() {
    return new BitmapCollection(_numDocs, false, matches());
  }

  @Override
  long entriesScanned() {
    long scanned = column.rowsRead();
    for (BaseFilterOperator sibling : siblings) {
      scanned += sibling instanceof GeoFilterOperator ours ? ours.entriesScanned() : 0;
    }
    return scanned;
  }

  @Override
  public List<BaseFilterOperator> getChildOperators() {
    return siblings;
  }

  @Override
  void describe(Map<String, String> attributes) {
    attributes.put("plan", plan().name().toLowerCase(Locale.ROOT));
    attributes.put("predicate", show(shown));
  }
}
