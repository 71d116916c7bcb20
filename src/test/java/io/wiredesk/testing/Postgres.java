package io.wiredesk.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import org.junit.jupiter.api.Assumptions;

/** The server that the JDBC URL in {@code WIREDESK_TEST_DB} names. Tests use it when it is set. */
public final class Postgres {
  private static final String URL = System.getenv("WIREDESK_TEST_DB");

  private Postgres() {}

  public static boolean isInUse() {
    return URL != null && !URL.isBlank();
  }

  /** Skips a test that needs the server, and says so on the console. */
  public static void assume() {
    if (!isInUse()) {
      StackWalker.StackFrame test =
          StackWalker.getInstance().walk(frames -> frames.skip(1).findFirst()).orElseThrow();
      String notice =
          "Skipped %s.%s: it needs PostgreSQL. Set WIREDESK_TEST_DB to a JDBC URL"
              .formatted(test.getClassName(), test.getMethodName());
      // Maven sends System.err to a file, and gives no reason for a skipped test.
      new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8).println(notice);
      Assumptions.abort(notice);
    }
  }

  /** The URL of a new, empty schema. */
  public static String newSchema() {
    String name = "test_" + UUID.randomUUID().toString().replace("-", "");
    try (Connection connection = DriverManager.getConnection(URL);
        Statement statement = connection.createStatement()) {
      statement.execute("create schema " + name);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
    return URL + (URL.contains("?") ? "&" : "?") + "currentSchema=" + name;
  }
}
