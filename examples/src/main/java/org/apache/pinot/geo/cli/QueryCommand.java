package org.apache.pinot.geo.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.apache.pinot.common.response.broker.ResultTable;
import org.apache.pinot.geo.cli.engine.Engine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "query", description = "Run SQL over your own files.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class QueryCommand implements Callable<Integer> {
  private static final int PINOTS_DEFAULT_LIMIT = 10;
  private static final Pattern LIMIT = Pattern.compile("(?i)\\b(limit|explain)\\b");

  @Spec CommandSpec spec;

  @Mixin TableOptions files;

  @Option(names = "--planar", description = "Load planar geometry in place of geography.")
  boolean planar;

  @Option(names = "--format", paramLabel = "table|csv|json", description = "Default: table.")
  ResultFormat format = ResultFormat.TABLE;

  @Parameters(paramLabel = "SQL", description = "One query, in Pinot's single-stage SQL.")
  String sql;

  @Override
  public Integer call() throws IOException {
    PrintWriter err = spec.commandLine().getErr();
    try (Engine engine = new Engine()) {
      files.load(engine, planar, err);
      ResultTable result = engine.query(sql);
      format.print(result, spec.commandLine().getOut());
      spec.commandLine().getOut().flush();
      if (result.getRows().size() == PINOTS_DEFAULT_LIMIT && !LIMIT.matcher(sql).find()) {
        err.println("Pinot stops at 10 rows unless the query has a LIMIT.");
      }
    }
    return ExitCode.OK;
  }
}
