package org.apache.pinot.geo.benchmark;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.pinot.geo.benchmark.harness.Bench;
import org.apache.pinot.geo.benchmark.harness.Options;
import org.apache.pinot.geo.benchmark.harness.Suite;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command behind {@code bin/benchmark}. */
@Command(
    name = "bin/benchmark",
    sortOptions = false,
    showDefaultValues = true,
    description = "Times pinot-geo beside stock Pinot, Lucene and JTS, and prints Markdown.")
public final class Main implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "SUITE",
      completionCandidates = Suites.class,
      description = "Any of ${COMPLETION-CANDIDATES}; or all.")
  List<String> suites = new ArrayList<>();

  @Mixin Options options = new Options();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  private final PrintStream out;

  private Main(PrintStream out) {
    this.out = out;
  }

  public static void main(String[] arguments) {
    System.exit(run(System.out, arguments));
  }

  static int run(PrintStream out, String... arguments) {
    return new CommandLine(new Main(out))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              if (!(failure instanceof IllegalArgumentException)) {
                throw failure;
              }
              command.getErr().println(failure.getMessage());
              return CommandLine.ExitCode.USAGE;
            })
        .execute(arguments);
  }

  /** A suite that fails is reported, and the others still run. */
  @Override
  public Integer call() throws IOException {
    Map<String, Suite> chosen = Suites.named(suites);
    int status = CommandLine.ExitCode.OK;
    try (Bench bench = new Bench(options, out)) {
      out.println(bench.conditions() + "\n");
      for (Map.Entry<String, Suite> suite : chosen.entrySet()) {
        out.println("## " + suite.getKey() + "\n");
        long start = System.nanoTime();
        try {
          suite.getValue().run(bench);
        } catch (IllegalStateException e) {
          out.println("Failed: see stderr.\n");
          System.err.println(ExceptionUtils.getStackTrace(e));
          status = CommandLine.ExitCode.SOFTWARE;
        }
        long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
        System.err.println(suite.getKey() + " took " + seconds + " s");
      }
    }
    return status;
  }
}
