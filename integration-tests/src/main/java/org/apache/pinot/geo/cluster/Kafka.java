package org.apache.pinot.geo.cluster;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.serialization.StringSerializer;

/** One Kafka broker in KRaft mode, run from this JVM's class path, and a producer for it. */
final class Kafka implements AutoCloseable {
  private final int port = Ports.free();
  private final Node node;
  private final KafkaProducer<String, String> producer;

  Kafka(Path dir) throws Exception {
    Path config = dir.resolve("kafka.properties");
    Files.writeString(
        config,
        """
        process.roles=broker,controller
        node.id=1
        listeners=PLAINTEXT://localhost:%1$d,CONTROLLER://localhost:%2$d
        controller.listener.names=CONTROLLER
        controller.quorum.voters=1@localhost:%2$d
        offsets.topic.replication.factor=1
        log.dirs=%3$s
        """
            .formatted(port, Ports.free(), dir.resolve("kafka")));
    String id = "--cluster-id=" + Uuid.randomUuid();
    java(dir, "kafka.tools.StorageTool", "format", id, "--config=" + config).awaitSuccess();
    node = java(dir, "kafka.Kafka", config.toString());
    node.await(() -> Ports.accepts(port));
    producer =
        new KafkaProducer<>(
            Map.of("bootstrap.servers", address(), "linger.ms", 20, "batch.size", 1 << 18),
            new StringSerializer(),
            new StringSerializer());
  }

  String address() {
    return "localhost:" + port;
  }

  void createTopic(String topic, int partitions) throws Exception {
    try (Admin admin = Admin.create(Map.of("bootstrap.servers", address()))) {
      admin.createTopics(List.of(new NewTopic(topic, partitions, (short) 1))).all().get();
    }
  }

  /** Does not wait: callers count the rows that reach Pinot. */
  @SuppressWarnings("FutureReturnValueIgnored")
  void send(String topic, String key, String json) {
    producer.send(new ProducerRecord<>(topic, key, json));
  }

  @Override
  public void close() {
    producer.close(Duration.ZERO);
    node.kill();
  }

  private static Node java(Path dir, String... arguments) throws Exception {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(List.of(LocalCluster.SMALL_JVM.split(" ")));
    words.addAll(List.of("-XX:+UseSerialGC", "-cp", System.getProperty("java.class.path")));
    words.add("-Dlog4j2.configurationFile=" + dir.resolve("log4j2.properties"));
    words.addAll(List.of(arguments));
    return new Node(new ProcessBuilder(words), dir.resolve("kafka.log"));
  }
}
