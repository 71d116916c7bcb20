package io.wiredesk.store;

import io.wiredesk.testing.Cli;
import io.wiredesk.testing.Installation;
import io.wiredesk.testing.Site;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Writes the database that {@link StoredDatabaseTest} opens: the starter home, with work in every
 * state. {@code .ci/store-database VERSION} runs it. A released version's file is never rewritten.
 */
public final class StoredDatabase {
  static final Path FOLDER = Path.of("src/test/resources/databases");
  static final String SOURCES =
      """
      sources:
        - {id: ferry-company, url: "file:samples/ferry.xml", primary: true, exclude: [sponsored]}
        - {id: coast-courier, url: "file:samples/courier.xml", to: [desk, crm]}
      destinations:
        crm: {uri: "{{env:CRM}}"}
      """;

  private StoredDatabase() {}

  public static void main(String[] args) throws IOException {
    try (Installation home = new Installation();
        Site crm = new Site()) {
      prepare(home, crm.answer("/hook", 503));
      home.runOnce();
      home.stop();
      String brief =
          succeed(home.command("briefs", "list", "--status", "ready", "--json"))
              .json()
              .get(0)
              .path("id")
              .asString();
      succeed(home.command("briefs", "accept", brief));
      succeed(home.command("tokens", "create", "night-desk", "--role", "editor"));
      Path copy = home.root.resolve("copy.db");
      home.database().jdbc().update("vacuum into ?", copy.toString());
      Path stored = Files.createDirectories(FOLDER).resolve(args[0] + ".db.gz");
      try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(stored))) {
        Files.copy(copy, out);
      }
    }
  }

  /** Gives a new home the files that the stored databases were made with, and SQLite. */
  static void prepare(Installation home, String webhook) throws IOException {
    home.variables.remove("WIREDESK_DB");
    home.variables.put("CRM", webhook);
    succeed(home.command("init"));
    home.sources(SOURCES);
    // A file's relative links depend on where the home is, so they cannot be what identifies items.
    for (String feed : List.of("samples/ferry.xml", "samples/courier.xml")) {
      String text = Files.readString(home.root.resolve(feed));
      home.write(
          feed, text.replaceAll("<link>(.*)</link>", "$0<guid isPermaLink='false'>$1</guid>"));
    }
  }

  static void unpack(Path stored, Path file) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(stored))) {
      Files.copy(in, file);
    }
  }

  static Cli succeed(Cli command) {
    if (command.exit() != 0) {
      throw new AssertionError(command.err());
    }
    return command;
  }
}
