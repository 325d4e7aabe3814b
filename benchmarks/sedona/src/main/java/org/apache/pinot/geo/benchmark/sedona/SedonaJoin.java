package org.apache.pinot.geo.benchmark.sedona;

import org.apache.sedona.spark.SedonaContext;
import org.apache.spark.sql.SparkSession;

/** Joins zones with each file of points, on one thread, and prints the milliseconds and pairs. */
public final class SedonaJoin {
  private static final int RUNS = 2;
  private static final String JOIN =
      """
      SELECT SUM(n) FROM (
        SELECT /*+ BROADCAST(z) */ z.id, COUNT(*) AS n
        FROM points p JOIN zones z ON ST_Covers(z.geo, p.loc) GROUP BY z.id)
      """;

  private SedonaJoin() {}

  /** Takes the zones' file, then the files of points. */
  public static void main(String[] files) {
    SparkSession spark =
        SedonaContext.create(
            SedonaContext.builder()
                .master("local[1]")
                .config("spark.ui.enabled", "false")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.sql.shuffle.partitions", "1")
                .getOrCreate());
    spark.sparkContext().setLogLevel("ERROR");
    load(spark, "zones", files[0], "id INT, wkb STRING", "id", "ST_GeomFromWKB(wkb) AS geo");
    for (int file = 1; file < files.length; file++) {
      load(spark, "points", files[file], "x DOUBLE, y DOUBLE", "ST_Point(x, y) AS loc");
      double best = Double.POSITIVE_INFINITY;
      long pairs = 0;
      for (int run = 0; run < RUNS; run++) {
        long start = System.nanoTime();
        pairs = spark.sql(JOIN).first().getLong(0);
        best = Math.min(best, (System.nanoTime() - start) / 1e6);
      }
      System.out.println("result " + best + " " + pairs);
    }
    spark.stop();
  }

  /** Parsed and held in memory, so that the join's time includes neither. */
  private static void load(
      SparkSession spark, String view, String file, String schema, String... columns) {
    var rows = spark.read().schema(schema).csv(file).selectExpr(columns).cache();
    rows.count();
    rows.createOrReplaceTempView(view);
  }
}
