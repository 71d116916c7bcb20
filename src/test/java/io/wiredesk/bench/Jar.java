package io.wiredesk.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wiredesk.testing.Installation;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The built jar, run as users run it. */
final class Jar {
  private static final String FILE = Path.of("target/wiredesk.jar").toAbsolutePath().toString();
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private Jar() {}

  /** A JVM with the heap and collector that every measured program gets. */
  static ProcessBuilder java(String... args) {
    List<String> words = new ArrayList<>();
    words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    words.addAll(List.of("-Xmx256m", "-XX:+UseSerialGC"));
    words.addAll(List.of(args));
    return new ProcessBuilder(words).redirectError(Redirect.DISCARD);
  }

  static ProcessBuilder command(Installation home, String... args) {
    ProcessBuilder builder = java("-jar", FILE).directory(home.root.toFile());
    builder.command().addAll(List.of(args));
    builder.environment().putAll(home.variables);
    return builder;
  }

  /** A running {@code serve}. */
  record Server(Process process, String address) implements AutoCloseable {
    static Server of(Installation home) throws IOException {
      Process process = command(home, "serve").start();
      BufferedReader out = process.inputReader(UTF_8);
      return new Server(process, out.readLine().replaceAll(".*(http://[^/]+).*", "$1"));
    }

    void pollAll() throws IOException, InterruptedException {
      HttpRequest poll =
          HttpRequest.newBuilder(URI.create(address + "/api/poll"))
              .header("Authorization", "Bearer " + Installation.TOKEN)
              .POST(HttpRequest.BodyPublishers.noBody())
              .build();
      HttpResponse<String> reply = HTTP.send(poll, HttpResponse.BodyHandlers.ofString());
      if (reply.statusCode() / 100 != 2) {
        throw new IOException(reply.body());
      }
    }

    @Override
    public void close() {
      process.destroy();
      process.onExit().join();
    }
  }
}
