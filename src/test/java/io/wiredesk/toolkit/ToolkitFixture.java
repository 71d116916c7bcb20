package io.wiredesk.toolkit;

import static org.assertj.core.api.Assertions.catchThrowable;

import io.wiredesk.base.Home;
import io.wiredesk.base.Json;
import io.wiredesk.fetch.Fetcher;
import io.wiredesk.testing.Site;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A home whose one source is a feed of 60 stories, and a second site that is on no list. */
abstract class ToolkitFixture {
  final Site site = new Site();
  final Site other = new Site();
  final String feed = site.serveWithEtag("/feed", Newsroom.feed(site.url(""), 60));
  @TempDir Path folder;
  Toolkit toolkit;
  private Fetcher fetcher;
  private LiveConfiguration configuration;

  @BeforeEach
  void start() {
    settings("{}");
    Home home = new Home(Map.of("WIREDESK_HOME", folder.toString(), "KEY", "hunter2"));
    fetcher = new Fetcher(home);
    configuration = new LiveConfiguration(home, fault -> {});
    toolkit = new Toolkit(configuration, fetcher, home.limits());
  }

  @AfterEach
  void stop() {
    configuration.close();
    fetcher.close();
    site.close();
    other.close();
  }

  void settings(String toolkitYaml) {
    save(
        "sources: [{id: harbour, url: '%s', keywords: none}]\ntoolkit: %s"
            .formatted(feed, toolkitYaml));
  }

  void save(String yaml) {
    try {
      Path draft = Files.writeString(folder.resolve("draft"), yaml);
      Path routes = Files.createDirectories(folder.resolve("routes"));
      Files.move(draft, routes.resolve("sources.yaml"), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  JsonNode json(String tool, Map<String, ?> arguments) {
    return Json.MAPPER.readTree(toolkit.call(tool, arguments).text());
  }

  List<String> titles(Map<String, ?> arguments) {
    return json("get_feed_items", arguments).get("items").findValuesAsString("title");
  }

  Throwable refusal(String tool, Map<String, ?> arguments) {
    return catchThrowable(() -> toolkit.call(tool, arguments));
  }
}
