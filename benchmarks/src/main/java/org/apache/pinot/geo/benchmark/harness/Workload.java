package org.apache.pinot.geo.benchmark.harness;

import java.util.List;
import java.util.concurrent.Callable;

/** Sets up one operation for each origin, untimed. An operation returns its answer. */
@FunctionalInterface
public interface Workload extends Task<List<Callable<Object>>> {}
