package io.wiredesk.web.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import io.wiredesk.testing.Installation;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Chromium.Needed.class)
class EmptyConsoleTest {
  private static final Map<String, String> SAYS =
      Map.of(
          "/desk", "Nothing waits for review",
          "/desk/topics", "No decisions here yet",
          "/desk/drafts", "No drafts yet",
          "/ops", "There are no sources yet",
          "/ops/alerts", "No alerts",
          "/ops/sources", "No sources yet",
          "/ops/items", "No items yet",
          "/ops/deliveries", "No dead letters",
          "/ops/fetch", "Nothing is stored",
          "/desk/nothing", "Not found");

  @Test
  void everyPageOfANewInstallationSaysWhatWillAppearOnIt() {
    try (Chromium chromium = Chromium.launch();
        Installation home = new Installation()) {
      home.serve();
      try (Visitor engineer = new Visitor(chromium, home.url(""))) {
        engineer.signIn("not a token");
        assertThat(engineer.refusal()).containsText("token");
        engineer.inspect("empty-sign-in");
        engineer.signIn(Installation.TOKEN);
        SAYS.forEach(
            (path, words) -> {
              engineer.page.navigate(path);
              assertThat(engineer.main()).containsText(words);
              engineer.inspect("empty" + path.replace('/', '-'));
            });
        engineer.page.navigate("/");
        engineer.key("?");
        assertThat(engineer.field("Use single-key shortcuts")).isVisible();
        engineer.inspect("empty-shortcuts");
        engineer.key("Escape");
        engineer.press("Sign out");
        assertThat(engineer.notice()).hasText("You are signed out.");
      }
    }
  }
}
