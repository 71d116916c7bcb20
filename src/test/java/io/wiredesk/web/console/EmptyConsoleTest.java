package io.wiredesk.web.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import io.wiredesk.testing.Installation;
import org.junit.jupiter.api.Test;

class EmptyConsoleTest {
  @Test
  void everyPageOfANewInstallationSaysWhatWillAppearOnIt() {
    try (Chromium chromium = Chromium.launch();
        Installation home = new Installation()) {
      home.serve();
      try (Visitor engineer = new Visitor(chromium, home.url(""))) {
        engineer.signIn("not a token");
        assertThat(engineer.refusal()).containsText("token");
        engineer.inspect("sign-in");
        engineer.signIn(Installation.TOKEN);
        assertThat(engineer.main()).containsText("Nothing waits for review");
        engineer.inspect("empty-queue");
        engineer.follow("Topics");
        assertThat(engineer.main()).containsText("No decisions here yet");
        engineer.follow("Drafts");
        assertThat(engineer.main()).containsText("No drafts yet");
        engineer.follow("Routes");
        engineer.inspect("routes");
        engineer.page.navigate("/desk/nothing");
        assertThat(engineer.main()).containsText("Not found");
      }
    }
  }
}
