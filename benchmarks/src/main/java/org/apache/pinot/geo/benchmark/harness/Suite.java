package org.apache.pinot.geo.benchmark.harness;

/** A set of measurements that can be named on the command line. */
@FunctionalInterface
public interface Suite {
  void run(Bench bench);
}
