package org.apache.pinot.geo.index.query;

import java.util.List;
import java.util.concurrent.ExecutorService;
import org.apache.pinot.core.operator.filter.FilterOperatorUtils;
import org.apache.pinot.core.plan.Plan;
import org.apache.pinot.core.plan.PlanNode;
import org.apache.pinot.core.plan.maker.InstancePlanMakerImplV2;
import org.apache.pinot.core.query.executor.ResultsBlockStreamer;
import org.apache.pinot.core.query.request.context.QueryContext;
import org.apache.pinot.geo.index.status.IndexUse;
import org.apache.pinot.segment.spi.SegmentContext;
import org.apache.pinot.spi.plugin.PluginManager;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plans a server's share of a query, in both engines. A query with no geo in it goes as before. */
public final class GeoPlanMaker extends InstancePlanMakerImplV2 {
  private static final Logger LOG = LoggerFactory.getLogger(GeoPlanMaker.class);

  public GeoPlanMaker() {
    IndexUse.publish();
  }

  /** Makes this the plan maker of every query executor that is made from now on. */
  public static void install() {
    List<String> unknown = NewerClauses.unknownIn(QueryContext.Builder.class);
    if (!unknown.isEmpty()) {
      LOG.warn("pinot-geo leaves planning to Pinot, whose queries have new parts: {}", unknown);
      return;
    }
    FilterOperatorUtils.setImplementation(new GeoFilterOperators());
    PluginManager.get()
        .registerBackwardCompatibleClassName(
            InstancePlanMakerImplV2.class.getName(), GeoPlanMaker.class.getName());
  }

  @Override
  public Plan makeInstancePlan(
      List<SegmentContext> segments, QueryContext query, ExecutorService executor) {
    QueryContext rewritten = rewrite(query, segments);
    return super.makeInstancePlan(
        NearestPlan.nearestFirst(segments, rewritten), rewritten, executor);
  }

  @Override
  public Plan makeStreamingInstancePlan(
      List<SegmentContext> segments,
      QueryContext query,
      ExecutorService executor,
      ResultsBlockStreamer streamer) {
    return super.makeStreamingInstancePlan(segments, rewrite(query, segments), executor, streamer);
  }

  private static QueryContext rewrite(QueryContext query, List<SegmentContext> segments) {
    QueryContext rewritten = QueryRewrite.apply(query);
    if (QueryRewrite.wasApplied(rewritten)) {
      NewerClauses.carryOver(query, rewritten, segments);
    }
    return rewritten;
  }

  @Override
  public PlanNode makeSegmentPlanNode(SegmentContext segment, QueryContext query) {
    PlanNode stock = super.makeSegmentPlanNode(segment, query);
    PlanNode plan = LabelPlan.orElse(segment, query, NearestPlan.orElse(segment, query, stock));
    if (!QueryRewrite.wasApplied(query)) {
      return plan;
    }
    // A star-tree would take a placeholder at its word. Set any earlier, this is overwritten.
    query.setSkipStarTree(true);
    return GeoFilterOperators.inSegment(
        segment.getIndexSegment(), TopRowsPlan.orElse(segment, query, plan));
  }

  @Override
  public PlanNode makeStreamingSegmentPlanNode(SegmentContext segment, QueryContext query) {
    PlanNode plan = super.makeStreamingSegmentPlanNode(segment, query);
    return QueryRewrite.wasApplied(query)
        ? GeoFilterOperators.inSegment(segment.getIndexSegment(), plan)
        : plan;
  }
}
