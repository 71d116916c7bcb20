package io.wiredesk.web.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The machine's own Chromium. Playwright is never left to download one. */
final class Chromium implements AutoCloseable {
  /** With this variable set, as in CI, a missing browser fails the tests that need it. */
  private static final String REQUIRED = "WIREDESK_TEST_BROWSER";

  private final Playwright playwright;
  final Browser browser;

  private Chromium(Path program) {
    playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    browser =
        playwright
            .chromium()
            .launch(
                new BrowserType.LaunchOptions()
                    .setExecutablePath(program)
                    .setArgs(List.of("--disable-gpu", "--disable-quic")));
  }

  static Chromium launch() {
    return new Chromium(
        onPath().orElseThrow(() -> new AssertionError("there is no chromium on PATH")));
  }

  /** Skips a class of tests if there is no browser, and says so. */
  static final class Needed implements ExecutionCondition {
    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext test) {
      if (onPath().isPresent() || System.getenv(REQUIRED) != null) {
        return ConditionEvaluationResult.enabled("there is a browser, or must be");
      }
      String reason = "Skipped " + test.getDisplayName() + ": there is no chromium on PATH";
      // System.err goes to a report file, where nobody would see it.
      new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8).println(reason);
      return ConditionEvaluationResult.disabled(reason);
    }
  }

  private static Optional<Path> onPath() {
    String[] folders = System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1);
    return Stream.of("chromium", "chromium-browser", "google-chrome")
        .flatMap(name -> Arrays.stream(folders).map(folder -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }

  @Override
  public void close() {
    playwright.close();
  }
}
