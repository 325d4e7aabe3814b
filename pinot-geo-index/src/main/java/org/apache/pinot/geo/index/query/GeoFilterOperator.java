package org.apache.pinot.geo.index.query;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.CaseUtils;
import org.apache.pinot.core.common.BlockDocIdIterator;
import org.apache.pinot.core.common.BlockDocIdSet;
import org.apache.pinot.core.operator.ExplainAttributeBuilder;
import org.apache.pinot.core.operator.blocks.FilterBlock;
import org.apache.pinot.core.operator.filter.BaseFilterOperator;
import org.apache.pinot.core.operator.filter.PrioritizedFilterOperator;

/**
 * What our filter operators share. None tells null from false, as only an expression with null
 * handling off is ever under a NOT, and a count is the number of rows that it returns.
 */
abstract class GeoFilterOperator extends BaseFilterOperator
    implements PrioritizedFilterOperator<FilterBlock> {
  private static final int MAX_SHOWN_CHARACTERS = 300;

  private final String explainName;
  private final int priority;
  private long reported;

  GeoFilterOperator(String explainName, int priority, int rowCount) {
    super(rowCount, false);
    this.explainName = explainName;
    this.priority = priority;
  }

  /** Adds what EXPLAIN shows. */
  abstract void describe(Map<String, String> attributes);

  /** How many stored values have been read so far. */
  abstract long entriesScanned();

  /** Pinot may ask an operator for its rows many times, and adds up what each answer scanned. */
  final BlockDocIdSet rows(Supplier<BlockDocIdIterator> iterator) {
    return new BlockDocIdSet() {
      private long scanned;

      @Override
      public BlockDocIdIterator iterator() {
        return iterator.get();
      }

      @Override
      public long getNumEntriesScannedInFilter() {
        scanned += entriesScanned() - reported;
        reported = entriesScanned();
        return scanned;
      }
    };
  }

  static String show(List<?> predicates) {
    return predicates.stream()
        .map(each -> StringUtils.abbreviateMiddle(each.toString(), "...", MAX_SHOWN_CHARACTERS))
        .collect(Collectors.joining(" AND "));
  }

  @Override
  public final OptionalInt getPriority() {
    return OptionalInt.of(priority);
  }

  @Override
  public List<BaseFilterOperator> getChildOperators() {
    return List.of();
  }

  @Override
  public final String toExplainString() {
    return attributes().entrySet().stream()
        .map(each -> each.getKey() + ":" + each.getValue())
        .collect(Collectors.joining(",", explainName + "(", ")"));
  }

  @Override
  protected final String getExplainName() {
    return CaseUtils.toCamelCase(explainName, true, '_');
  }

  @Override
  protected final void explainAttributes(ExplainAttributeBuilder builder) {
    attributes().forEach(builder::putString);
  }

  private Map<String, String> attributes() {
    Map<String, String> attributes = new LinkedHashMap<>();
    describe(attributes);
    return attributes;
  }
}
