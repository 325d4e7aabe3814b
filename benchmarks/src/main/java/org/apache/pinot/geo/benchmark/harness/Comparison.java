package org.apache.pinot.geo.benchmark.harness;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/**
 * A table of our times and answers beside a peer's, each row over the origins that both reached.
 */
public final class Comparison {
  private final Sheet sheet;
  private final boolean speedUp;
  private final Map<String, Double> ratios = new LinkedHashMap<>();

  private Comparison(String title, String peer, boolean speedUp) {
    this.speedUp = speedUp;
    String ratio = speedUp ? "Speed-up" : "Ours / that";
    sheet =
        new Sheet(
            title, "Query", "Origins", "Ours, us", peer + ", us", "Its setting", ratio, "Answers");
  }

  /** The ratio is the peer's time over ours: more is better. */
  public static Comparison speedUp(String title, String peer) {
    return new Comparison(title, peer, true);
  }

  /** The ratio is our time over the peer's: less is better. */
  public static Comparison overhead(String title, String peer) {
    return new Comparison(title, peer, false);
  }

  /** Returns the ratio. */
  public double add(String label, Timing ours, Timing peer) {
    int shared = Math.min(ours.origins(), peer.origins());
    int origins = shared > 0 ? shared : Math.max(ours.origins(), peer.origins());
    double ourTime = ours.mean(origins);
    double peerTime = peer.mean(origins);
    double ratio = speedUp ? peer.over(ours) : ours.over(peer);
    ratios.put(label, ratio);
    sheet.row(
        label,
        origins,
        ourTime,
        peerTime,
        peer.setting(),
        Sheet.times(ratio),
        agreement(ours, peer));
    return ratio;
  }

  /** Says how many answers differ, and shows the first of them on stderr. */
  public static String agreement(Timing ours, Timing peer) {
    int compared = Math.min(ours.answers().size(), peer.answers().size());
    int[] different = ours.differences(peer);
    if (different.length == 0) {
      return compared == 0 ? "-" : "same";
    }
    String our = ours.answers().get(different[0]);
    String their = peer.answers().get(different[0]);
    int from = Math.max(0, StringUtils.indexOfDifference(our, their) - 20);
    System.err.printf(
        "At origin %d we answer %s and the peer %s%n",
        different[0],
        StringUtils.abbreviate(our, from, 60),
        StringUtils.abbreviate(their, from, 60));
    return different.length + " of " + compared + " differ";
  }

  /** Notes the geometric mean and the worst ratio of the rows whose label starts with a prefix. */
  public Comparison summarize(String prefix, String target) {
    List<Double> chosen = startingWith(prefix, ratios);
    if (!chosen.isEmpty()) {
      sheet.note(
          "- %s: geometric mean %s, worst %s. Target: %s."
              .formatted(
                  prefix.isEmpty() ? "All" : prefix,
                  Sheet.times(Timing.geometricMean(chosen)),
                  Sheet.times(speedUp ? Collections.min(chosen) : Collections.max(chosen)),
                  target));
    }
    return this;
  }

  public static List<Double> startingWith(String prefix, Map<String, Double> byLabel) {
    return byLabel.entrySet().stream()
        .filter(row -> row.getKey().startsWith(prefix))
        .map(Map.Entry::getValue)
        .toList();
  }

  public Comparison note(String text) {
    sheet.note(text);
    return this;
  }

  public Sheet sheet() {
    return sheet;
  }
}
