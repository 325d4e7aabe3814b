package org.apache.pinot.geo.index.region;

import java.util.function.Function;
import org.apache.pinot.geo.geometry.Shape;
import org.apache.pinot.geo.index.store.Contents;
import org.jspecify.annotations.Nullable;

/**
 * A predicate on one geometry column, twice: as the SQL function, which has the last word, and as a
 * region, which spares most calls of it. Made once per query, and shared by its threads.
 */
public final class RowTest {
  /** SQL's three answers for a row, which may itself be null. */
  public interface Exact {
    @Nullable Boolean test(@Nullable Shape row);
  }

  private final Exact exact;
  private final Function<Contents, Region> regions;
  private final Function<Contents, Region> falseRegions;

  /** For a predicate that is never null on the rows of a tree. */
  RowTest(Exact exact, Function<Contents, Region> regions) {
    this(exact, regions, rows -> regions.apply(rows).opposite());
  }

  /** The regions are where the predicate is true, and where it is false. */
  RowTest(
      Exact exact, Function<Contents, Region> regions, Function<Contents, Region> falseRegions) {
    this.exact = exact;
    this.regions = regions;
    this.falseRegions = falseRegions;
  }

  public boolean matches(byte[] value) {
    return Boolean.TRUE.equals(exact.test(Shape.of(value)));
  }

  public Region region(Contents rows) {
    return regions.apply(rows);
  }

  /** The rows for which this is false, and those for which it is null if {@code nullMatches}. */
  public RowTest not(boolean nullMatches) {
    return new RowTest(
        row -> {
          Boolean result = exact.test(row);
          if (result == null) {
            // Still null, or a second negation would make it true.
            return nullMatches ? Boolean.TRUE : null;
          }
          return !result;
        },
        nullMatches ? rows -> region(rows).opposite() : falseRegions);
  }

  /** The rows that match either. Not to be negated, as it does not tell null from false. */
  public RowTest or(RowTest other) {
    return not(true).and(other.not(true)).not(false);
  }

  /** The rows that match both. Not to be negated, as it does not tell null from false. */
  public RowTest and(RowTest other) {
    return new RowTest(
        row -> Boolean.TRUE.equals(exact.test(row)) && Boolean.TRUE.equals(other.exact.test(row)),
        rows -> region(rows).and(other.region(rows)));
  }
}
