package org.apache.pinot.geo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The command line. Results go to stdout; progress, notes and one-line errors go to stderr. */
@Command(
    name = "pinot-geo",
    description = "Geospatial SQL on Apache Pinot.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      DemoCommand.class,
      QueryCommand.class,
      ServeCommand.class,
      CheckCommand.class,
    })
public final class Main {
  private static final int LONGEST_ERROR = 600;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main() {}

  public static void main(String[] arguments) {
    PrintWriter out =
        new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out, UTF_8)));
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    int status = run(out, err, arguments);
    if (status == ExitCode.OK && System.out.checkError()) {
      status = fail(err, "could not write all of the output", ExitCode.SOFTWARE);
    }
    System.exit(status);
  }

  /** Runs one command, and returns its exit status. */
  public static int run(PrintWriter out, PrintWriter err, String... arguments) {
    CommandLine commandLine =
        new CommandLine(new Main())
            .setOut(out)
            .setErr(err)
            .registerConverter(TableOptions.Table.class, TableOptions.Table::parse)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setParameterExceptionHandler(
                (error, given) ->
                    fail(
                        err,
                        error.getMessage()
                            + "; see "
                            + error.getCommandLine().getCommandSpec().qualifiedName()
                            + " --help",
                        ExitCode.USAGE))
            .setExecutionExceptionHandler(
                (error, command, parsed) ->
                    fail(
                        err,
                        Objects.requireNonNullElse(error.getMessage(), error.toString()),
                        ExitCode.SOFTWARE));
    try {
      return commandLine.execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
    } catch (OutOfMemoryError e) {
      return fail(err, "out of memory; allow more with JAVA_OPTS=-Xmx8g", ExitCode.SOFTWARE);
    } finally {
      out.flush();
    }
  }

  private static int fail(PrintWriter err, String message, int status) {
    String line = ResultFormat.printable(StringUtils.normalizeSpace(message));
    err.println("pinot-geo: " + StringUtils.abbreviate(line, LONGEST_ERROR));
    return status;
  }
}
