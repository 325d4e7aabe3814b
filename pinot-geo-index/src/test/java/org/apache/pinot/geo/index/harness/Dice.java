package org.apache.pinot.geo.index.harness;

import java.util.List;
import java.util.SplittableRandom;

/** Seeded choices. Neighbouring seeds give unrelated ones. */
public final class Dice {
  private final SplittableRandom random;

  public Dice(long seed) {
    random = new SplittableRandom(seed);
  }

  public int below(int bound) {
    return random.nextInt(bound);
  }

  public boolean oneIn(int times) {
    return below(times) == 0;
  }

  public double between(double least, double most) {
    return least + random.nextDouble() * (most - least);
  }

  /** As likely to be in one order of magnitude as in another. */
  public double magnitude(double least, double most) {
    return Math.exp(between(Math.log(least), Math.log(most)));
  }

  public <T> T among(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  @SafeVarargs
  public final <T> T pick(T... choices) {
    return choices[below(choices.length)];
  }
}
