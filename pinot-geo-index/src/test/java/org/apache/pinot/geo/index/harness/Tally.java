package org.apache.pinot.geo.index.harness;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pinot.common.metrics.ServerMetrics;
import org.apache.pinot.geo.index.status.IndexUse;
import org.apache.pinot.spi.metrics.PinotGauge;
import org.apache.pinot.spi.metrics.PinotMetricUtils;

/** What a run of {@link Soak} has shown, so that one which never reached the index cannot pass. */
public final class Tally {
  private static final Pattern OPERATOR =
      Pattern.compile("[A-Z_]+_GEO_[A-Z]+(\\(plan:[a-z]+)?|FILTER_TOP_ROWS|FAST_FILTERED_COUNT");

  private final List<PinotGauge<Long>> gauges = gauges();
  private final Map<String, Integer> operators = new TreeMap<>();
  private final NavigableMap<Integer, Integer> byRows =
      new TreeMap<>(Map.of(0, 0, 64, 0, 256, 0, 1024, 0, 4096, 0, 65_536, 0));
  private long compared;
  private long served;
  private long telling;
  private long sampled;
  private long open;

  private static List<PinotGauge<Long>> gauges() {
    // Pinot's default metrics drop their gauges.
    ServerMetrics metrics = new ServerMetrics(PinotMetricUtils.getPinotMetricsRegistry());
    ServerMetrics.register(metrics);
    IndexUse.publish();
    ServerMetrics.deregister();
    return Stream.of("geoIndexFilters", "geoIndexNearest", "geoIndexGroupBys")
        .map(
            name ->
                PinotMetricUtils.makePinotMetricName(ServerMetrics.class, "pinot.server." + name))
        .<PinotGauge<Long>>map(
            name ->
                PinotMetricUtils.makeGauge(
                    metrics.getMetricsRegistry(),
                    name,
                    PinotMetricUtils.makePinotGauge(none -> 0L)))
        .toList();
  }

  /** How often an index has been chosen for a segment, in this process. */
  long searches() {
    return gauges.stream().mapToLong(PinotGauge::value).sum();
  }

  void add(int rows, boolean wasServed, boolean isTelling, boolean wasSame) {
    byRows.put(byRows.floorKey(rows), byRows.floorEntry(rows).getValue() + 1);
    compared++;
    served += wasServed ? 1 : 0;
    telling += wasServed && isTelling ? 1 : 0;
    open += wasSame ? 0 : 1;
  }

  void addPlan(String plan) {
    sampled++;
    OPERATOR
        .matcher(plan)
        .results()
        .map(MatchResult::group)
        .distinct()
        .forEach(name -> operators.merge(name.replace("(plan:", " "), 1, Integer::sum));
  }

  public long compared() {
    return compared;
  }

  /** Queries that the index served, and that gave several groups or took some rows but not all. */
  public long telling() {
    return telling;
  }

  String brief() {
    return String.format(
        Locale.ROOT, "%,d compared, %,d used the index, %,d telling", compared, served, telling);
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        """
        %,11d queries compared, with the index and without. By least rows in the table: %s
        %,11d used the index
        %,11d of those gave several groups, or took some rows but not all
        %,11d chose other rows for a LIMIT, and brute force found both answers right
        %,11d were sampled for brute force. Their plans: %s\
        """,
        compared,
        byRows,
        served,
        telling,
        open,
        sampled,
        operators);
  }
}
