package org.apache.pinot.geo.benchmark.alone;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.pinot.geo.benchmark.harness.Peer;
import org.apache.pinot.geo.benchmark.harness.Timing;
import org.apache.pinot.geo.benchmark.harness.Workload;
import org.locationtech.jts.geom.Geometry;

/**
 * One row of a report on indexes alone: the same question for each of some shapes. Preparing a
 * shape is timed with its search.
 *
 * @param meters the radius of a {@link Question#CIRCLE}
 */
public record Probes(
    String label, Question question, Result result, List<Geometry> shapes, int meters)
    implements Serializable {
  static final int NEAREST = 10;

  /**
   * A search around a point takes about as long as reading the clock, so several are timed as one.
   */
  private static final int POINTS_A_BATCH = 10;

  /** Which rows match. */
  public enum Question {
    CIRCLE,
    INSIDE,
    INTERSECTS,
    NEAREST
  }

  /** What is made of them. */
  public enum Result {
    COUNT,
    ROWS
  }

  /** Converts a shape to the library's own type, untimed, and returns the search to time. */
  interface Searcher {
    Callable<Object> search(Geometry shape) throws Exception;
  }

  private int batchSize() {
    return shapes.get(0).getDimension() == 0 ? Math.min(POINTS_A_BATCH, shapes.size()) : 1;
  }

  List<Callable<Object>> batches(Searcher searcher) throws Exception {
    List<Callable<Object>> batches = new ArrayList<>();
    for (int from = 0; from + batchSize() <= shapes.size(); from += batchSize()) {
      List<Callable<Object>> searches = new ArrayList<>();
      for (Geometry shape : shapes.subList(from, from + batchSize())) {
        searches.add(searcher.search(shape));
      }
      batches.add(
          () -> {
            Object[] answers = new Object[searches.size()];
            for (int i = 0; i < answers.length; i++) {
              answers[i] = searches.get(i).call();
            }
            return answers;
          });
    }
    return batches;
  }

  /** Times a workload of these probes' batches, and gives each shape its share and its answer. */
  public Timing time(Peer peer, Workload workload) {
    Timing batched = peer.time(workload);
    int size = batchSize();
    return new Timing(
        batched.micros().stream()
            .flatMap(t -> Collections.nCopies(size, t / size).stream())
            .toList(),
        batched.answers().stream().flatMap(a -> Stream.of(StringUtils.split(a, "[], "))).toList(),
        "");
  }
}
