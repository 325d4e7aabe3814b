package org.apache.pinot.geo.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.apache.pinot.geo.cli.demo.DemoCity;
import org.apache.pinot.geo.cli.engine.Engine;
import org.apache.pinot.geo.cli.serve.Broker;
import org.apache.pinot.geo.cli.serve.MapServer;
import org.apache.pinot.geo.cli.serve.MapSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "serve",
    description = "Show your files, a cluster's tables or live demo data on a map.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class ServeCommand implements Callable<Integer> {
  /** The index gives a row's cell at the resolutions that it lists: here, from region to block. */
  private static final List<Integer> HEAT_MAP_RESOLUTIONS = List.of(5, 6, 7, 8, 9);

  @Spec CommandSpec spec;

  @Option(names = "--port", paramLabel = "N", description = "Default: 8787. 0 picks a free port.")
  int port = 8787;

  @Mixin TableOptions files;

  @Option(
      names = "--broker",
      paramLabel = "URL",
      description = "Query a cluster. --table and --zones then take a NAME alone.")
  @Nullable URI broker;

  @Option(
      names = "--tiles",
      paramLabel = "URL",
      description = "Background tiles, with {z}, {x} and {y}. Default: none.")
  @Nullable String tiles;

  @Option(names = "--attribution", paramLabel = "TEXT", description = "The credit for the tiles.")
  String attribution = "";

  @Option(
      names = "--rows",
      paramLabel = "N",
      description = "Default: ${DEFAULT-VALUE} demo orders.")
  int rows = DemoCity.DEFAULT_ORDERS;

  @Override
  public Integer call() throws IOException, InterruptedException {
    require(port >= 0 && port <= 0xFFFF, "--port must be from 0 to 65535, not " + port);
    require(rows >= 1, "--rows must be at least 1, not " + rows);
    require(tiles == null || tiles.matches("https?://.+"), "--tiles must be an http or https URL");
    // Bound first, so that a port in use is reported before a long load.
    try (MapServer server = new MapServer(port)) {
      if (broker == null) {
        serveEmbedded(server);
      } else {
        serveCluster(server, broker);
      }
    }
    return ExitCode.OK;
  }

  private void serveEmbedded(MapServer server) throws IOException, InterruptedException {
    PrintWriter err = spec.commandLine().getErr();
    try (Engine engine = new Engine(HEAT_MAP_RESOLUTIONS)) {
      if (files.all().isEmpty()) {
        DemoCity city = new DemoCity(engine);
        city.loadOrders(rows, err);
        city.loadDistricts();
        city.keepOrdering();
        serve(server, Broker.embedded(engine), List.of("orders"), List.of("districts"), Engine.GEO);
      } else {
        files.load(engine, false, err);
        serve(server, Broker.embedded(engine), names(files.tables), names(files.zones), Engine.GEO);
      }
    }
  }

  private void serveCluster(MapServer server, URI url) throws InterruptedException {
    require(
        String.valueOf(url.getScheme()).matches("https?") && url.getHost() != null,
        "--broker must be an http or https URL, such as http://localhost:8099");
    require(
        !files.all().isEmpty() && files.all().stream().allMatch(table -> table.file() == null),
        "with --broker, name a table of the cluster and no file, as in --table orders");
    String geo = Objects.requireNonNullElse(files.geometry, Engine.GEO);
    serve(server, Broker.remote(url), names(files.tables), names(files.zones), geo);
  }

  private void serve(
      MapServer server, Broker answers, List<String> tables, List<String> zones, String geo)
      throws InterruptedException {
    server.start(answers, new MapSettings(tables, zones, geo, tiles, attribution));
    spec.commandLine().getErr().println("Open the map in a browser. Ctrl+C stops the server.");
    spec.commandLine().getOut().println(server.url());
    spec.commandLine().getOut().flush();
    new CountDownLatch(1).await();
  }

  private static List<String> names(List<TableOptions.Table> tables) {
    return tables.stream().map(TableOptions.Table::name).toList();
  }

  private void require(boolean condition, String message) {
    if (!condition) {
      throw new ParameterException(spec.commandLine(), message);
    }
  }
}
