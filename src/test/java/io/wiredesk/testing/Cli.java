package io.wiredesk.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wiredesk.base.Json;
import io.wiredesk.cli.Main;
import io.wiredesk.cli.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** What a command, run in this JVM, printed and returned. */
public record Cli(int exit, String out, String err) {
  public static Cli run(Path home, String... args) {
    return run(Map.of("WIREDESK_HOME", home.toString()), args);
  }

  public static Cli run(Map<String, String> variables, String... args) {
    return run(variables, Clock.systemUTC(), args);
  }

  public static Cli run(Map<String, String> variables, Clock clock, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit =
        Main.run(variables, new Terminal(InputStream.nullInputStream(), out, err), clock, args);
    return new Cli(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** The output's JSON lines. */
  public List<JsonNode> json() {
    return out.lines().map(Json.MAPPER::readTree).toList();
  }
}
