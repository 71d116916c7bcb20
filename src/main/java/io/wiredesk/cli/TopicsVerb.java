package io.wiredesk.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.wiredesk.base.InputException;
import io.wiredesk.base.Json;
import io.wiredesk.desk.triage.Replay;
import io.wiredesk.feed.Dates;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.time.ZoneOffset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

@Command(
    name = "topics",
    description = "Try out topic decisions.",
    subcommands = TopicsVerb.ReplayVerb.class)
final class TopicsVerb {
  @Command(
      name = "replay",
      description = "Decide each item of a stream as the desk would, and print a JSON line for it.")
  static final class ReplayVerb extends Verb {
    @Parameters(
        paramLabel = "FILE",
        description =
            "JSON Lines with id, source, title, summary and published; - for standard input.")
    String file;

    @Override
    public Integer call() {
      Replay replay = new Replay(home());
      int exit = 0;
      try (InputStream in = file.equals("-") ? terminal().in() : new FileInputStream(file)) {
        BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8));
        int number = 1;
        for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
          String text = line.replace("\uFEFF", "");
          try {
            if (!text.isBlank()) {
              terminal().json(decide(replay, Json.MAPPER.readTree(text)));
            }
          } catch (JacksonException e) {
            terminal()
                .note("wiredesk: " + file + " line " + number + ": " + e.getOriginalMessage());
            exit = 1;
          } catch (IllegalArgumentException e) {
            terminal().note("wiredesk: " + file + " line " + number + ": " + e.getMessage());
            exit = 1;
          }
        }
      } catch (IOException e) {
        throw new InputException("cannot read " + e.getMessage(), e);
      }
      return exit;
    }

    private static Replay.Line decide(Replay replay, JsonNode item) {
      if (!item.hasNonNull("id")) {
        throw new IllegalArgumentException("each line must be a JSON object with an id");
      }
      return replay.decide(
          item.get("id"),
          item.path("source").asString(""),
          item.path("title").asString(""),
          item.path("summary").asString(""),
          Dates.parse(item.path("published").asString(""), ZoneOffset.UTC));
    }
  }
}
