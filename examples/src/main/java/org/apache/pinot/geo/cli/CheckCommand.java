package org.apache.pinot.geo.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.util.concurrent.Callable;
import org.apache.pinot.geo.cli.check.ClusterCheck;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "check",
    description = "Show where a cluster has the plugin, what to reload and what blocks removal.",
    footer = "PINOT_AUTHORIZATION, if set, is sent as the Authorization header.")
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class CheckCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(
      names = "--controller",
      paramLabel = "URL",
      required = true,
      description = "Such as http://localhost:9000.")
  URI controller;

  @Override
  public Integer call() throws IOException {
    if (!String.valueOf(controller.getScheme()).matches("https?") || controller.getHost() == null) {
      throw new ParameterException(
          spec.commandLine(),
          "--controller must be an http or https URL, such as http://localhost:9000");
    }
    ClusterCheck check = ClusterCheck.run(controller, System.getenv("PINOT_AUTHORIZATION"));
    PrintWriter out = spec.commandLine().getOut();
    check.report().forEach(line -> out.println(ResultFormat.printable(line)));
    return check.passed() ? ExitCode.OK : ExitCode.SOFTWARE;
  }
}
