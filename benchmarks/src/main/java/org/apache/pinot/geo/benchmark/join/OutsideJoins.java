package org.apache.pinot.geo.benchmark.join;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.pinot.geo.benchmark.data.Points;
import org.apache.pinot.geo.benchmark.data.Shapes;
import org.apache.pinot.geo.benchmark.harness.Timing;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.WKBWriter;

/**
 * Counts points per zone in PostGIS and in Sedona, on one thread. Each is timed on two samples, and
 * the line through those gives its time for all the points, with fixed costs counted once.
 */
final class OutsideJoins implements AutoCloseable {
  private static final Path POSTGRES = Path.of("/usr/lib/postgresql");
  private static final Path SEDONA =
      Path.of(System.getProperty("root.dir", "."), "benchmarks/sedona/target").toAbsolutePath();
  private static final String LOAD_ZONES =
      """
      CREATE EXTENSION postgis;
      CREATE TABLE zones (id int, geo geometry);
      \\copy zones FROM 'zones.csv' CSV
      CREATE INDEX ON zones USING gist (geo);
      """;
  private static final String LOAD_POINTS =
      """
      CREATE TEMPORARY TABLE given%1$s (x float8, y float8);
      \\copy given%1$s FROM '%1$s.csv' CSV
      CREATE TABLE %1$s AS SELECT ST_Point(x, y) AS loc FROM given%1$s;
      CREATE INDEX ON %1$s USING gist (loc);
      VACUUM ANALYZE;
      """;
  private static final String TIMED_JOIN =
      """
      WITH counts AS (
        SELECT z.id, COUNT(*) AS n FROM zones z JOIN %s p ON ST_Covers(z.geo, p.loc) GROUP BY z.id),
      total AS MATERIALIZED (SELECT SUM(n) AS pairs FROM counts)
      SELECT 'result ' || 1000 * EXTRACT(EPOCH FROM clock_timestamp() - statement_timestamp()) || ' ' || pairs FROM total;
      """;

  private final Path dir = Files.createTempDirectory("pinot-geo-joins");
  private final int few;
  private final int many;
  private final int all;

  OutsideJoins(Shapes zones, Points sample, int all) throws IOException {
    this.many = sample.size();
    this.few = many / 5;
    this.all = all;
    try (Writer out = Files.newBufferedWriter(dir.resolve("zones.csv"))) {
      int id = 0;
      for (Geometry zone : zones.geometries()) {
        out.write(id++ + "," + WKBWriter.toHex(new WKBWriter().write(zone)) + "\n");
      }
    }
    double[] xy = sample.coordinates(0);
    List<String> lines =
        IntStream.range(0, many).mapToObj(i -> xy[2 * i] + "," + xy[2 * i + 1]).toList();
    Files.write(dir.resolve("few.csv"), lines.subList(0, few));
    Files.write(dir.resolve("many.csv"), lines);
  }

  /** Debian's server, with no TCP port. Its answer is the number of pairs in the larger sample. */
  Timing postgis() throws IOException {
    File[] versions = POSTGRES.toFile().listFiles();
    if (versions == null || versions.length == 0) {
      return Timing.NONE.with("PostGIS is not installed");
    }
    Path bin = Collections.max(Arrays.asList(versions)).toPath().resolve("bin");
    List<String> asOwner = List.of();
    if (System.getProperty("user.name").equals("root")) {
      // PostgreSQL refuses to run as root.
      Files.setOwner(
          dir,
          dir.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
      asOwner = List.of("runuser", "-u", "postgres", "--");
    }
    Files.writeString(
        dir.resolve("join.sql"),
        LOAD_ZONES
            + LOAD_POINTS.formatted("few")
            + LOAD_POINTS.formatted("many")
            + TIMED_JOIN.formatted("few").repeat(2)
            + TIMED_JOIN.formatted("many"));
    String control = bin.resolve("pg_ctl").toString();
    String settings =
        "-c listen_addresses= -k %s -c shared_buffers=1GB -c work_mem=256MB -c fsync=off -c jit=off -c max_parallel_workers_per_gather=0"
            .formatted(dir);
    run(asOwner, bin.resolve("initdb").toString(), "--no-sync", "-U", "benchmark", "-D", "data");
    run(asOwner, control, "-D", "data", "-l", "server.log", "-o", settings, "-w", "start");
    try {
      String psql = bin.resolve("psql").toString();
      return estimate(
          run(
              List.of(),
              psql,
              "-XAt",
              "-v",
              "ON_ERROR_STOP=1",
              "-h",
              dir.toString(),
              "-U",
              "benchmark",
              "-f",
              "join.sql",
              "postgres"),
          "PostGIS, GiST on both tables");
    } finally {
      run(asOwner, control, "-D", "data", "-m", "immediate", "stop");
    }
  }

  Timing sedona() throws IOException {
    if (!Files.exists(SEDONA.resolve("classpath.txt"))) {
      return Timing.NONE.with("Sedona is not built");
    }
    List<String> java =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx5g"));
    Stream.of("java.lang", "java.lang.invoke", "java.nio", "java.net", "java.util", "sun.nio.ch")
        .forEach(name -> java.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
    String classPath =
        SEDONA.resolve("classes")
            + File.pathSeparator
            + Files.readString(SEDONA.resolve("classpath.txt")).strip();
    String main = "org.apache.pinot.geo.benchmark.sedona.SedonaJoin";
    return estimate(
        run(java, "-cp", classPath, main, "zones.csv", "many.csv", "few.csv", "many.csv"),
        "Sedona, broadcast");
  }

  /** The last two results are those of the smaller and the larger sample. */
  private Timing estimate(String output, String peer) {
    List<String[]> results =
        output
            .lines()
            .filter(line -> line.startsWith("result "))
            .map(line -> line.split(" ", -1))
            .toList();
    String[] last = results.get(results.size() - 1);
    double onMany = Double.parseDouble(last[1]);
    double onFew = Double.parseDouble(results.get(results.size() - 2)[1]);
    double millis = onMany + Math.max(0, onMany - onFew) / (many - few) * (all - many);
    String setting =
        String.format(
            Locale.ROOT,
            "%s: %,.0f ms for %,d points, %,.0f for %,d",
            peer,
            onFew,
            few,
            onMany,
            many);
    return new Timing(List.of(1000 * millis), List.of(last[2]), setting);
  }

  private String run(List<String> prefix, String... arguments) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(prefix.stream(), Stream.of(arguments)).toList())
            .directory(dir.toFile())
            .redirectErrorStream(true);
    builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IllegalStateException(builder.command().get(0) + " failed: " + output);
    }
    return output;
  }

  @Override
  public void close() throws IOException {
    FileUtils.deleteDirectory(dir.toFile());
  }
}
