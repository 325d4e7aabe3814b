package org.apache.pinot.geo.index.query;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.tuple.Pair;
import org.apache.pinot.common.request.context.FilterContext;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.spi.utils.CommonConstants.Broker.Request.QueryOptionKey;
import org.jspecify.annotations.Nullable;

/**
 * Puts a {@link GeoPredicate} in place of each predicate on our functions. NOT is pushed down into
 * them, because Pinot's NOT counts the null rows of a nested filter as matches.
 */
final class QueryRewrite {
  private static final String MARK = "pinotGeoRewritten";

  private QueryRewrite() {}

  static boolean wasApplied(QueryContext query) {
    return query.getQueryOptions().containsKey(MARK);
  }

  @SuppressWarnings("NullAway") // The builder takes null for a clause that is absent.
  static QueryContext apply(QueryContext query) {
    if (!hasGeo(query.getFilter()) && !hasGeoAggregationFilter(query)) {
      return query;
    }
    Map<String, String> options = new HashMap<>(query.getQueryOptions());
    options.put(MARK, "true");
    // "Newest first" then reads only the last rows of our bitmap, where Pinot would read them all.
    options.putIfAbsent(QueryOptionKey.ALLOW_REVERSE_ORDER, "true");
    FilterContext filter = query.getFilter();
    QueryContext copy =
        NewerClauses.builderFrom(query)
            .setTableName(query.getTableName())
            .setSubquery(query.getSubquery())
            .setSelectExpressions(query.getSelectExpressions())
            .setDistinct(query.isDistinct())
            .setAliasList(query.getAliasList())
            .setFilter(filter == null ? null : rewrite(filter, false, query))
            .setGroupByExpressions(query.getGroupByExpressions())
            .setHavingFilter(query.getHavingFilter())
            .setOrderByExpressions(query.getOrderByExpressions())
            .setLimit(query.getLimit())
            .setOffset(query.getOffset())
            .setQueryOptions(options)
            .setExpressionOverrideHints(query.getExpressionOverrideHints())
            .setExplain(query.getExplain())
            .build();
    copy.setSchema(query.getSchema());
    copy.setEndTimeMs(query.getEndTimeMs());
    copy.setEnablePrefetch(query.isEnablePrefetch());
    copy.getColumns().addAll(query.getColumns());
    if (copy.getFilteredAggregationFunctions() != null) {
      copy.getFilteredAggregationFunctions()
          .replaceAll(
              pair ->
                  pair.getRight() == null
                      ? pair
                      : Pair.of(pair.getLeft(), rewrite(pair.getRight(), false, query)));
    }
    return copy;
  }

  private static boolean hasGeoAggregationFilter(QueryContext query) {
    var aggregations = query.getFilteredAggregationFunctions();
    for (int i = 0; aggregations != null && i < aggregations.size(); i++) {
      if (hasGeo(aggregations.get(i).getRight())) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasGeo(@Nullable FilterContext filter) {
    if (filter == null || filter.isConstant()) {
      return false;
    }
    if (filter.getPredicate() != null) {
      return Expressions.callsOurs(filter.getPredicate().getLhs());
    }
    for (int i = 0; i < filter.getChildren().size(); i++) {
      if (hasGeo(filter.getChildren().get(i))) {
        return true;
      }
    }
    return false;
  }

  private static FilterContext rewrite(FilterContext filter, boolean negated, QueryContext query) {
    if (!hasGeo(filter)) {
      return negated ? FilterContext.forNot(filter) : filter;
    }
    if (filter.getType() == FilterContext.Type.PREDICATE) {
      return GeoPredicate.replace(Difference.inPlaceOf(filter.getPredicate()), negated, query);
    }
    if (filter.getType() == FilterContext.Type.NOT) {
      return rewrite(filter.getChildren().get(0), !negated, query);
    }
    List<FilterContext> children =
        filter.getChildren().stream().map(child -> rewrite(child, negated, query)).toList();
    return (filter.getType() == FilterContext.Type.AND) != negated
        ? FilterContext.forAnd(children)
        : FilterContext.forOr(children);
  }
}
