package org.apache.pinot.geo.index.query;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.apache.pinot.common.request.context.FilterContext;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.segment.spi.IndexSegment;
import org.apache.pinot.segment.spi.SegmentContext;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a query that Pinot 1.6 adds: a row-level security policy, grouping sets and a ban on
 * Groovy. A copy of a query that lost one would leak rows or give wrong groups. The jars are
 * compiled against 1.5, so these public methods are found by name, and do nothing where absent.
 */
final class NewerClauses {
  /** The builder's setters that {@link QueryRewrite} or this class calls. */
  private static final Set<String> COPIED =
      Set.of(
          "setTableName",
          "setSubquery",
          "setSelectExpressions",
          "setDistinct",
          "setAliasList",
          "setFilter",
          "setGroupByExpressions",
          "setHavingFilter",
          "setOrderByExpressions",
          "setLimit",
          "setOffset",
          "setQueryOptions",
          "setExpressionOverrideHints",
          "setExplain",
          "setRowFilter",
          "setGroupingSets",
          "setGroovyDisabled");

  private static final Call SET_POLICY = Call.of(QueryContext.Builder.class, "setRowFilter", 2);
  private static final Call SET_GROUPING_SETS =
      Call.of(QueryContext.Builder.class, "setGroupingSets", 1);
  private static final Call SET_NO_GROOVY =
      Call.of(QueryContext.Builder.class, "setGroovyDisabled", 1);
  private static final Call POLICY_SOURCE = ofQuery("getRowFilterExpression", 0);
  private static final Call POLICY = ofQuery("getRowFilter", 0);
  private static final Call POLICY_IN_SEGMENT = ofQuery("getRowFilter", 1);
  private static final Call GROUPING_SETS = ofQuery("getGroupingSets", 0);
  private static final Call NO_GROOVY = ofQuery("isGroovyDisabled", 0);
  private static final Call OVERRIDES = ofQuery("getRowFilterExpressionOverrideMap", 0);
  private static final Call SET_OVERRIDES = ofQuery("setRowFilterExpressionOverrideMap", 1);
  private static final Call HAS_OWN_POLICIES = ofQuery("hasSegmentRowFilters", 0);
  private static final Call OWN_POLICY = ofQuery("getSegmentRowFilter", 1);
  private static final Call SET_OWN_POLICIES = ofQuery("setSegmentRowFilters", 1);

  private NewerClauses() {}

  /** The setters of a query's builder that a copy would miss. A patch release may add one. */
  static List<String> unknownIn(Class<?> builder) {
    return Arrays.stream(builder.getMethods())
        .map(Method::getName)
        .filter(name -> name.startsWith("set") && !COPIED.contains(name))
        .sorted()
        .toList();
  }

  /** A builder that holds these parts of a query, and nothing else yet. */
  static QueryContext.Builder builderFrom(QueryContext query) {
    QueryContext.Builder builder = new QueryContext.Builder();
    SET_POLICY.on(builder, POLICY_SOURCE.on(query), POLICY.on(query));
    SET_GROUPING_SETS.on(builder, GROUPING_SETS.on(query));
    SET_NO_GROOVY.on(builder, NO_GROOVY.on(query));
    return builder;
  }

  /** Copies what a server adds to a built query. In a logical table, segments differ in policy. */
  static void carryOver(QueryContext query, QueryContext copy, List<SegmentContext> segments) {
    SET_OVERRIDES.on(copy, OVERRIDES.on(query));
    if (Boolean.TRUE.equals(HAS_OWN_POLICIES.on(query))) {
      IdentityHashMap<IndexSegment, @Nullable Object> policies = new IdentityHashMap<>();
      for (SegmentContext each : segments) {
        policies.put(each.getIndexSegment(), OWN_POLICY.on(query, each.getIndexSegment()));
      }
      SET_OWN_POLICIES.on(copy, policies);
    }
  }

  /** What a row must pass for the user to see it. Pinot 1.5 puts that in the WHERE clause. */
  static @Nullable FilterContext policy(QueryContext query, IndexSegment segment) {
    return (FilterContext) POLICY_IN_SEGMENT.on(query, segment);
  }

  /** Whether it has ROLLUP or its kin, whose totals need every group. */
  static boolean hasGroupingSets(QueryContext query) {
    return GROUPING_SETS.on(query) != null;
  }

  private static Call ofQuery(String name, int arity) {
    return Call.of(QueryContext.class, name, arity);
  }

  private record Call(@Nullable Method method) {
    static Call of(Class<?> type, String name, int arity) {
      return new Call(
          Arrays.stream(type.getMethods())
              .filter(each -> each.getName().equals(name) && each.getParameterCount() == arity)
              .findAny()
              .orElse(null));
    }

    @Nullable Object on(Object target, @Nullable Object... arguments) {
      try {
        return method == null ? null : method.invoke(target, arguments);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException("Cannot call " + method, e);
      }
    }
  }
}
