package org.apache.pinot.geo.benchmark.harness;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What one peer did for one query. A slow peer reaches only the first few origins.
 *
 * @param micros CPU microseconds at each origin
 * @param answers the answer at each origin, or none where answers are not to be compared
 * @param setting how the peer was set up, for the report
 */
public record Timing(List<Double> micros, List<String> answers, String setting)
    implements Serializable {
  /** From a peer that was left out of the run. */
  public static final Timing NONE = new Timing(List.of(), List.of(), "");

  /** One figure that was not taken by {@link Stopwatch#measure}. */
  public static Timing of(double micros) {
    return new Timing(List.of(micros), List.of(), "");
  }

  public static double geometricMean(List<Double> values) {
    return Math.exp(values.stream().mapToDouble(Math::log).average().orElse(Double.NaN));
  }

  public int origins() {
    return micros.size();
  }

  /** The geometric mean over the first origins, or NaN if there are none. */
  public double mean(int origins) {
    return geometricMean(micros.subList(0, Math.min(origins, origins())));
  }

  public double mean() {
    return mean(origins());
  }

  /** This time divided by another, over the origins that both reached. */
  public double over(Timing other) {
    int shared = Math.min(origins(), other.origins());
    return mean(shared) / other.mean(shared);
  }

  /** For operations that each did the work this many times. */
  public Timing per(double count) {
    return new Timing(micros.stream().map(time -> time / count).toList(), answers, setting);
  }

  /** The origins at which the answers differ. */
  public int[] differences(Timing other) {
    return IntStream.range(0, Math.min(answers.size(), other.answers.size()))
        .filter(origin -> !answers.get(origin).equals(other.answers.get(origin)))
        .toArray();
  }

  public Timing with(String otherSetting) {
    return new Timing(micros, answers, otherSetting);
  }

  public Timing withAnswersOf(Timing other) {
    return new Timing(micros, other.answers, setting);
  }
}
