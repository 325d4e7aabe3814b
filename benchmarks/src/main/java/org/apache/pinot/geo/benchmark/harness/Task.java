package org.apache.pinot.geo.benchmark.harness;

import java.io.Serializable;

/**
 * Work for a peer's JVM, written as a lambda. What it captures and returns must be serializable.
 * Stock's JVM loads the class that holds the lambda, so no method signature of that class may name
 * a type from the plugin's jars.
 */
@FunctionalInterface
public interface Task<T> extends Serializable {
  T run(Engine engine) throws Exception;
}
