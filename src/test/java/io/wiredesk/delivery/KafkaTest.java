package io.wiredesk.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.base.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.tools.StorageTool;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.utils.Time;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The Kafka example, and a plain {@code kafka:} destination, against a real broker. */
class KafkaTest {
  @RegisterExtension static final Rig rig = new Rig();

  @TempDir Path folder;

  @Test
  void itemsCountAsDeliveredOnlyOnceTheBrokerHasThem() throws Exception {
    String brokers = freeAddress();
    rig.wiredesk.variables.putAll(Map.of("KAFKA_BROKERS", brokers, "KAFKA_TIMEOUT_MS", "1500"));
    rig.install("items-to-kafka");
    rig.publish("Uno é", "{{x}}", "Three");
    rig.configure("to: ['direct:items-to-kafka']");

    assertThat(rig.wiredesk.runOnce().path("delivered").asInt()).isZero();
    List<String> ids = rig.open().stream().map(Delivery::eventId).toList();
    assertThat(ids).hasSize(3);

    KafkaRaftServer broker = startBroker(brokers);
    try {
      Rig.eventually(() -> assertThat(rig.wiredesk.runOnce().path("pending").asInt()).isZero());
      List<ConsumerRecord<String, String>> records = read(brokers, "wiredesk.items");
      assertThat(records).extracting(ConsumerRecord::key).containsOnly(rig.source);
      assertThat(records)
          .extracting(record -> new String(record.headers().lastHeader("event-id").value(), UTF_8))
          .hasSameElementsAs(ids);
      assertThat(records).extracting(KafkaTest::title).containsOnly("Uno é", "{{x}}", "Three");

      rig.publish("Uno é", "{{x}}", "Three", "Cuatro é");
      rig.configure("to: ['kafka:plain?brokers=" + brokers + "']");
      assertThat(rig.wiredesk.runOnce().path("delivered").asInt()).isEqualTo(1);
      assertThat(read(brokers, "plain")).extracting(KafkaTest::title).containsExactly("Cuatro é");
    } finally {
      rig.wiredesk.stop();
      broker.shutdown();
      broker.awaitShutdown();
    }
  }

  private static String title(ConsumerRecord<String, String> record) {
    return Json.MAPPER.readTree(record.value()).at("/item/title").asString();
  }

  private KafkaRaftServer startBroker(String address) throws IOException {
    String settings =
        """
        process.roles=broker,controller
        node.id=1
        listeners=PLAINTEXT://%s,CONTROLLER://%s
        controller.listener.names=CONTROLLER
        controller.quorum.voters=1@%2$s
        log.dirs=%s
        log.cleaner.dedupe.buffer.size=2097152
        """
            .formatted(
                address, freeAddress(), folder.resolve("logs").toString().replace('\\', '/'));
    Path file = Files.writeString(folder.resolve("server.properties"), settings);
    StorageTool.execute(
        new String[] {"format", "-t", "d2lyZWRlc2stdGVzdC0wMQ", "-c", file.toString()},
        new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    Properties properties = new Properties();
    properties.load(new StringReader(settings));
    KafkaRaftServer broker = new KafkaRaftServer(KafkaConfig.fromProps(properties), Time.SYSTEM);
    broker.startup();
    return broker;
  }

  private static List<ConsumerRecord<String, String>> read(String brokers, String topic) {
    try (KafkaConsumer<String, String> consumer =
        new KafkaConsumer<>(
            Map.of("bootstrap.servers", brokers),
            new StringDeserializer(),
            new StringDeserializer())) {
      TopicPartition partition = new TopicPartition(topic, 0);
      consumer.assign(List.of(partition));
      consumer.seek(partition, 0);
      long end = consumer.endOffsets(List.of(partition)).get(partition);
      List<ConsumerRecord<String, String>> records = new ArrayList<>();
      while (consumer.position(partition) < end) {
        consumer.poll(Duration.ofMillis(200)).forEach(records::add);
      }
      return records;
    }
  }

  private static String freeAddress() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return "127.0.0.1:" + socket.getLocalPort();
    }
  }
}
