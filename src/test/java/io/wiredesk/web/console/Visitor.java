package io.wiredesk.web.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Someone at a browser. On leaving, it fails if a page broke its policy or called another host. */
final class Visitor implements AutoCloseable {
  /** Set this property to a folder to get a picture of each inspected page in each look. */
  private static final String SCREENSHOTS = System.getProperty("screenshots");

  private static final int WIDE = 1280;
  private static final int PHONE = 375;

  final Page page;
  private final BrowserContext context;
  private final List<String> faults = new ArrayList<>();

  Visitor(Chromium chromium, String origin) {
    context =
        chromium.browser.newContext(
            new Browser.NewContextOptions().setBaseURL(origin).setViewportSize(WIDE, 800));
    context.route(
        url -> !url.startsWith(origin + "/"),
        route -> {
          faults.add("asked for " + route.request().url());
          route.abort();
        });
    page = context.newPage();
    page.onResponse(reply -> assertThat(reply.status()).as(reply.url()).isLessThan(500));
    page.onPageError(faults::add);
    page.onDialog(
        dialog -> {
          faults.add("opened a dialog: " + dialog.message());
          dialog.dismiss();
        });
    page.onConsoleMessage(
        message -> {
          if (message.text().contains("Content Security Policy")) {
            faults.add(message.text());
          }
        });
  }

  Visitor signIn(String token) {
    page.navigate("/");
    field("Token").fill(token);
    press("Sign in");
    return this;
  }

  Locator field(String label) {
    return page.getByLabel(label);
  }

  Locator button(String name) {
    return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name));
  }

  Locator link(String name) {
    return page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(name));
  }

  /** The row of a list or table that has these words first. */
  Locator row(String words) {
    return page.locator("[data-row]").filter(new Locator.FilterOptions().setHasText(words)).first();
  }

  Locator main() {
    return page.locator("main");
  }

  Locator notice() {
    return page.getByRole(AriaRole.STATUS);
  }

  Locator refusal() {
    return page.getByRole(AriaRole.ALERT);
  }

  void press(String button) {
    button(button).first().click();
    page.waitForLoadState();
  }

  void follow(String link) {
    link(link).first().click();
    page.waitForLoadState();
  }

  void key(String key) {
    page.keyboard().press(key);
  }

  /** Reloads until background work has put these words on the page. */
  void awaitText(String words) {
    for (int tries = 0; !main().innerText().contains(words); tries++) {
      assertThat(tries).as("'%s' in: %s", words, main().innerText()).isLessThan(200);
      page.waitForTimeout(300);
      page.reload();
    }
  }

  /** Checks the page with axe, narrow and dark, then wide and light, and that it fits each. */
  void inspect(String name) {
    page.waitForLoadState();
    page.route("**", Route::abort); // so that no part renews itself under axe
    if (SCREENSHOTS != null) {
      look(name, PHONE, ColorScheme.LIGHT);
      look(name, WIDE, ColorScheme.DARK);
    }
    look(name, PHONE, ColorScheme.DARK);
    audit(name);
    look(name, WIDE, ColorScheme.LIGHT);
    audit(name);
    page.unroute("**");
  }

  private void look(String name, int width, ColorScheme scheme) {
    page.setViewportSize(width, 800);
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
    if (SCREENSHOTS != null) {
      page.screenshot(
          new Page.ScreenshotOptions()
              .setFullPage(true)
              .setPath(Path.of(SCREENSHOTS, width + "-" + scheme, name + ".png")));
    }
    if ((int) page.evaluate("document.documentElement.scrollWidth") > width) {
      faults.add(name + " is wider than " + width + " px");
    }
  }

  private void audit(String name) {
    var results = new AxeBuilder(page).setLegacyMode(true).analyze();
    assertThat(results.getPasses()).as("axe's checks of %s", name).isNotEmpty();
    for (var rule : results.getViolations()) {
      faults.add(name + ": " + rule.getHelp() + ": " + rule.getNodes().get(0).getHtml());
    }
  }

  @Override
  public void close() {
    context.close();
    assertThat(faults).isEmpty();
  }
}
