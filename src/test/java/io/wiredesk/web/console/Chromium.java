package io.wiredesk.web.console;

import static org.junit.jupiter.api.Assumptions.abort;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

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

  /** Starts the browser or, if there is none, skips the calling test and says so. */
  static Chromium launch() {
    Optional<Path> program = onPath();
    if (program.isPresent()) {
      return new Chromium(program.get());
    }
    if (System.getenv(REQUIRED) != null) {
      throw new AssertionError(REQUIRED + " is set, but there is no chromium on PATH");
    }
    return abort("Skipped the console's browser tests: there is no chromium on PATH");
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
