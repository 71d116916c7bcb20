package io.wiredesk.config;

import static org.assertj.core.api.Assertions.assertThat;

import io.wiredesk.base.Home;
import io.wiredesk.item.Feed;
import io.wiredesk.item.Item;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CredentialsTest {
  private static Credentials of(String url, String value, Map<String, ?> options) {
    Placeholders placeholders = new Placeholders(new Home(Map.of("X", value, "TOKEN", value)));
    return new Credentials(placeholders.expand(url), Options.of(options, placeholders).access());
  }

  private static String stored(Credentials credentials, String link) {
    Item item = new Item(null, link, null, null, null, null, null, null, List.of(), null, Map.of());
    return credentials
        .hideIn(new Feed(null, null, null, null, Map.of(), List.of(item)))
        .items()
        .get(0)
        .link();
  }

  @ParameterizedTest
  @CsvSource({
    "https://a.example/feed?key={{env:X}}, swordfish, /1?k=swordfish, /1?k={{env:X}}",
    "https://a.example/{{env:TOKEN}}/feed, swordfish, /swordfish/1, /{{env:TOKEN}}/1",
    "https://a.example/{{env:X}}/feed, 9f2c41d07a, /9f2c41d07a/1, /{{env:X}}/1",
    "https://a.example/feed?t={{env:TOKEN}}, ab+cd/ef==, /1?t=ab%2Bcd%2Fef%3D%3D, /1?t={{secret:2}}",
    "{{env:X}}, https://a.example/podcasts/feed?auth=swordfish, /podcasts/1?auth=swordfish, /podcasts/1?auth={{secret:1}}",
    "https://me:swordfish@a.example/feed, unused, /1?p=swordfish, /1?p={{secret:1}}",
    "{{env:X}}/feed, https://a.example, /feedback, /feedback",
    "https://{{env:X}}/feed, a.example, /1, /1",
    "https://a.example/{{env:X}}/feed, best-of-2026, /best-of-2026/1, /best-of-2026/1"
  })
  void aLinkLosesItsSecretsAloneAndGetsThemBackToBeFetched(
      String url, String value, String path, String hidden) {
    Credentials credentials = of(url, value, Map.of());
    String link = stored(credentials, "https://a.example" + path);
    assertThat(link).isEqualTo("https://a.example" + hidden);
    assertThat(credentials.link(link).value()).isEqualTo("https://a.example" + path);
  }

  @Test
  void authAndHeadersAreSecretsToo() {
    Credentials credentials =
        of(
            "https://a.example/feed",
            "swordfish",
            Map.of(
                "auth",
                "Bearer {{env:X}}",
                "headers",
                List.of("X-Api-Key: marlinspike", "User-Agent: reader2026")));
    assertThat(stored(credentials, "https://a.example/swordfish/marlinspike/reader2026"))
        .isEqualTo("https://a.example/{{secret:1}}/{{secret:2}}/reader2026");
  }

  @Test
  void noSecretGoesToAnotherHostOrToAMarkThatTheFeedWrote() {
    Credentials credentials = of("https://a.example/feed?key={{env:X}}", "swordfish", Map.of());
    assertThat(List.of("https://b.example/?key=swordfish", "https://a.example/out?to={{env:X}}"))
        .map(link -> credentials.link(stored(credentials, link)).value())
        .noneMatch(link -> link.contains("swordfish"));
  }
}
