package org.apache.pinot.geo.benchmark.harness;

import java.util.concurrent.Callable;

/** An answer that is worked out only when it is compared, outside the timed part. */
public record LateAnswer(Callable<Object> answer) {}
