package org.apache.pinot.geo.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.pinot.geo.cluster.Distribution.Plugins;
import org.apache.pinot.geo.testing.SharedFiles;
import org.jspecify.annotations.Nullable;

/** ZooKeeper, a controller, brokers and servers, each a process started by Pinot's launcher. */
final class LocalCluster implements AutoCloseable {
  /** For a node whose speed does not matter: it starts in half the time. */
  static final String SMALL_JVM = "-Xmx1g -XX:TieredStopAtLevel=1";

  private final Path dir;
  private final Distribution distribution;
  private final List<Node> nodes = new ArrayList<>();
  private final int zooKeeperPort = Ports.free();
  private @Nullable Kafka kafka;

  /** A controller, broker or server, which keeps its ports and data from one start to the next. */
  final class Instance {
    final String id;
    final Http http;
    private final String command;
    private final Path config;
    private final String jvmOptions;
    private @Nullable Node node;

    private Instance(String role, int idPort, int httpPort, String jvmOptions, String settings)
        throws IOException {
      id = role + "_localhost_" + idPort;
      http = new Http(httpPort);
      command = "Start" + role;
      config = dir.resolve(id + ".conf");
      this.jvmOptions = jvmOptions;
      // Without the last setting a server opens a socket to a public address to learn its own.
      Files.writeString(
          config,
          settings
              + """
              pinot.cluster.name=geo
              pinot.zk.server=localhost:%d
              pinot.set.instance.id.to.hostname=true
              """
                  .formatted(zooKeeperPort));
    }

    Instance start(Plugins plugins) throws IOException {
      node =
          distribution.launch(
              id, plugins, jvmOptions, command, "-configFileName", config.toString());
      nodes.add(node);
      return this;
    }

    Instance awaitHealthy() throws Exception {
      node().await(() -> http.text("/health").equals("OK"));
      return this;
    }

    Node node() {
      if (node == null) {
        throw new IllegalStateException(id + " was never started");
      }
      return node;
    }
  }

  /** Logs and data go to {@code target/NAME}, and stay there until the next run. */
  LocalCluster(String name) throws IOException {
    dir = SharedFiles.projectRoot().resolve("integration-tests/target").resolve(name);
    FileUtils.deleteDirectory(dir.toFile());
    distribution = new Distribution(Files.createDirectories(dir));
    nodes.add(
        distribution.launch(
            "zookeeper",
            Plugins.STOCK,
            SMALL_JVM + " -Dzookeeper.admin.enableServer=false",
            "StartZookeeper",
            "-zkPort",
            Integer.toString(zooKeeperPort),
            "-dataDir",
            dir.resolve("zookeeper").toString()));
  }

  Path dir() {
    return dir;
  }

  /** Started on first use. */
  Kafka kafka() throws Exception {
    if (kafka == null) {
      kafka = new Kafka(dir);
    }
    return kafka;
  }

  Instance controller() throws Exception {
    nodes.get(0).await(() -> Ports.accepts(zooKeeperPort));
    int port = Ports.free();
    String settings =
        """
        controller.host=localhost
        controller.port=%d
        controller.data.dir=%s
        controller.zk.str=localhost:%d
        controller.helix.cluster.name=geo
        """
            .formatted(port, dir.resolve("deep-store"), zooKeeperPort);
    return new Instance("Controller", port, port, SMALL_JVM, settings);
  }

  Instance broker(String jvmOptions) throws IOException {
    int port = Ports.free();
    String settings =
        """
        pinot.broker.hostname=localhost
        pinot.broker.client.queryPort=%d
        pinot.broker.timeoutMs=60000
        pinot.broker.delayShutdownTimeMs=1000
        """
            .formatted(port);
    return new Instance("Broker", port, port, jvmOptions, settings);
  }

  Instance server(String jvmOptions) throws IOException {
    int port = Ports.free();
    int adminPort = Ports.free();
    String settings =
        """
        pinot.server.netty.host=localhost
        pinot.server.netty.port=%1$d
        pinot.server.adminapi.port=%2$d
        pinot.server.grpc.port=%3$d
        pinot.query.server.port=%4$d
        pinot.query.runner.port=%5$d
        pinot.server.instance.dataDir=%6$s/index
        pinot.server.instance.segmentTarDir=%6$s/tar
        pinot.server.instance.enableThreadCpuTimeMeasurement=true
        pinot.server.query.executor.timeout=60000
        pinot.server.startup.serviceStatusCheckIntervalMs=500
        pinot.server.shutdown.noQueryThresholdMs=3000
        """
            .formatted(
                port, adminPort, Ports.free(), Ports.free(), Ports.free(), dir.resolve("" + port));
    return new Instance("Server", port, adminPort, jvmOptions, settings);
  }

  @Override
  public void close() {
    nodes.forEach(Node::kill);
    if (kafka != null) {
      kafka.close();
    }
  }
}
