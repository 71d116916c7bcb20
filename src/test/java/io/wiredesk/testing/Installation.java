package io.wiredesk.testing;

import io.wiredesk.app.Wiredesk;
import io.wiredesk.base.Home;
import io.wiredesk.base.Json;
import io.wiredesk.camel.reload.LiveRoutes;
import io.wiredesk.store.Database;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/**
 * A new home with a database of its own, and the product running in it when asked. The database is
 * SQLite, or a schema on {@link Postgres} when that is in use.
 */
public final class Installation implements AutoCloseable {
  public static final String TOKEN = "the-engineers-token-for-tests";

  public final MovableClock clock = new MovableClock();
  public final Map<String, String> variables = new HashMap<>();
  public final Path root;
  private Wiredesk running;
  private Database database;

  public Installation() {
    try {
      root = Files.createTempDirectory("wiredesk").toRealPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    variables.put("WIREDESK_HOME", root.toString());
    variables.put("WIREDESK_PORT", "0");
    variables.put("WIREDESK_TOKEN", TOKEN);
    if (Postgres.isInUse()) {
      variables.put("WIREDESK_DB", Postgres.newSchema());
    }
  }

  public Home home() {
    return new Home(variables);
  }

  /** Writes a file of the home. If the product is running, the routes folder is applied at once. */
  public Installation write(String path, String text) {
    try {
      Files.createDirectories(root.resolve(path).getParent());
      Files.writeString(root.resolve(path), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (running != null && path.startsWith("routes/")) {
      running.bean(LiveRoutes.class).reload();
    }
    return this;
  }

  public Installation sources(String yaml) {
    return write("routes/sources.yaml", yaml);
  }

  /** Runs a command, beside the product if that is running. */
  public Cli command(String... args) {
    return Cli.run(variables, clock, args);
  }

  /** Starts the product as {@code serve} does. */
  public Wiredesk serve() {
    stop();
    running = Wiredesk.serve(home(), clock);
    return running;
  }

  /** The running product. If there is none, its routes are started, with no stage open. */
  public Wiredesk wiredesk() {
    if (running == null) {
      running = Wiredesk.withoutServer(home(), clock);
    }
    return running;
  }

  /** Does what {@code run} does and gives its report, but stays started. Not after serve. */
  public JsonNode runOnce() {
    try {
      return Json.MAPPER.valueToTree(wiredesk().runOnce());
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  public <T> T bean(Class<T> type) {
    return wiredesk().bean(type);
  }

  public String url(String path) {
    return "http://localhost:" + running.port() + path;
  }

  /** Connections of the test's own, as another process would have. */
  public Database database() {
    if (database == null) {
      database = Database.open(home());
    }
    return database;
  }

  /** Stops the product. The next use is a restart. */
  public void stop() {
    if (running != null) {
      running.close();
      running = null;
    }
  }

  @Override
  public void close() {
    stop();
    if (database != null) {
      database.close();
    }
    FileSystemUtils.deleteRecursively(root.toFile());
  }
}
