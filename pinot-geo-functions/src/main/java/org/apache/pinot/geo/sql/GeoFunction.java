package org.apache.pinot.geo.sql;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a public static method a SQL function, for scans, ingest, the broker and both engines. Its
 * package must end in {@code .function}, or Pinot will not look there. Overloads differ in their
 * number of parameters.
 *
 * <p>Parameters: {@code Shape} or {@code Geometry}; {@code int}, {@code long}, {@code double},
 * {@code String} and their arrays; {@code boolean}, {@code byte[]} and {@code Object}. Results: the
 * same, boxed if they may be null, but not {@code Object}. A {@code Geometry} result is geography
 * if the first geometry argument is. A null argument gives null, and the method is not called.
 * Throw {@code GeoException} for bad input; the function's name is added.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface GeoFunction {
  /** What a function does with geography arguments. */
  enum Geography {
    /** Edges are great circles, and units are metres. */
    SPHERICAL,
    /** Works on the stored longitudes and latitudes, as it does on geometry. */
    AS_STORED,
    /** Has no spherical meaning, so geography is an error. */
    REFUSED
  }

  /** The SQL name, then any aliases. */
  String[] names();

  /** One line: what comes back, including the edge case. */
  String summary();

  /** A SQL expression on constants, shown in the reference and run by a test. */
  String example();

  /** The example's value, as text. */
  String result();

  Geography geography() default Geography.REFUSED;

  /** Whether geometry and geography may be mixed in one call. */
  boolean allowsMixedKinds() default false;

  /**
   * Stock has a scalar of the first name, which cannot be replaced, so under that name this serves
   * only scans. Its aliases serve everywhere.
   */
  boolean replacesStock() default false;

  /** False for a function that needs a server's state, so that the broker does not fold it. */
  boolean deterministic() default true;
}
