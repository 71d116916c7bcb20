package io.wiredesk.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.wiredesk.base.Home;
import io.wiredesk.base.Secret;
import io.wiredesk.base.UsageException;
import io.wiredesk.fetch.Access;
import io.wiredesk.filter.Filter;
import io.wiredesk.item.Identity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
  @TempDir Path folder;

  private static Options of(Map<String, ?> values) {
    return Options.of(values, Placeholders.NONE);
  }

  private Placeholders placeholders() {
    return new Placeholders(
        new Home(Map.of("WIREDESK_HOME", folder.toString(), "KEY", "s3{{cr$t\n")));
  }

  @Test
  void nothingSetGivesTheDefaults() {
    assertThat(Options.DEFAULT.filter()).isSameAs(Filter.NONE);
    assertThat(Options.DEFAULT.identity()).isEqualTo(Identity.DEFAULT);
    assertThat(Options.DEFAULT.access()).isEqualTo(Access.DEFAULT);
    assertThat(of(Map.of("keywords", " ", "limit", "none", "regex", List.of())))
        .isEqualTo(Options.DEFAULT);
  }

  @Test
  void aUriAndAFileSpellTheSameOptions() {
    assertThat(
            of(
                Map.of(
                    "stripParams", "ref, cid", "limit", "5", "full", "TRUE", "headers", "A: b:c")))
        .isEqualTo(
            of(
                Map.of(
                    "strip-params",
                    List.of("ref", "cid"),
                    "limit",
                    5,
                    "full",
                    true,
                    "headers",
                    Map.of("A", "b:c"))))
        .isNotEqualTo(Options.DEFAULT);
  }

  @ParameterizedTest
  @CsvSource({"500ms,500", "1.5s,1500", "1h30m,5400000", "2 Minutes,120000", "PT2S,2000"})
  void durationsAreReadAsPeopleWriteThem(String text, long millis) {
    assertThat(of(Map.of("timeout", text)).access().timeout()).isEqualTo(Duration.ofMillis(millis));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          keyword | a            | Did you mean keywords?
          since   | 01/02/2026   | such as 2026-10-01
          since   | 2026-02-30   | such as 2026-10-01
          limit   | 0            | such as 5
          timeout | 15           | with its unit
          timeout | 0s           | with its unit
          type    | rss          | one of auto, xml, json
          full    | maybe        | true or false
          zone    | Mars/Olympus | Europe/Madrid
          keep    | div[         | CSS selector
          auth    | hunter2      | Bearer {{env:TOKEN}}
          headers | hunter2      | X-Api-Key
          proxy   | socks5://u:hunter2@p:1 | HTTP proxy
          proxy   | http://u:hunter2/x@p:1 | HTTP proxy
          """)
  void aWrongValueIsRefusedWithTheRightFormAndNoSecret(String name, String value, String help) {
    assertThatThrownBy(() -> of(Map.of(name, value)))
        .isInstanceOf(UsageException.class)
        .hasMessageStartingWith(name + ": ")
        .hasMessageContaining(help)
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aHeaderCannotSmuggleAnother() {
    assertThatThrownBy(() -> of(Map.of("headers", Map.of("A", "b\r\nC: d"))))
        .hasMessageContaining("line break");
  }

  @Test
  void placeholdersAreExpandedOnceAndShownUnexpanded() throws IOException {
    Files.writeString(folder.resolve("wiredesk.yaml"), "crm: {hostName: crm.example}");
    String url = "https://{{crm.hostName}}/{{env:PATH_PART:a:b}}?k={{env:KEY}}";
    assertThat(placeholders().expand(url))
        .isEqualTo(new Secret(url, "https://crm.example/a:b?k=s3{{cr$t"));
    assertThat(Placeholders.NONE.expand(url)).isEqualTo(Secret.plain(url));
    assertThatThrownBy(() -> placeholders().expand("{{env:GONE}}"))
        .hasMessageContaining("GONE is not set");
    assertThatThrownBy(() -> placeholders().expand("{{env:KEY}"))
        .hasMessageContaining("not closed");
  }

  @Test
  void credentialsWrittenOutAreNeverShown() {
    Options options =
        of(
            Map.of(
                "auth",
                "me:hunter2",
                "headers",
                "K: hunter2",
                "proxy",
                "me:hunter2@proxy.example:1"));
    assertThat(options.toString()).doesNotContain("hunter2");
    assertThat(options.access().proxy().value()).isEqualTo("http://me:hunter2@proxy.example:1");
    assertThat(Placeholders.NONE.expand("https://hunter2:x@a.example/@me").shown())
        .isEqualTo("https://***@a.example/@me");
  }
}
